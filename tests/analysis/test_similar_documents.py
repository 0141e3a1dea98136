import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity

from topiclab.analysis.similar_documents import similar_documents
from topiclab.models.weights import weighted_counts


@pytest.mark.parametrize("by_words", [True, False])
def test_the_closest_documents_are_those_of_a_plain_comparison(result, by_words):
    words, topics = weighted_counts(result.prepared.matrix), np.sqrt(result.document_topic)
    cosines = cosine_similarity(words if by_words else topics)[7]
    rows, scores = similar_documents(result, 7, by_words)
    assert rows.tolist() == np.argsort(-cosines)[1:6].tolist()
    assert scores == pytest.approx(cosines[rows], abs=1e-5)


def test_a_document_with_no_words_is_like_no_other(result):
    assert similar_documents(result, 300)[0].tolist() == []
