"""What a topic-modelling method declares about itself, and what it is given and gives back.

A method's file builds one `Method` and imports its library only inside `fit` and `infer`, so that
listing the methods stays instant.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.prepared import TermMatrix
from topiclab.core.progress import Progress
from topiclab.core.settings.model import SeedTopic

Arrays: TypeAlias = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class Option:
    """One of a method's own settings, of the type of its `default`.

    A number lies from `low` to `high`. A string is one of `choices`, or free text without them.
    """

    name: str
    title: str
    help: str
    default: int | float | str
    low: int | float = 0
    high: int | float = 0
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Inputs:
    """The passages to fit or to place, with checked settings.

    `options` has every option, defaults filled in. `texts` follows the rows of the matrix, and is
    empty unless the method needs texts. `topics` is 0 for a method that finds its own number.
    """

    matrix: TermMatrix
    topics: int
    seed: int
    options: Mapping[str, Any]
    seed_topics: tuple[SeedTopic, ...] = ()
    texts: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Fitted:
    """A fit, with topics in the method's own order. The fields are those of `TopicModel`.

    The registry scales the rows to sum to 1 and puts the largest topic first. It leaves `arrays`
    as they are, so they must hold everything that `infer` needs.
    """

    topic_term: Floats
    passage_topic: Floats
    arrays: dict[str, np.ndarray]
    facts: dict[str, int | float | str] = field(default_factory=dict)
    given_names: tuple[str, ...] = ()


def _accept(inputs: Inputs) -> None:
    """A method with no limits of its own."""


def _fetch_nothing(options: Mapping[str, Any], progress: Progress) -> None:
    """A method that needs no files."""


@dataclass(frozen=True)
class Method:
    """`infer` gives passages by topics, in the order that `fit` gave, from `Fitted.arrays` alone.

    `description` is one plain line for choosing. `sentence` completes "Topics were estimated
    with ..." in a methods section, and `libraries` are the distributions whose versions it names.
    `check` raises `TopicLabError` for inputs that this method alone cannot take. `fetch` downloads
    the files that it lacks. A `slow` method costs many times what the default does.
    """

    name: str
    title: str
    description: str
    sentence: str
    citation: str
    fit: Callable[[Inputs, Progress], Fitted]
    infer: Callable[[Arrays, Inputs], Floats]
    options: tuple[Option, ...] = ()
    libraries: tuple[str, ...] = ()
    check: Callable[[Inputs], None] = _accept
    fetch: Callable[[Mapping[str, Any], Progress], None] = _fetch_nothing
    needs_texts: bool = False
    finds_own_topics: bool = False
    takes_seed_topics: bool = False
    signed: bool = False
    slow: bool = False
