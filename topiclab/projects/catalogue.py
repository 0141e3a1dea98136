"""The charts that a slide can refer to by name."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import TypeVar

from topiclab.core.errors import TopicLabError
from topiclab.figures.chart import Chart
from topiclab.projects import charts

Maker = TypeVar("Maker", bound=Callable[..., Chart])

_makers: dict[str, Callable[..., Chart]] = {}


def chart(maker: Maker) -> Maker:
    """Register `maker(project, **params)` under its function name, which projects store."""
    if _makers.setdefault(maker.__name__, maker).__module__ != maker.__module__:
        raise ValueError(f"Two charts are named {maker.__name__}")
    return maker


def chart_maker(name: str) -> Callable[..., Chart]:
    for module in pkgutil.iter_modules(charts.__path__, f"{charts.__name__}."):
        if name in _makers:
            break
        importlib.import_module(module.name)
    if name not in _makers:
        raise TopicLabError(f"TopicLab has no chart called {name}: remove that slide.")
    return _makers[name]
