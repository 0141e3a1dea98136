"""Results kept in memory under their ids, the least recently used leaving first."""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import is_dataclass
from typing import Any, TypeVar

Value = TypeVar("Value")

BUDGET_BYTES = 3 * 2**30
MOST_ENTRIES = 2000

# Each entry knows its large parts by identity, so a part that entries share is counted once.
_entries: OrderedDict[Hashable, tuple[Any, dict[int, int]]] = OrderedDict()
_lock = threading.Lock()
_LARGE_BYTES = 2**16


def remembered(key: Hashable, compute: Callable[[], Value]) -> Value:
    """The value kept under `key`, computed if there is none. Callers must not change it."""
    with _lock:
        if key in _entries:
            _entries.move_to_end(key)
            return _entries[key][0]
    value = compute()
    parts = _large_parts(value)
    with _lock:
        _entries[key] = (value, parts)
        while len(_entries) > MOST_ENTRIES or (parts and len(_entries) > 1 and _over_budget()):
            _entries.popitem(last=False)
    return value


def forget_all() -> None:
    with _lock:
        _entries.clear()


def _over_budget() -> bool:
    held = {part: size for _, parts in _entries.values() for part, size in parts.items()}
    return sum(held.values()) > BUDGET_BYTES


def _large_parts(value: Any) -> dict[int, int]:
    if is_dataclass(value) or hasattr(value, "indptr"):
        value = getattr(value, "__dict__", {})
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        if len(value) > 200:
            return {id(value): len(value) * sys.getsizeof(value[0])}
        return {part: size for item in value for part, size in _large_parts(item).items()}
    size = getattr(value, "nbytes", None) or sys.getsizeof(value)
    return {id(value): size} if size > _LARGE_BYTES else {}
