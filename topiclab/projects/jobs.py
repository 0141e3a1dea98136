"""Background jobs: a queue in the server, and the worker processes that empty it.

Jobs belong to the server, not to a browser tab, so a reload finds them still running. Work that
nobody is waiting for runs behind, in one low-priority worker, and never delays a click.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import psutil

import topiclab
from topiclab.projects.worker import CANCEL, send

_GRACE_SECONDS = 0.7
# Not the lowest, at which any other busy program would starve it.
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 4)
_CRASHED = (
    "The background process stopped unexpectedly, perhaps for lack of memory; your project is as "
    "you last saved it, so try again."
)


@dataclass(eq=False)
class Job:
    """`key` tells this job from earlier ones in its slot; `message` is the step, or the fault."""

    key: Hashable
    order: bytes
    state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
    fraction: float = 0.0
    message: str = ""
    stopping: bool = False
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def active(self) -> bool:
        return not self.ended.is_set()


class _Worker:
    def __init__(self, lane: "_Lane") -> None:
        self.job: Job | None = None
        self._lane = lane
        # -P keeps the user's current folder, and whatever .py files it has, off the path.
        paths = [str(Path(topiclab.__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "topiclab.projects.worker", *["--warm"] * lane.urgent],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
        )
        if not lane.urgent:
            with suppress(psutil.Error):
                psutil.Process(self.process.pid).nice(_LOW_PRIORITY)
        threading.Thread(target=self._follow, daemon=True).start()

    def tell(self, order: object) -> None:
        assert self.process.stdin
        # A dead worker is noticed by `_follow`.
        with suppress(OSError, ValueError):
            send(self.process.stdin, order)

    def kill(self) -> None:
        with suppress(psutil.Error):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        self.process.kill()

    def _follow(self) -> None:
        assert self.process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._lane.hear(self, *pickle.load(self.process.stdout))
        self._lane.lose(self)
        with suppress(OSError), self.process:
            self.process.kill()


class _Lane:
    def __init__(self, size: int, urgent: bool) -> None:
        self.urgent = urgent
        self.workers: list[_Worker] = []
        self._size = size
        self._waiting: deque[Job] = deque()
        self._lock = threading.RLock()

    def start(self) -> None:
        with self._lock:
            if not self.workers:
                self.workers.append(_Worker(self))

    def add(self, job: Job) -> None:
        with self._lock:
            self._waiting.append(job)
            self._dispatch()

    def holds(self, job: Job) -> bool:
        with self._lock:
            return job in self._waiting or any(worker.job is job for worker in self.workers)

    def withdraw(self, job: Job) -> bool:
        with self._lock:
            if waiting := job in self._waiting:
                self._waiting.remove(job)
            return waiting

    def cancel(self, job: Job) -> None:
        """Ask first, which keeps the worker warm; kill it if the job does not listen."""
        with self._lock:
            if self.withdraw(job):
                job.state = "cancelled"
                job.ended.set()
            for worker in self.workers:
                if worker.job is job and not job.stopping:
                    job.stopping = True
                    worker.tell(CANCEL)
                    threading.Timer(_GRACE_SECONDS, self._insist, (worker, job)).start()

    def _insist(self, worker: _Worker, job: Job) -> None:
        with self._lock:
            if worker.job is job:
                self.workers.remove(worker)
                worker.kill()

    def _dispatch(self) -> None:
        while self._waiting:
            worker = next((worker for worker in self.workers if worker.job is None), None)
            if worker is None:
                if len(self.workers) >= self._size:
                    return
                self.workers.append(worker := _Worker(self))
            worker.job = job = self._waiting.popleft()
            job.state = "running"
            worker.tell(job.order)

    def hear(self, worker: _Worker, state: Any, message: str, fraction: float) -> None:
        with self._lock:
            if (job := worker.job) is None:
                return
            job.state, job.message = state, message
            job.fraction = min(max(fraction, job.fraction), 1.0)
            if state != "running":
                worker.job = None
                job.ended.set()
                self._dispatch()

    def lose(self, worker: _Worker) -> None:
        with self._lock:
            if worker in self.workers:
                self.workers.remove(worker)
            if job := worker.job:
                self.hear(worker, *(("cancelled", "") if job.stopping else ("failed", _CRASHED)), 0)
                if job.stopping and self.urgent:
                    self.start()


class Jobs:
    """A slot names one kind of work in one project, and holds its latest job."""

    def __init__(self) -> None:
        self._urgent = _Lane(max(2, min(4, (os.cpu_count() or 2) // 2)), urgent=True)
        self._behind = _Lane(1, urgent=False)
        self._slots: dict[tuple[Path, Hashable], Job] = {}
        self._lock = threading.RLock()

    def warm(self) -> None:
        self._urgent.start()

    def find(self, folder: Path, slot: Hashable) -> Job | None:
        return self._slots.get((folder, slot))

    def submit(
        self,
        folder: Path,
        slot: Hashable,
        key: Hashable,
        work: Callable[..., object],
        *args: object,
        behind: bool = False,
    ) -> Job:
        """Run `work(project, progress, *args)`, unless it is running; an outdated job stops."""
        with self._lock:
            earlier = self.find(folder, slot)
            if earlier and earlier.active and earlier.key == key and not earlier.stopping:
                if not behind and self._behind.withdraw(earlier):
                    self._urgent.add(earlier)
                return earlier
            if earlier:
                self.cancel(earlier)
            job = self._slots[folder, slot] = Job(key, pickle.dumps((str(folder), work, args)))
            (self._behind if behind else self._urgent).add(job)
            return job

    def cancel(self, job: Job) -> None:
        self._urgent.cancel(job)
        self._behind.cancel(job)

    def dismiss(self, folder: Path, slot: Hashable) -> None:
        with self._lock:
            if job := self._slots.pop((folder, slot), None):
                self.cancel(job)

    def stop_all(self, folder: Path | None = None) -> None:
        """Stop one project's jobs, or all, and wait until nothing more will be written."""
        with self._lock:
            places = [place for place in self._slots if folder in (None, place[0])]
            stopped = [self._slots.pop(place) for place in places]
        for job in sorted(stopped, key=lambda job: job.state != "waiting"):
            self.cancel(job)
        for job in stopped:
            job.ended.wait()

    def stop_behind(self, folder: Path) -> None:
        """Drop the project's low-priority jobs. A page that still wants one starts it again."""
        with self._lock:
            for (owner, slot), job in list(self._slots.items()):
                if owner == folder and self._behind.holds(job):
                    self.dismiss(folder, slot)

    def active(self) -> list[Job]:
        with self._lock:
            return [job for job in self._slots.values() if job.active]

    def close(self) -> None:
        self.stop_all()
        for worker in [*self._urgent.workers, *self._behind.workers]:
            worker.kill()
            worker.process.wait()


JOBS = Jobs()
