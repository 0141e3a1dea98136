"""Each fault ends with a plain message, the last saved state whole, and no process left."""

import errno
import io
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from tests.projects import stalling
from topiclab import api
from topiclab.core.edits import Rename
from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.memo import forget_all
from topiclab.core.settings.model import ModelSettings
from topiclab.projects import actions, files
from topiclab.projects.copies import duplicate
from topiclab.projects.editing import edit
from topiclab.projects.jobs import Jobs
from topiclab.projects.project import Project
from topiclab.projects.state import Request
from topiclab.projects.tasks.stability import stability
from topiclab.projects.uploads import add_files, add_upload

REFIT = Request("refit", ModelSettings(topics=3))
STAGES = {"reading": Request("read"), "training": REFIT, "saving": REFIT}
PATIENCE = 120


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


@pytest.fixture
def project(project, planted_csv):
    add_upload(project, lambda folder: (folder / "again.csv").write_bytes(planted_csv.read_bytes()))
    edit(project, Rename(1, "Saved before the fault"))
    return project


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def stalled_worker(signal):
    return psutil.Process(int(until(lambda: signal.exists() and signal.read_text())))


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def assert_whole(project):
    forget_all()
    after = Project(project.folder)
    assert after.state.edits == project.state.edits
    assert after.result().topic(1).name == "Saved before the fault"
    assert len(after.corpus()) == 302


def assert_recovers(project, jobs, request):
    job = jobs.submit(project.folder, "main", "again", actions.carry_out, request, {})
    assert job.ended.wait(PATIENCE)
    assert (job.state, job.message) == ("done", "")
    assert list(project.folder.rglob(".unfinished*")) == []


@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_worker_fails_only_its_job(project, jobs, tmp_path, stage):
    signal = tmp_path / "signal"
    job = jobs.submit(project.folder, "main", 1, stalling.stalled, STAGES[stage], stage, signal)
    worker = stalled_worker(signal)
    worker.kill()
    assert job.ended.wait(PATIENCE)
    assert job.state == "failed"
    assert "stopped unexpectedly" in job.message
    assert_whole(project)
    until(lambda: not worker.is_running())
    assert_recovers(project, jobs, STAGES[stage])


SERVER = """
import sys, time
from pathlib import Path
from tests.projects import stalling, test_faults
from topiclab.projects.jobs import JOBS
folder, stage, signal = sys.argv[1:]
request = test_faults.STAGES[stage]
JOBS.submit(Path(folder), "main", 1, stalling.stalled, request, stage, Path(signal))
time.sleep(600)
"""


@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_server_takes_its_worker_with_it(project, tmp_path, stage):
    command = [sys.executable, "-c", SERVER, project.folder, stage, tmp_path / "signal"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as server:
        try:
            worker = stalled_worker(tmp_path / "signal")
        finally:
            server.kill()
    until(lambda: gone(worker))
    assert_whole(project)


POOL = """
import os, time
from topiclab.projects.pools import process_pool
with process_pool() as executor:
    print(executor.submit(os.getpid).result(), flush=True)
    time.sleep(600)
"""


def test_reading_processes_end_with_the_worker():
    with subprocess.Popen([sys.executable, "-c", POOL], stdout=subprocess.PIPE) as worker:
        worker.stdout.readline()
        family = psutil.Process(worker.pid).children(recursive=True)
        worker.kill()
    assert family
    until(lambda: all(map(gone, family)))


@pytest.mark.parametrize("stage", STAGES)
def test_cancel_stops_a_job_that_does_not_listen(project, jobs, tmp_path, stage):
    signal = tmp_path / "signal"
    job = jobs.submit(project.folder, "main", 1, stalling.stalled, STAGES[stage], stage, signal)
    worker = stalled_worker(signal)
    jobs.cancel(job)
    assert job.ended.wait(PATIENCE)
    assert job.state == "cancelled"
    until(lambda: gone(worker))
    assert_whole(project)


def test_a_job_reports_progress_and_a_newer_one_takes_its_slot(project, jobs, tmp_path):
    old = jobs.submit(project.folder, "slot", "old", stalling.attentive, tmp_path / "signal")
    assert jobs.submit(project.folder, "slot", "old", stalling.faulty) is old
    until(lambda: (old.fraction, old.message) == (0.5, "Listening"))
    new = jobs.submit(project.folder, "slot", "new", stalling.faulty)
    assert old.ended.wait(PATIENCE)
    assert new.ended.wait(PATIENCE)
    assert (old.state, new.state) == ("cancelled", "failed")
    assert "unexpected fault (ZeroDivisionError)" in new.message


def test_cancelling_at_any_report_leaves_nothing_behind(planted_csv, tmp_path):
    steps = {}
    api.fit(planted_csv, progress=lambda _, message: steps.setdefault(message[:12]), notify=print)
    assert len(steps) >= 5
    for step in steps:

        def cancel(fraction, message, step=step):
            if message[:12] == step:
                raise Cancelled

        with pytest.raises(Cancelled):
            api.fit(planted_csv, tmp_path / "out", progress=cancel, notify=print)
        assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "work",
    [
        lambda project: edit(project, Rename(2, "Too late")),
        lambda project: actions.refit(project, ModelSettings(topics=3)),
        lambda project: add_files(project, [("more.txt", io.BytesIO(b"words"))]),
        lambda project: api.Study(project).export(project.folder / "documents.csv"),
        lambda project: api.Study(project).export(project.folder / "saved.topiclab"),
    ],
    ids=["edit", "refit", "upload", "export", "archive"],
)
def test_a_full_disk_changes_nothing(project, monkeypatch, work):
    def contents():
        paths = project.folder.rglob("*")
        return {p: p.read_bytes() for p in paths if p.is_file() and p.parent.name != "locks"}

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = contents()
    monkeypatch.setattr(files.os, "fsync", full)
    with pytest.raises(TopicLabError, match="No space left"):
        work(project)
    assert contents() == before


@pytest.mark.parametrize(
    "pattern", ["project.json", "**/corpus-*/*.parquet", "**/prepared-*/*.npz", "**/model-*/*.json"]
)
def test_a_damaged_folder_is_named_as_such(project, pattern):
    next(project.folder.glob(pattern)).write_bytes(b"\x00garbage")
    forget_all()
    with pytest.raises(TopicLabError, match="This project is damaged"):
        Project(project.folder).result()


def test_a_damaged_result_that_can_be_made_again_is(project):
    before = project.run(stability(project))
    next(project.folder.glob("**/results/stability-*/fields.json")).write_text("{")
    forget_all()
    assert project.stored(stability(project)) is None
    assert project.run(stability(project)).found == before.found


def test_ten_users_train_at_once(project, jobs, tmp_path):
    others = set(psutil.Process().children())
    users = [duplicate(project, tmp_path / f"user{number}") for number in range(10)]
    running = [
        jobs.submit(
            user.folder,
            "main",
            1,
            actions.carry_out,
            replace(REFIT, model=ModelSettings(topics=5 + number)),
            {},
        )
        for number, user in enumerate(users)
    ]
    workers = set(psutil.Process().children()) - others
    assert 2 <= len(workers) <= 4
    assert all(job.ended.wait(PATIENCE) for job in running)
    assert [job.state for job in running] == ["done"] * 10
    assert [len(Project(user.folder).result().topics) for user in users] == list(range(5, 15))
    jobs.close()
    assert all(map(gone, workers))
