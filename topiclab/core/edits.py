"""The edit log: everything the user did to the topics, in order.

Edits are applied over a model, never into it, so undo is dropping the last entry.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from msgspec import Struct

from topiclab.core.result import Quote
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import ReadSettings
from topiclab.core.settings.text import TextSettings

ChosenBy: TypeAlias = Literal["user", "guess", "suggestion", "method"]


class _Entry(Struct, frozen=True, tag_field="edit", tag=str.lower):
    pass


class Fit(_Entry, frozen=True):
    """A model was fitted and adopted. `corpus`, `prepared` and `model` are stored results' ids.

    `moved` maps topic numbers before it to their matches after it. `unmatched` names the topics
    whose name, note or pinned quotes found no match. Pinned quotes are places in the texts, so
    they move only when `same_texts`.
    """

    corpus: str
    read: ReadSettings
    text_columns: tuple[str, ...]
    text: TextSettings
    settings: ModelSettings
    prepared: str
    model: str
    chosen_by: ChosenBy = "user"
    moved: dict[int, int] = {}
    unmatched: tuple[str, ...] = ()
    same_texts: bool = True


class Split(_Entry, frozen=True):
    """`model` is the child model, in which the smaller part is topic `added`."""

    topic: int
    added: int
    model: str


class Rename(_Entry, frozen=True):
    """An empty name brings back the automatic one."""

    topic: int
    name: str


class Note(_Entry, frozen=True):
    topic: int
    text: str


class Pin(_Entry, frozen=True):
    topic: int
    quote: Quote


class Unpin(_Entry, frozen=True):
    topic: int
    quote: Quote


class Merge(_Entry, frozen=True):
    topics: tuple[int, ...]


class Unmerge(_Entry, frozen=True):
    topic: int


class SetAside(_Entry, frozen=True):
    topic: int


class Restore(_Entry, frozen=True):
    topic: int


Edit: TypeAlias = Fit | Split | Rename | Note | Pin | Unpin | Merge | Unmerge | SetAside | Restore


@dataclass(frozen=True)
class Marks:
    """What the user attached to one topic."""

    name: str = ""
    note: str = ""
    pinned: tuple[Quote, ...] = ()


def _combined(parts: Sequence[Marks]) -> Marks:
    return Marks(
        next((part.name for part in parts if part.name), ""),
        "\n\n".join(part.note for part in parts if part.note),
        tuple(dict.fromkeys(quote for part in parts for quote in part.pinned)),
    )


@dataclass
class Curation:
    """Where a log has left the current model's topics.

    `merged` holds, under a merged topic's number, the marks that each member had on its own.
    """

    marks: dict[int, Marks] = field(default_factory=dict)
    merged: dict[int, dict[int, Marks]] = field(default_factory=dict)
    aside: set[int] = field(default_factory=set)

    def of(self, number: int) -> Marks:
        return self.marks.get(number, Marks())

    def groups(self, topics: int) -> dict[int, tuple[int, ...]]:
        """Each topic's members, for a model of this many topics."""
        absorbed = {n for members in self.merged.values() for n in members} - set(self.merged)
        return {
            n: tuple(sorted(self.merged.get(n, [n])))
            for n in range(1, topics + 1)
            if n not in absorbed
        }

    def _merge(self, numbers: list[int]) -> None:
        together = _combined([self.of(n) for n in numbers])
        members: dict[int, Marks] = {}
        for number in numbers:
            members |= self.merged.pop(number, {number: self.of(number)})
            self.marks.pop(number, None)
        self.merged[numbers[0]], self.marks[numbers[0]] = members, together

    def _unmerge(self, number: int) -> None:
        together, members = self.of(number), self.merged.pop(number, {})
        self.marks |= members
        # What was written about the merged topic stays with the number that it was written on.
        if together != _combined(list(members.values())):
            self.marks[number] = together

    def apply(self, edit: Edit) -> None:
        match edit:
            case Fit(moved=moved, same_texts=same_texts):
                self.marks = {
                    moved[number]: marks if same_texts else replace(marks, pinned=())
                    for number, marks in self.marks.items()
                    if number in moved
                }
                self.merged, self.aside = {}, set()
            case Rename(topic, name):
                self.marks[topic] = replace(self.of(topic), name=name)
            case Note(topic, text):
                self.marks[topic] = replace(self.of(topic), note=text)
            case Pin(topic, quote) | Unpin(topic, quote):
                others = tuple(pin for pin in self.of(topic).pinned if pin != quote)
                pinned = (*others, quote) if isinstance(edit, Pin) else others
                self.marks[topic] = replace(self.of(topic), pinned=pinned)
            case Merge(topics):
                self._merge(sorted(topics))
            case Unmerge(topic):
                self._unmerge(topic)
            case SetAside(topic):
                self.aside.add(topic)
            case Restore(topic):
                self.aside.discard(topic)


def curate(edits: Sequence[Edit]) -> Curation:
    curation = Curation()
    for edit in edits:
        curation.apply(edit)
    return curation


def last_fit(edits: Sequence[Edit]) -> Fit | None:
    return next((edit for edit in reversed(edits) if isinstance(edit, Fit)), None)


def current_model(edits: Sequence[Edit]) -> str:
    """The id of the model that the log ends on; empty before the first fit."""
    return next((edit.model for edit in reversed(edits) if isinstance(edit, Fit | Split)), "")
