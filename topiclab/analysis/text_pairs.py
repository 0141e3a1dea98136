"""A table of text pairs: WordNet scores, paraphrase labels, and their accuracy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from topiclab.analysis.wordnet import text_similarity
from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, silent

THRESHOLD = 0.75
MOST_PAIRS = 10_000
LONGEST_TEXT = 1_000
_LABELS = dict.fromkeys(("1", "1.0", "true", "yes", "y"), 1.0) | dict.fromkeys(
    ("0", "0.0", "false", "no", "n"), 0.0
)
_GUESSING_ROWS = 200


@dataclass(frozen=True)
class PairColumns:
    first: str
    second: str
    truth: str | None = None


@dataclass(frozen=True, eq=False)
class PairScores:
    scores: Floats

    @property
    def closest(self) -> int:
        return int(self.scores.argmax())

    def paraphrases(self, threshold: float) -> np.ndarray:
        return self.scores > threshold

    def accuracy(self, truth: Floats, threshold: float) -> float:
        """The share of the labelled pairs whose label is predicted."""
        known = ~np.isnan(truth)
        return float(np.mean(self.paraphrases(threshold)[known] == truth[known]))


def guess_pair_columns(table: pd.DataFrame) -> PairColumns:
    """The two columns with the longest cells, and another that holds only yes-or-no labels."""
    if table.shape[1] < 2 or table.empty:
        raise TopicLabError("This file has no pairs: use a table with two columns of text.")
    head = table.head(_GUESSING_ROWS)
    longest = sorted(head.columns, key=lambda name: -head[name].str.len().sum())[:2]
    labelled = (
        name
        for name in head.columns.drop(longest)
        if _labels(head[name]).count() == (head[name] != "").sum() > 0
    )
    first, second = (name for name in head.columns if name in longest)
    return PairColumns(first, second, next(labelled, None))


def true_labels(cells: pd.Series) -> Floats:
    """1 for a paraphrase, 0 for none, NaN for a blank cell."""
    labels = _labels(cells)
    unclear = cells[labels.isna() & (cells.str.strip() != "")]
    if len(unclear) or labels.isna().all():
        held = f"“{unclear.iat[0][:40]}”" if len(unclear) else "no labels"
        raise TopicLabError(
            f"The column “{cells.name}” holds {held}: choose one of 1 and 0, or yes and no."
        )
    return labels.to_numpy(float)


def check_pairs(first: Sequence[str], second: Sequence[str]) -> None:
    if len(first) > MOST_PAIRS:
        raise TopicLabError(
            f"There are {len(first):,} pairs: use at most {MOST_PAIRS:,} at a time."
        )
    for number, pair in enumerate(zip(first, second, strict=True), start=1):
        if max(map(len, pair)) > LONGEST_TEXT:
            raise TopicLabError(
                f"Pair {number} has a text of over {LONGEST_TEXT:,} characters: this score is for "
                "sentences, so shorten it."
            )


def score_pairs(
    first: Sequence[str], second: Sequence[str], progress: Progress = silent
) -> PairScores:
    check_pairs(first, second)
    scores = np.zeros(len(first))
    for place, pair in enumerate(zip(first, second, strict=True)):
        progress(place / len(first), "Scoring pairs")
        scores[place] = text_similarity(*pair).score
    return PairScores(scores)


def _labels(cells: pd.Series) -> pd.Series:
    return cells.str.strip().str.lower().map(_LABELS)
