"""Work on a Dask cluster gives what this machine gives, even when a worker dies."""

import numpy as np
import psutil
import pytest
from distributed import LocalCluster
from reportlab.pdfgen.canvas import Canvas

from benchmarks.browsing import free_port
from topiclab import api
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import silent
from topiclab.projects.copies import duplicate
from topiclab.projects.pools import CLUSTER_VARIABLE, fitting_pool
from topiclab.projects.tasks.choice import own_range
from topiclab.projects.tasks.stability import resamples
from topiclab.projects.tasks.trials import choose_methods, method_trials


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=2, **options) as cluster:
        yield cluster


@pytest.fixture
def both(cluster, monkeypatch):
    """`both(work)` runs it here, then on the cluster, and checks that the cluster was used."""

    def run(work):
        here = work("here")
        cluster.wait_for_workers(2)
        done = cluster.scheduler.n_tasks
        monkeypatch.setenv(CLUSTER_VARIABLE, cluster.scheduler_address)
        there = work("there")
        assert cluster.scheduler.n_tasks > done
        return here, there

    return run


def test_resamples_are_identical(project, both):
    here, there = both(lambda _: resamples(project).compute(silent))
    for ours, theirs in zip(here.signatures, there.signatures, strict=True):
        np.testing.assert_array_equal(ours.toarray(), theirs.toarray())


def test_a_comparison_of_methods_is_identical(project, both, tmp_path):
    choose_methods(project, ["lda", "plsa", "nmf"])

    def compare(where):
        copy = duplicate(project, tmp_path / where)
        copy.run(method_trials(copy))
        models = sorted(copy.area("results").glob("model-*/arrays.npz"))
        return [dict(np.load(path)) for path in models]

    here, there = both(compare)
    assert len(here) == 3
    np.testing.assert_equal(here, there)


def test_pdfs_are_read_identically(both, planted, tmp_path):
    texts = iter(planted.texts)
    for number in range(4):
        canvas = Canvas(str(tmp_path / f"report{number}.pdf"))
        for _ in range(20):
            for line in range(3):
                canvas.drawString(72, 500 - 14 * line, next(texts)[:70])
            canvas.showPage()
        canvas.save()
    here, there = both(lambda _: list(api.read(tmp_path).texts))
    assert here == there
    assert planted.texts[30][:40] in here[0]


def test_a_sweep_is_identical_though_a_worker_is_killed_in_the_middle(project, both, cluster):
    killed = []

    def kill_one(fraction, message):
        busy = [state for state in list(cluster.scheduler.workers.values()) if state.processing]
        if busy and not killed:
            nanny = next(n for n in cluster.workers.values() if n.worker_address == busy[0].address)
            killed.append(nanny.pid)
            psutil.Process(nanny.pid).kill()

    here, there = both(lambda _: own_range(project, 2, 12, 1).compute(kill_one))
    assert killed
    for ours, theirs in zip(here.trials, there.trials, strict=True):
        np.testing.assert_equal(ours.scores, theirs.scores)
        assert ours.labels == theirs.labels


def test_a_cluster_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setenv(CLUSTER_VARIABLE, f"tcp://127.0.0.1:{free_port()}")
    with pytest.raises(TopicLabError, match="does not answer"), fitting_pool():
        pass
