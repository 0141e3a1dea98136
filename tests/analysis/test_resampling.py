from dataclasses import replace

import numpy as np
import pytest

from topiclab.analysis.resampling import (
    ROW_COST,
    plan_refits,
    resample_rows,
    run_refits,
    sample_sentence,
)
from topiclab.core.settings.model import ModelSettings


def in_documents(matrix, passages_each):
    return replace(matrix, documents=np.arange(len(matrix.documents)) // passages_each)


def test_a_document_is_drawn_whole_or_not_at_all(planted):
    matrix = in_documents(planted.matrix, 10)
    drawn = np.bincount(
        matrix.documents[resample_rows(matrix, 0, 0, matrix.counts.nnz * 2)], minlength=30
    )
    assert sorted(drawn) == [0] * 9 + [10] * 21


def test_each_refit_has_its_own_documents_seed_and_texts(planted):
    refits = plan_refits(planted.matrix, ModelSettings(topics=4, seed=7), 3, planted.texts)
    assert len({refit.rows.tobytes() for refit in refits}) == 3
    assert len({7, *(refit.settings.seed for refit in refits)}) == 4
    assert refits[1].texts == [planted.texts[row] for row in refits[1].rows]
    assert sample_sentence(planted.matrix, refits) == "a random 210 of the 300 distinct documents"


@pytest.mark.parametrize("passages_each", [1, 30])
def test_a_large_corpus_is_cut_to_the_budget(planted, passages_each):
    matrix = in_documents(planted.matrix, passages_each)
    budget = matrix.counts.nnz // 2
    rows = resample_rows(matrix, 0, 0, budget)
    work = matrix.take(rows).counts.nnz + ROW_COST * len(rows)
    assert work == pytest.approx(budget, rel=0.05)
    assert len(set(rows)) == len(rows)


def test_one_long_document_is_drawn_in_stretches_and_says_so(planted):
    matrix = in_documents(planted.matrix, 300)
    refits = plan_refits(matrix, ModelSettings(topics=4), 1)
    assert sorted(np.bincount(refits[0].rows // 15, minlength=20)) == [0] * 6 + [15] * 14
    assert "70% of the text, drawn in stretches" in sample_sentence(matrix, refits)


def test_a_resample_too_small_for_the_topics_gives_nothing(planted):
    matrix = planted.matrix.take(np.arange(10))
    refits = [plan_refits(matrix, ModelSettings(topics=topics), 1)[0] for topics in (7, 8)]
    assert run_refits(refits, lambda refit, model: model.topics) == [7, None]
