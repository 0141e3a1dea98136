"""Threads for one fit. Kernels release the GIL, and no result depends on who runs which part."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from numba import config

Part = TypeVar("Part")

_working: set["Crew"] = set()


class Crew:
    def __init__(self, pool: ThreadPoolExecutor, threads: int) -> None:
        self._pool = pool
        self._threads = threads

    def each(self, work: Callable[[Part], object], parts: Sequence[Part]) -> None:
        """Do every part. Fits that run at the same time share the cores among them."""
        waiting = iter(parts)

        def drain() -> None:
            for part in waiting:
                work(part)

        hands = min(len(parts), self._threads // len(_working))
        helpers = [self._pool.submit(drain) for _ in range(hands - 1)]
        drain()
        for helper in helpers:
            if not helper.cancel():
                helper.result()


@contextmanager
def hired(threads: int | None = None) -> Iterator[Crew]:
    """A crew of at most `threads`; by default one for each core, or NUMBA_NUM_THREADS."""
    limit = threads or config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
    with ThreadPoolExecutor(limit, "lda") as pool:
        crew = Crew(pool, limit)
        _working.add(crew)
        try:
            yield crew
        finally:
            _working.remove(crew)
