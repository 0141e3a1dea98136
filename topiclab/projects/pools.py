"""Where fanned-out work runs: on this machine, or on the Dask cluster at TOPICLAB_CLUSTER."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager

import loky
import psutil

from topiclab.core.errors import TopicLabError

CLUSTER_VARIABLE = "TOPICLAB_CLUSTER"


def fitting_pool() -> AbstractContextManager[Executor]:
    """Threads: the kernels release the interpreter lock, and the matrix is not copied."""
    return _pool(thread_pool)


def process_pool() -> AbstractContextManager[Executor]:
    """Processes, started on first use, for work that holds the lock or is not thread-safe."""
    return _pool(_processes)


def _pool(
    local: Callable[[], AbstractContextManager[Executor]],
) -> AbstractContextManager[Executor]:
    address = os.environ.get(CLUSTER_VARIABLE)
    return _cluster(address) if address else local()


@contextmanager
def thread_pool() -> Iterator[Executor]:
    """This machine's cores, for work that is cheaper to do here than to send anywhere."""
    executor = ThreadPoolExecutor(loky.cpu_count())
    try:
        yield executor
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _processes() -> Iterator[Executor]:
    # Unlike multiprocessing, loky does not run the user's script again in each child.
    executor = loky.ProcessPoolExecutor(initializer=_end_with, initargs=(os.getpid(),))
    try:
        yield executor
    except loky.BrokenProcessPool as error:
        raise TopicLabError(
            "A background process stopped, probably for lack of memory or on a damaged file: try "
            "again with fewer documents."
        ) from error
    finally:
        executor.shutdown(kill_workers=True)


def _end_with(parent: int) -> None:
    def watch() -> None:
        try:
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.3)
        finally:
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise TopicLabError(
            'Using a cluster needs Dask: run `pip install ".[cluster]"` in TopicLab\'s folder.'
        ) from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TopicLabError(
            f"The Dask cluster at {address} does not answer: check the address, or unset "
            f"{CLUSTER_VARIABLE} to work on this machine."
        ) from error
    with client:
        yield client.get_executor(pure=False)
