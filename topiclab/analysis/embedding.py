"""Word vectors learnt from the corpus itself (skip-gram Word2Vec), and TC-W2V."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import Prepared, Tokens
from topiclab.core.progress import Progress, silent
from topiclab.models.weights import unit_rows

ENOUGH_WORDS = 20_000

_DIMENSIONS = 100
_MOST_WORDS = 1_500_000
_WORDS_READ = 4_500_000
_MOST_EPOCHS = 30
_WORDS_A_STEP = 50_000
_LONGEST_SENTENCE = 10_000
_FIRST_RATE, _LAST_RATE = 0.025, 0.0001
_SMALLEST_GAP = 0.1


@dataclass(frozen=True, eq=False)
class WordVectors:
    """`vectors` follows the vocabulary, with rows of length 1; zeros for a term never seen.

    `words` counts the words that they were learnt from: a sample of a large corpus.
    """

    vectors: Floats
    words: int
    sampled: bool

    @property
    def thin(self) -> bool:
        """Whether there was too little text for the vectors to mean much."""
        return self.words < ENOUGH_WORDS


@dataclass(frozen=True, eq=False)
class VectorCoherence:
    """TC-W2V for each topic; NaN where a top term has no vector. `caveat` may be empty."""

    topics: Floats
    caveat: str


def learn_word_vectors(
    prepared: Prepared, seed: int = 0, progress: Progress = silent
) -> WordVectors:
    from gensim.models import Word2Vec

    tokens = prepared.tokens
    passages = np.random.default_rng(seed).permutation(prepared.matrix.passages)
    lengths = np.diff(tokens.offsets)[passages]
    chosen = passages[: np.searchsorted(np.cumsum(lengths), _MOST_WORDS) + 1]
    words = int(lengths[: len(chosen)].sum())
    steps = list(_steps(tokens, chosen))
    # More threads would interleave their updates differently on every run.
    model = Word2Vec(vector_size=_DIMENSIONS, sg=1, min_count=1, workers=1, seed=seed)
    model.build_vocab([sentence for step in steps for sentence in step])
    schedule = steps * min(max(_WORDS_READ // words, 1), _MOST_EPOCHS)
    rates = np.linspace(_FIRST_RATE, _LAST_RATE, len(schedule) + 1)
    for done, step in enumerate(schedule):
        progress(done / len(schedule), "Learning how words are used")
        model.train(
            step,
            total_examples=len(step),
            epochs=1,
            start_alpha=rates[done],
            end_alpha=rates[done + 1],
        )
    vectors = np.zeros((len(prepared.matrix.vocabulary), _DIMENSIONS), dtype=np.float32)
    vectors[[int(name) for name in model.wv.index_to_key]] = unit_rows(model.wv.vectors)
    return WordVectors(vectors, words, len(chosen) < len(passages))


def _steps(tokens: Tokens, passages: Ints) -> Iterator[list[list[str]]]:
    """Batches of sentences, short enough to cancel between. gensim drops a long sentence's end."""
    names = np.arange(tokens.term_ids.max() + 1).astype(str).astype(object)
    step: list[list[str]] = []
    words = 0
    for passage in passages:
        terms = tokens.term_ids[tokens.offsets[passage] : tokens.offsets[passage + 1]]
        for start in range(0, len(terms), _LONGEST_SENTENCE):
            step.append(names[terms[start : start + _LONGEST_SENTENCE]].tolist())
            words += len(step[-1])
            if words >= _WORDS_A_STEP:
                yield step
                step, words = [], 0
    if step:
        yield step


def vector_coherence(word_vectors: WordVectors, top_terms: Ints) -> VectorCoherence:
    """TC-W2V (O'Callaghan and others, 2015): the mean cosine between a topic's top terms."""
    vectors = word_vectors.vectors[top_terms].astype(np.float64)
    topics, depth = top_terms.shape
    sums = vectors.sum(axis=1)
    within = (np.square(sums).sum(axis=1) - depth) / max(depth * (depth - 1), 1)
    unseen = np.linalg.norm(vectors, axis=2).min(axis=1) == 0
    within[unseen | (depth < 2)] = np.nan
    between = (sums @ sums.T)[np.triu_indices(topics, 1)] / depth**2
    known = within[np.isfinite(within)]
    alike = len(between) and len(known) and known.mean() - between.mean() < _SMALLEST_GAP
    if word_vectors.thin:
        return VectorCoherence(
            within,
            f"With {word_vectors.words:,} words, the corpus is too small for TC-W2V to tell topics "
            "apart. Go by NPMI instead.",
        )
    if alike:
        return VectorCoherence(
            within,
            "Words of different topics come out about as close as words of one topic, so the "
            "corpus is too small or too uniform for TC-W2V to tell topics apart. Go by NPMI.",
        )
    return VectorCoherence(within, "")
