"""Where fanned-out work runs: on this machine, or on the Dask cluster at TOPICLAB_CLUSTER."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from typing import Any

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


class _Processes(Executor):
    """A pool that takes work again after one of its processes has crashed."""

    def __init__(self) -> None:
        self._pool = self._started()

    @staticmethod
    def _started() -> loky.ProcessPoolExecutor:
        # Unlike multiprocessing, loky does not run the user's script again in each child.
        return loky.ProcessPoolExecutor(initializer=_end_with, initargs=(os.getpid(),))

    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        try:
            future: Future[Any] = self._pool.submit(work, *args, **kwargs)
        except BrokenExecutor:
            self.kill()
            self._pool = self._started()
            future = self._pool.submit(work, *args, **kwargs)
        return future

    def kill(self) -> None:
        self._pool.shutdown(kill_workers=True)


@contextmanager
def _processes() -> Iterator[Executor]:
    executor = _Processes()
    try:
        yield executor
    except BrokenExecutor as error:
        raise TopicLabError(
            "A background process stopped, probably for lack of memory: try again with fewer "
            "documents."
        ) from error
    finally:
        executor.kill()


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
