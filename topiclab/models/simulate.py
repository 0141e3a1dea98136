"""Draw a corpus from LDA's own generative process, so that the true topics are known."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.ids import digest
from topiclab.core.prepared import TermMatrix, Tokens
from topiclab.text.coding import count_matrix, inverse_frequencies

MOST_WORDS = 20_000_000
MOST_WEIGHTS = 20_000_000
UNEVEN_RATIO = 5

# Three syllables and an ending that is no inflection: neither a stop list nor a stemmer knows them.
_SYLLABLES = [consonant + vowel for consonant in "bdfglmnprtvz" for vowel in "aiou"]
_ENDING = "x"
LARGEST_VOCABULARY = 100_000


@dataclass(frozen=True)
class Simulation:
    """`length` is the mean number of words in a document.

    A small `alpha` gives each document few topics; a small `beta` gives each topic few words.
    When `uneven`, the largest topic is expected to be `UNEVEN_RATIO` times the smallest.
    """

    topics: int = 8
    vocabulary: int = 1000
    documents: int = 1000
    length: int = 60
    alpha: float = 0.1
    beta: float = 0.05
    uneven: bool = False
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Planted:
    """A simulated corpus and its truth: `topic_term` over `words`, and `document_topic`."""

    simulation: Simulation
    words: tuple[str, ...]
    topic_term: Floats
    document_topic: Floats
    tokens: Tokens

    @cached_property
    def counts(self) -> csr_array:
        """Documents by words."""
        return count_matrix(self.tokens, len(self.words))

    @cached_property
    def texts(self) -> list[str]:
        words = np.array(self.words, dtype=object)[self.tokens.term_ids]
        return [" ".join(words[start:end]) for start, end in pairwise(self.tokens.offsets)]

    @cached_property
    def matrix(self) -> TermMatrix:
        """The counts as a model takes them, with no cleaning: a row for every document."""
        rows = np.arange(self.simulation.documents)
        idf = inverse_frequencies(self.counts)
        return TermMatrix(digest(self.simulation), self.counts, self.words, idf, rows, rows)


def simulate(simulation: Simulation) -> Planted:
    """The same settings always give the same corpus. No document is empty."""
    _check(simulation)
    random = np.random.default_rng(simulation.seed)
    words = made_up_words(simulation.vocabulary, random)
    topic_term = random.dirichlet(np.full(len(words), simulation.beta), simulation.topics)
    sizes = np.geomspace(UNEVEN_RATIO if simulation.uneven else 1, 1, simulation.topics)
    document_topic = random.dirichlet(simulation.alpha * sizes / sizes.mean(), simulation.documents)
    lengths = np.maximum(random.poisson(simulation.length, simulation.documents), 1)
    tokens = _draw_tokens(topic_term, random.multinomial(lengths, document_topic), random)
    return Planted(simulation, words, topic_term, document_topic, tokens)


def made_up_words(count: int, random: np.random.Generator) -> tuple[str, ...]:
    """Distinct, pronounceable words, in alphabetical order."""
    shape = (len(_SYLLABLES),) * 3
    numbers = np.sort(random.choice(np.prod(shape), count, replace=False))
    return tuple(
        "".join(_SYLLABLES[syllable] for syllable in syllables) + _ENDING
        for syllables in zip(*np.unravel_index(numbers, shape), strict=True)
    )


def _draw_tokens(topic_term: Floats, topic_counts: Ints, random: np.random.Generator) -> Tokens:
    """`topic_counts` is documents by topics. Each document's words come in random order."""
    rows = np.arange(len(topic_counts))
    documents = np.concatenate([np.repeat(rows, counts) for counts in topic_counts.T])
    terms = np.concatenate(
        [
            random.choice(len(weights), total, p=weights)
            for weights, total in zip(topic_term, topic_counts.sum(axis=0), strict=True)
        ]
    )
    order = np.argsort(documents + random.random(len(documents)) / 2)
    offsets = np.concatenate([[0], np.cumsum(topic_counts.sum(axis=1))])
    return Tokens(terms[order].astype(np.int32), offsets)


def _check(simulation: Simulation) -> None:
    for name in ("topics", "vocabulary", "documents", "length", "alpha", "beta"):
        if not getattr(simulation, name) > 0:
            raise TopicLabError(f"The simulator needs a value above 0 for {name}.")
    if simulation.vocabulary > LARGEST_VOCABULARY:
        raise TopicLabError(f"Ask the simulator for at most {LARGEST_VOCABULARY:,} distinct words.")
    if simulation.documents * simulation.length > MOST_WORDS:
        raise TopicLabError(
            f"The simulator draws at most {MOST_WORDS:,} words: ask for fewer or shorter documents."
        )
    if simulation.topics * max(simulation.documents, simulation.vocabulary) > MOST_WEIGHTS:
        raise TopicLabError("The simulator needs fewer topics for a corpus of this size.")
