"""A slow computation whose value is stored in the project."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from topiclab.core.progress import Progress

Value = TypeVar("Value")


@dataclass(frozen=True)
class Task(Generic[Value]):
    """`key` is a digest of everything that the value depends on; `kind` is the value's type.

    Making a task must be cheap: pages make them on every click, to see whether they are done.
    """

    name: str
    key: str
    kind: type[Value]
    compute: Callable[[Progress], Value]
