"""How many topics? A first guess at once, and a suggestion after a search."""

from concurrent.futures import Executor
from dataclasses import dataclass, replace

from topiclab.analysis.merit import NEAR, best_position, factors, merits, weighted_factors
from topiclab.analysis.sweep import Sweep, Sweeper
from topiclab.core.prepared import TermMatrix, Tokens
from topiclab.core.progress import Progress, part, silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import check_settings

_GRID = (2, 3, 4, 6, 8, 11, 15, 20, 27, 36, 48)
_FIRST_BATCH = 7
_PASSAGES_PER_TOPIC = 8
_FEWEST_PASSAGES = 30
_NARROWINGS = 4
_SHARP = 0.85
"""The share of topics that come back, above which the exact number is worth looking for."""
_WEAK = 0.5
_LEAST_GAIN = 0.005
_LOSSES = {
    "stability": "changed more from one resample to the next",
    "fit": "predicted unseen words less well",
    "coherence": "were less coherent",
}


@dataclass(frozen=True, eq=False)
class Suggestion:
    """The numbers from `low` to `high` are worth trying too. `sweep` has the curves."""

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
    """Seed topics only set the least number: there is room for each, and for a free topic."""
    check_settings(matrix, settings)
    rows, least = matrix.counts.shape[0], max(2, len(settings.seed_topics) + 1)
    guess = max(first_guess(matrix), least)
    sweeper = Sweeper(matrix, tokens, replace(settings, seed_topics=()), executor=executor)
    most = max(least + 2, rows // _PASSAGES_PER_TOPIC)
    sweep = _search(sweeper, [least, *(k for k in _GRID if least < k <= most)], guess, progress)
    if rows < _FEWEST_PASSAGES or not sweep.trials:
        why = f"With only {rows} passages, resamples are too small to tell numbers of topics apart"
    elif not _beats_one_topic(sweep) and sweep.curve("found").max() <= _WEAK:
        why = "Topics neither came back nor predicted unseen words, so there may be no clear themes"
    else:
        return _explained(sweep, guess)
    reason = f"{why}. The suggestion of {guess} rests on the corpus's size alone."
    return Suggestion(guess, guess, guess, reason, sweep)


def _search(sweeper: Sweeper, grid: list[int], guess: int, progress: Progress) -> Sweep:
    """Climb a coarse grid while larger numbers still gain, then halve the gaps around the best."""
    sweep = sweeper.try_counts(grid[:_FIRST_BATCH], part(progress, 0, 0.45))
    if not sweep.trials:
        return sweep
    for done, count in enumerate(grid[_FIRST_BATCH:]):
        merit = merits(sweep)
        if merit[-1] <= NEAR * merit.max() and not _still_gaining(sweep):
            break
        sweep = sweeper.try_counts([count], part(progress, 0.45 + 0.07 * done, 0.52 + 0.07 * done))
    for done in range(_NARROWINGS):
        best, counts = best_position(sweep, guess), sweep.counts
        if done and sweep.trials[best].mean("found") < _SHARP:
            break
        middles = [(counts[best] + other) // 2 for other in counts[max(best - 1, 0) : best + 2]]
        sweep = sweeper.try_counts(middles, part(progress, 0.76 + 0.06 * done, 0.82 + 0.06 * done))
    return sweep


def _still_gaining(sweep: Sweep) -> bool:
    """Whether the last step added a tenth to the fit, as it does while true topics are missing."""
    fit = factors(sweep)["fit"]
    return bool(len(fit) < 2 or fit[-1] > 1.1 * fit[-2])


def _beats_one_topic(sweep: Sweep) -> bool:
    return bool((sweep.curve("perplexity") < (1 - _LEAST_GAIN) * sweep.one_topic_perplexity).any())


def _explained(sweep: Sweep, guess: int) -> Suggestion:
    best, merit, counts = best_position(sweep, guess), merits(sweep), sweep.counts
    topics, found = counts[best], sweep.trials[best].mean("found")
    # The peak is partly luck, so the range is measured from the runner-up.
    enough = NEAR * min(sorted(merit)[-2:])
    near = [
        position
        for position, count in enumerate(counts)
        if merit[position] >= enough and topics / 2 <= count <= topics * 2
    ]
    sentences = [
        f"{topics} topics gave the best balance of stability, coherence and fit: "
        f"{found:.0%} of them came back from one resample to the next."
    ]
    beside: dict[str, list[str]] = {}
    for other in (near[0] - 1, near[-1] + 1):
        if 0 <= other < len(counts):
            beside.setdefault(_main_loss(sweep, best, other), []).append(str(counts[other]))
    sentences += [f"With {' or '.join(them)}, the topics {loss}." for loss, them in beside.items()]
    if topics == counts[-1]:
        sentences.append("No larger number was tried, so more may do as well.")
    if not _beats_one_topic(sweep):
        sentences.append(
            "No number predicted unseen words better than a single topic, so there may be too "
            "little text or no clear themes."
        )
    elif found < _WEAK:
        sentences.append("Many topics depend on the sample, so take this as a rough guide.")
    return Suggestion(topics, counts[near[0]], counts[near[-1]], " ".join(sentences), sweep)


def _main_loss(sweep: Sweep, best: int, other: int) -> str:
    weighed = weighted_factors(sweep)
    return _LOSSES[min(weighed, key=lambda name: weighed[name][other] / weighed[name][best])]
