"""Topic modelling, from files to slides. `fit`, `load` and `read` are the API for notebooks."""

from importlib import import_module
from typing import Any

__version__ = "1.1.0"

# Imported on first use, so that the dashboard paints before any numerical library has loaded.
_HOMES = {
    "LDA": "topiclab.models.estimator",
    "Study": "topiclab.api",
    "TopicLabError": "topiclab.core.errors",
    "fit": "topiclab.api",
    "load": "topiclab.api",
    "read": "topiclab.api",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'topiclab' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
