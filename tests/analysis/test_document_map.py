from dataclasses import replace

import numpy as np
import pytest
from sklearn.manifold import trustworthiness

from topiclab.analysis import document_map
from topiclab.analysis.document_map import map_documents
from topiclab.analysis.map_sample import map_sample
from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.ids import digest
from topiclab.core.result import EXCLUDED


def with_documents(result, shares):
    """The result, with these shares for its first documents and the others excluded."""
    count = len(shares)
    document_topic = np.zeros_like(result.document_topic)
    document_topic[:count] = shares
    kept = np.arange(len(document_topic)) < count
    return replace(
        result,
        weights_id=digest(document_topic.tobytes()),
        prepared=replace(
            result.prepared, matrix_rows=np.where(kept, result.prepared.matrix_rows, -1)
        ),
        document_topic=document_topic,
        main_topic=np.where(kept, document_topic.argmax(axis=1) + 1, EXCLUDED),
    )


def test_placed_documents_keep_their_neighbours_and_do_not_stack(result, monkeypatch):
    monkeypatch.setattr(document_map, "LANDMARKS", 120)
    sample, positions = map_sample(result), map_documents(result).positions
    assert sorted(sample.rows) == list(range(300))
    assert trustworthiness(np.sqrt(result.document_topic[sample.rows]), positions) > 0.95
    assert len(np.unique(positions, axis=0)) == 300
    np.testing.assert_array_equal(positions, map_documents(result).positions)


@pytest.mark.parametrize("count", [4, 5, 30, 31])
def test_a_few_documents_get_a_map(result, count):
    positions = map_documents(with_documents(result, result.document_topic[:count])).positions
    assert positions.shape == (count, 2)
    assert np.isfinite(positions).all()
    assert len(np.unique(positions, axis=0)) == count


@pytest.mark.parametrize("rows", [[0], [0, 1], [0] * 10])
def test_too_few_or_identical_documents_get_an_explanation(result, rows):
    with pytest.raises(TopicLabError, match="documents that differ"):
        map_documents(with_documents(result, result.document_topic[rows]))


def test_copies_lie_together_without_hiding_each_other(result):
    copied = with_documents(result, result.document_topic[np.arange(200) % 10])
    positions, kinds = map_documents(copied).positions, map_sample(copied).rows % 10
    assert len(np.unique(positions, axis=0)) == 200
    spreads = [positions[kinds == kind].std(axis=0).max() for kind in range(10)]
    assert max(spreads) < np.ptp(positions, axis=0).max() / 20


def test_mapping_can_be_cancelled_midway(result):
    def progress(fraction, _):
        if fraction > 0.2:
            raise Cancelled

    with pytest.raises(Cancelled):
        map_documents(result, progress)
