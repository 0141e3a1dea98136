"""A model as users see it: with their edits applied, and rolled up to their documents."""

from dataclasses import dataclass

from topiclab.core.arrays import Floats, Ints
from topiclab.core.corpus import Corpus
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared

NO_CLEAR_TOPIC = 0
EXCLUDED = -1


@dataclass(frozen=True)
class Quote:
    """Characters `start` to `end` of `Corpus.texts[row]`."""

    row: int
    start: int
    end: int


@dataclass(frozen=True)
class Topic:
    """`members` are the model's topic numbers that it stands for: several after a merge.

    `share` counts words, and is NaN with signed weights. `documents` counts those that it leads.
    `words` are its ten heaviest terms. `pinned` are the quotes that the user chose.
    """

    number: int
    name: str
    members: tuple[int, ...]
    share: float
    documents: int
    words: tuple[str, ...]
    note: str = ""
    pinned: tuple[Quote, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.number}. {self.name}"


@dataclass(frozen=True, eq=False)
class Result:
    """What every view and export reads.

    The topic axis of each array follows `topics`, whose numbers have gaps after a merge or a
    set-aside: use `index`. A set-aside topic's share is in no column, so rows may sum to under 1.

    `id` changes with any edit; `weights_id` only when the arrays do, so it keys stored numbers.
    `passage_topic` follows the rows of the term matrix. `document_topic` follows the corpus, with
    zeros for excluded documents. `main_topic` is a topic number, `NO_CLEAR_TOPIC` (a set-aside
    topic leads, or none) or `EXCLUDED`. `lengths` counts each document's terms, and `exclusions`
    holds its `Exclusion`.
    """

    id: str
    weights_id: str
    corpus: Corpus
    prepared: Prepared
    model: TopicModel
    topics: tuple[Topic, ...]
    set_aside: tuple[Topic, ...]
    topic_term: Floats
    passage_topic: Floats
    document_topic: Floats
    main_topic: Ints
    lengths: Ints
    exclusions: Ints

    @property
    def vocabulary(self) -> tuple[str, ...]:
        return self.prepared.matrix.vocabulary

    @property
    def signed(self) -> bool:
        return self.model.signed

    def index(self, number: int) -> int:
        """The position of a topic on the topic axis."""
        numbers = [topic.number for topic in self.topics]
        if number not in numbers:
            raise TopicLabError(f"There is no topic {number} now: choose one of the listed topics.")
        return numbers.index(number)

    def topic(self, number: int) -> Topic:
        return self.topics[self.index(number)]

    def quoted(self, quote: Quote) -> str:
        return str(self.corpus.texts.iat[quote.row][quote.start : quote.end])
