"""How many topics? A first guess at once, and a suggestion after a search."""

from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from topiclab.analysis.sweep import Sweep, Sweeper
from topiclab.core.arrays import Floats
from topiclab.core.prepared import TermMatrix, Tokens
from topiclab.core.progress import Progress, part, silent
from topiclab.core.settings.model import ModelSettings

_GRID = (1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36)


@dataclass(frozen=True, eq=False)
class Suggestion:
    """Any number from `low` to `high` does about as well as `topics`. `sweep` has the curves."""

    topics: int
    low: int
    high: int
    reason: str
    sweep: Sweep


def first_guess(matrix: TermMatrix) -> int:
    """A number of topics from the corpus's size alone: 2 for ten passages, 20 for 16,000."""
    rows, terms = matrix.counts.shape
    return max(1, min(max(2, round(0.8 * rows ** (1 / 3))), 30, rows, terms))


def suggest(
    matrix: TermMatrix,
    tokens: Tokens,
    settings: ModelSettings,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Suggestion:
    sweeper = Sweeper(matrix, tokens, settings, executor=executor)
    sweep = sweeper.try_counts(_GRID, part(progress, 0, 1))
    best = sweep.counts[int(np.argmax(merits(sweep)))] if len(sweep.trials) > 1 else 2
    return Suggestion(best, best, best, f"{best} topics came back most reliably.", sweep)


def merits(sweep: Sweep) -> Floats:
    loss = np.log(np.nan_to_num(sweep.curve("perplexity"), nan=1))
    return sweep.curve("stability") * (loss[0] - loss) + 1e-9 * np.array(sweep.counts)
