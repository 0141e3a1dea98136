import numpy as np
import pytest
from scipy.optimize import nnls
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import TfidfTransformer

from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import fit_model
from topiclab.models.weights import shares, unit_rows, weighted_counts


def test_tf_idf_is_scikit_learns_with_damped_counts(planted):
    expected = TfidfTransformer(sublinear_tf=True).fit_transform(planted.counts).toarray()
    assert weighted_counts(planted.matrix).toarray() == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("weighting", ["tf-idf", "counts"])
def test_nmf_in_steps_finds_what_one_scikit_learn_fit_does(planted, weighting):
    model = fit_model(planted.matrix, ModelSettings("nmf", 4, options={"weighting": weighting}))
    weights = weighted_counts(planted.matrix, weighting)
    theirs = NMF(4, init="nndsvd", random_state=0).fit(weights).components_
    assert (unit_rows(model.topic_term) @ unit_rows(theirs).T).max(axis=0).min() > 0.9999
    exact = np.array([nnls(model.topic_term.T, row)[0] for row in weights[:20].toarray()])
    assert model.passage_topic[:20] == pytest.approx(shares(exact), abs=1e-4)


def test_lsa_is_the_singular_value_decomposition_with_its_heavier_side_positive(planted):
    model = fit_model(planted.matrix, ModelSettings("lsa", 4))
    _, values, axes = np.linalg.svd(weighted_counts(planted.matrix).toarray(), full_matrices=False)
    assert np.abs(model.topic_term) == pytest.approx(np.abs(axes[:4]), abs=1e-3)
    assert np.linalg.norm(model.passage_topic, axis=0) == pytest.approx(values[:4], rel=1e-3)
    assert ((model.topic_term * np.abs(model.topic_term)).sum(axis=1) > 0).all()
