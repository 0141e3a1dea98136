"""The worker process: runs the jobs that the dashboard sends, one at a time.

It is a program of its own, not a multiprocessing child, which would run app.py again. It ends
when its input closes, so it never outlives the server.
"""

import logging
import os
import pickle
import queue
import signal
import sys
import threading
import time
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.core.memo import forget_all

CANCEL = "cancel"
_REPORT_SECONDS = 0.1
_IDLE_SECONDS = 20
_WARMED = ("text.prepare", "models.lda.warm", "analysis.scores")


def send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _listen(orders: IO[bytes], jobs: "queue.Queue[Any]") -> None:
    cancelled = threading.Event()
    try:
        while True:
            order = pickle.load(orders)
            if order == CANCEL:
                cancelled.set()
            else:
                cancelled = threading.Event()
                jobs.put((order, cancelled))
    finally:
        os._exit(0)


def _warm(rested: threading.Event) -> None:
    """Load what the main job needs while the user is still choosing a file."""
    for module in ("projects.actions", "reading.files"):
        import_module(f"topiclab.{module}")
    # Imports are made here, because two threads that import one package can see it half made.
    steps = [import_module(f"topiclab.{module}").warm for module in _WARMED]

    def load() -> None:
        for step in steps:
            step()
        # Rarer sizes wait for a lull, since compiling beside a job makes it three times as slow.
        rested.wait()
        engine = import_module("topiclab.models.lda.warm")
        engine.warm(engine.RARER)

    # On the very first run this compiles, so it must not hold up the reading of an upload.
    threading.Thread(target=load, daemon=True).start()


def _run(order: bytes, cancelled: threading.Event, replies: IO[bytes]) -> tuple[str, str]:
    from topiclab.projects.project import Project

    reporting = threading.Lock()
    last = (0.0, "")

    def progress(fraction: float, message: str) -> None:
        nonlocal last
        if cancelled.is_set():
            raise Cancelled
        with reporting:
            if message != last[1] or time.monotonic() - last[0] > _REPORT_SECONDS:
                last = (time.monotonic(), message)
                send(replies, ("running", message, float(fraction)))

    try:
        folder, work, args = pickle.loads(order)
        work(Project(Path(folder)), progress, *args)
    except Cancelled:
        return "cancelled", ""
    except TopicLabError as error:
        return "failed", str(error)
    except MemoryError:
        return "failed", "This needs more memory than is free: use a sample, or fewer topics."
    except Exception as error:
        logging.getLogger("topiclab").exception("A job failed")
        return "failed", (
            f"TopicLab met an unexpected fault ({type(error).__name__}); your project is as you "
            "last saved it, and the details are in the window that TopicLab was started from."
        )
    finally:
        # Threads that a job leaves behind stop at their next report.
        cancelled.set()
    return "done", ""


def main() -> None:
    # Private copies of the pipes: libraries that print or read must not touch the conversation.
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs: queue.Queue[Any] = queue.Queue()
    threading.Thread(target=_listen, args=(orders, jobs), daemon=True).start()
    rested = threading.Event()
    if "--warm" in sys.argv:
        _warm(rested)
    while True:
        try:
            order, cancelled = jobs.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            # An idle worker should hold neither memory nor anybody's texts.
            forget_all()
            rested.set()
            continue
        send(replies, (*_run(order, cancelled, replies), 1.0))


if __name__ == "__main__":
    main()
