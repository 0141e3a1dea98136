"""Linear algebra on one thread, so that the number of cores never changes a result."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_lock = threading.Lock()
_limits = ExitStack()
_users = 0


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The limit holds for the whole process, so it is lifted only when the last user leaves."""
    global _users
    import scipy.linalg  # noqa: F401  SciPy's own BLAS must be loaded before it can be limited.
    from threadpoolctl import threadpool_limits

    with _lock:
        if _users == 0:
            _limits.enter_context(threadpool_limits(1, user_api="blas"))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if _users == 0:
                _limits.close()
