"""What a presentation says, apart from its format. Slides, reports and the show all read this.

Every string is plain text, and may hold anything that users wrote.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from topiclab.figures.chart import Bars, Chart


@dataclass(frozen=True)
class Fact:
    """A large number and what it counts."""

    value: str
    label: str


@dataclass(frozen=True)
class Quotation:
    text: str
    source: str


@dataclass(frozen=True)
class Excerpt:
    """The start of one of a topic's top documents or passages, for the document browser."""

    topic: int
    label: str
    weight: str
    source: str
    text: str


@dataclass(frozen=True, eq=False, kw_only=True)
class _Titled:
    """`title` states the finding. `notes` are what a speaker would add."""

    title: str
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Cover(_Titled):
    """`stripes` are each topic's colour and its part of the whole."""

    subtitle: str
    stripes: tuple[tuple[str, float], ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Summary(_Titled):
    facts: tuple[Fact, ...]
    points: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Figure(_Titled):
    chart: Chart
    findings: tuple[str, ...] = ()

    @property
    def lead(self) -> str:
        """What the chart shows, unless the title has said so."""
        return "" if self.title.startswith(self.chart.title) else self.chart.title


@dataclass(frozen=True, eq=False, kw_only=True)
class Portrait(_Titled):
    """One topic. `cloud` draws its word cloud as a PNG, or gives None where no font has its
    letters. `note` is the user's own."""

    number: int
    colour: str
    lead: str
    chart: Bars
    cloud: Callable[[], bytes | None]
    quotes: tuple[Quotation, ...]
    note: str = ""

    def cards(self) -> list[Quotation]:
        """The three texts that a slide has room for: the user's note first, then quotes."""
        quotes = [Quotation(f"“{quote.text}”", quote.source) for quote in self.quotes]
        return [*([Quotation(self.note, "Note")] if self.note else []), *quotes][:3]


@dataclass(frozen=True, eq=False, kw_only=True)
class Closing(_Titled):
    """What was done and what to keep in mind, in a few lines each."""

    method: tuple[str, ...]
    caveats: tuple[str, ...]

    def lists(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        return ("What was done", self.method), ("Keep in mind", self.caveats)


Section: TypeAlias = Cover | Summary | Figure | Portrait | Closing


@dataclass(frozen=True)
class Paragraph:
    """`items` are listed under the text."""

    heading: str
    text: str
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Methods:
    paragraphs: tuple[Paragraph, ...]
    references: tuple[str, ...]

    def plain_text(self) -> str:
        blocks = ["\n- ".join([f"{p.heading}. {p.text}", *p.items]) for p in self.paragraphs]
        return "\n\n".join([*blocks, "References", *self.references])


@dataclass(frozen=True, eq=False)
class Outline:
    """`overview` is the table of all topics as text, with its headings as the first row.
    `language` is the code of the documents' language."""

    title: str
    sections: tuple[Section, ...]
    overview: tuple[tuple[str, ...], ...]
    methods: Methods
    language: str
