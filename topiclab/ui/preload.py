"""Load and set up, between clicks, the libraries that later clicks will need."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from threadpoolctl import threadpool_limits

_MODULES = (
    "pandas",
    "scipy.sparse",
    "pyarrow.parquet",
    "topiclab.ui.banner",
    "topiclab.ui.charts",
    "topiclab.analysis.quotes",
    "topiclab.figures.clouds",
    "scipy.special",
    "scipy.optimize",
    "topiclab.ui.present.downloads",
    "topiclab.figures.static",
)

# Two threads that import one package can see it half made, so imports wait for pages and back.
_importing = threading.Lock()
_started = threading.Event()
_pages_running: set[int] = set()


@contextmanager
def page_running() -> Iterator[None]:
    with _importing:
        _pages_running.add(threading.get_ident())
    try:
        yield
    finally:
        _pages_running.discard(threading.get_ident())
        if not _started.is_set():
            _started.set()
            threading.Thread(target=_import_all, daemon=True).start()


def _import_all() -> None:
    waiting = list(_MODULES)
    while waiting:
        time.sleep(0.02)
        with _importing:
            if not _pages_running:
                import_module(waiting.pop(0))
    # While the workers use every core, BLAS's threads wait on each other: a product that takes
    # 0.01 s on one thread then takes seconds.
    threadpool_limits(1, user_api="blas")
