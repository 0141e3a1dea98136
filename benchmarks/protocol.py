"""How every method is given the same counts and scored in the same way."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import normalized_mutual_info_score

from topiclab.core.arrays import Floats, Ints

TOP_WORDS = 10


@dataclass(frozen=True)
class Split:
    """Nine tenths of a corpus to fit, and the rest with each document's tokens halved."""

    train: csr_array
    labels: Ints
    seen: csr_array
    unseen: csr_array


@dataclass(frozen=True)
class Fit:
    """What a method found, and the wall and processor seconds that the fitting took."""

    topic_term: Floats
    document_topic: Floats
    seconds: float
    cpu_seconds: float


def read_counts(path: Path, text: str = "text", label: str = "label") -> tuple[csr_array, Ints]:
    """The counts and labels of a CSV file's distinct texts that have two tokens or more."""
    table = pd.read_csv(path, dtype=str).dropna(subset=text).drop_duplicates(subset=text)
    vectorizer = CountVectorizer(
        min_df=5, max_df=0.5, stop_words="english", token_pattern=r"(?u)\b[^\W\d_]{3,}\b"
    )
    counts = csr_array(vectorizer.fit_transform(table[text]))
    labels = pd.factorize(table[label])[0] if label in table else np.zeros(len(table), int)
    kept = np.flatnonzero(counts.sum(axis=1) >= 2)
    return counts[kept], labels[kept]


def token_lists(counts: csr_array, rng: np.random.Generator) -> list[Ints]:
    """Each document's term ids, one for each token, shuffled."""
    tokens = np.repeat(counts.indices, counts.data)
    return [rng.permutation(row) for row in np.split(tokens, counts.sum(axis=1).cumsum()[:-1])]


def hold_out(counts: csr_array, labels: Ints, seed: int = 0) -> Split:
    rng = np.random.default_rng(seed)
    held, train = map(np.sort, np.split(rng.permutation(len(labels)), [len(labels) // 10]))
    halves = [row[: len(row) // 2] for row in token_lists(counts[held], rng)]
    rows = np.repeat(np.arange(len(held)), [len(half) for half in halves])
    seen = csr_array(
        (np.ones(len(rows), int), (rows, np.concatenate(halves))),
        shape=(len(held), counts.shape[1]),
    )
    return Split(counts[train], labels[train], seen, counts[held] - seen)


def perplexity(topic_term: Floats, split: Split) -> float:
    """Fold in on one half of each held-out document by EM, and score the other half."""
    unigram = split.train.sum(axis=0) + 0.01
    term_topic = (0.999 * topic_term + 0.001 * unigram / unigram.sum()).T

    def chance(shares: Floats, half: csr_array) -> Floats:
        return np.einsum("ij,ij->i", shares[half.tocoo().row], term_topic[half.indices])

    seen = split.seen.astype(float)
    shares = np.full((seen.shape[0], len(topic_term)), 1 / len(topic_term))
    for _ in range(30):
        seen.data = split.seen.data / chance(shares, seen)
        shares = shares * (seen @ term_topic) + 0.1
        shares /= shares.sum(axis=1, keepdims=True)
    weights = split.unseen.data
    return float(np.exp(-weights @ np.log(chance(shares, split.unseen)) / weights.sum()))


def top_words(topic_term: Floats) -> Ints:
    return np.argsort(-topic_term, axis=1, kind="stable")[:, :TOP_WORDS]


def npmi(topic_term: Floats, counts: csr_array) -> float:
    """Mean NPMI of each topic's top words over documents; -1 for a pair that never meets."""
    present = (counts > 0).astype(float).tocsc()
    first, second = np.triu_indices(TOP_WORDS, 1)
    scores = []
    for words in top_words(topic_term):
        chance = (present[:, words].T @ present[:, words]).toarray() / counts.shape[0]
        joint = chance[first, second]
        apart = chance[first, first] * chance[second, second]
        with np.errstate(divide="ignore", invalid="ignore"):
            scores.append(np.where(joint > 0, np.log(joint / apart) / -np.log(joint), -1))
    return float(np.mean(scores))


def agreement(one: Floats, other: Floats) -> float:
    """The share of top words that two fits have in common once their topics are matched."""
    shared = (top_words(one)[:, None, :, None] == top_words(other)[None, :, None, :]).sum((2, 3))
    return float(shared[linear_sum_assignment(-shared)].mean() / TOP_WORDS)


def quality(fit: Fit, split: Split) -> dict[str, float]:
    return {
        "perplexity": perplexity(fit.topic_term, split),
        "NPMI": npmi(fit.topic_term, split.train),
        "NMI": normalized_mutual_info_score(split.labels, fit.document_topic.argmax(axis=1)),
    }
