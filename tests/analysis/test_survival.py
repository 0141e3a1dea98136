from dataclasses import replace

import numpy as np
import pytest

from topiclab.analysis.comparison import compare_groups
from topiclab.analysis.findings import findings
from topiclab.analysis.matching import match_topics
from topiclab.analysis.signatures import signatures
from topiclab.analysis.survival import Run, Runs, refit_nearby, survival
from topiclab.analysis.trials import agreement
from topiclab.core.edits import Merge
from topiclab.models.weights import shares
from topiclab.projects.editing import edit


@pytest.fixture(scope="module")
def runs(result):
    return refit_nearby(result.prepared, result.model)


def test_refits_see_resamples_at_the_same_and_neighbouring_k(runs):
    assert sorted(run.signatures.shape[0] for run in runs.runs) == [2, 3, 4, 4, 4, 4, 4, 4, 5, 6]
    assert {len(run.documents) for run in runs.runs} == {210}
    assert len({run.documents.tobytes() for run in runs.runs}) == 10


def test_a_planted_finding_survives(result, runs):
    compared = compare_groups(result, "region")
    repeated = survival(result, compared, findings(result, compared)[0].number, 0, runs)
    assert repeated.holds.sum() >= 8
    assert repeated.differences.value[:6] == pytest.approx(repeated.original, abs=0.08)
    assert repeated.verdict == f"holds in {repeated.holds.sum()} of 10 refits"


def test_a_difference_between_arbitrary_groups_does_not(result, runs):
    table = result.corpus.table.assign(lot=np.resize(["a", "b"], 302))
    lots = replace(result, corpus=replace(result.corpus, table=table))
    compared = compare_groups(lots, "lot")
    assert sum(survival(lots, compared, n, 0, runs).holds.sum() for n in (1, 2, 3, 4)) <= 4


def test_a_finding_does_not_hold_where_its_topic_is_not_found(result, runs):
    order = np.random.default_rng(0).permutation(len(result.vocabulary))
    others = Runs(tuple(replace(run, signatures=run.signatures[:, order]) for run in runs.runs))
    repeated = survival(result, compare_groups(result, "region"), 1, 0, others)
    assert (repeated.found.sum(), repeated.holds.sum()) == (0, 0)


def test_a_merged_topic_comes_back_as_its_members(project, result, runs):
    compared = compare_groups(result, "region")
    parts = [survival(result, compared, number, 0, runs).differences.value for number in (1, 3)]
    edit(project, Merge((1, 3)))
    merged = project.result()
    repeated = survival(merged, compare_groups(merged, "region"), 1, 0, runs)
    assert repeated.differences.value[:6] == pytest.approx(sum(parts)[:6], abs=1e-3)


def test_a_topic_of_the_commonest_words_does_not_come_back(result):
    counts = result.prepared.matrix.counts.sum(axis=0)
    noise = np.random.default_rng(0).uniform(0.9, 1.1, (4, len(counts)))
    echo = replace(result.model, topic_term=shares(counts * noise))
    echoing = replace(result, model=echo, topic_term=echo.topic_term)
    documents = np.arange(300)
    run = Run(signatures(echo), documents, result.document_topic[documents])
    assert match_topics(echo.topic_term, echo.topic_term[::-1]).found.all()
    assert not survival(echoing, compare_groups(result, "region"), 1, 0, Runs((run,))).found.any()
    assert not agreement(echoing, [run.signatures]).any()
