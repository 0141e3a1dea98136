"""Whether the mix of groups changes over time, which can pass for a trend in the topics."""

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri, xlogy

from topiclab.analysis.intervals import ERROR_RATE, Sums
from topiclab.core.arrays import Floats, Ints, Mask

_SMALLEST_SHIFT = 0.15
_SMALLEST_STRETCH = 0.05


@dataclass(frozen=True)
class MixChange:
    """A group's share of the documents in periods `first` to `last`, and in all the others."""

    group: int
    first: int
    last: int
    inside: float
    outside: float


def mix_change(counts: Ints) -> MixChange | None:
    """The most marked change in a table of periods by groups, if any is large and beyond chance.

    Every stretch of periods is tried against the others, by a likelihood-ratio (G) test.
    """
    running = np.vstack([np.zeros(counts.shape[1]), counts.cumsum(axis=0)])
    # A stretch that reaches the end is the complement of one that starts at the beginning.
    starts, ends = np.triu_indices(len(counts), 1)
    inside = running[ends] - running[starts]
    outside = running[-1] - inside
    large = np.minimum(inside.sum(axis=1), outside.sum(axis=1)) > _SMALLEST_STRETCH * counts.sum()
    if not large.any():
        return None
    starts, ends, inside, outside = starts[large], ends[large], inside[large], outside[large]
    evidence = 2 * (_likelihood(inside) + _likelihood(outside) - _likelihood(running[-1:]))
    within, without = _shares(inside), _shares(outside)
    evidence[np.abs(within - without) < _SMALLEST_SHIFT] = 0
    best, group = np.unravel_index(evidence.argmax(), evidence.shape)
    if evidence[best, group] < chdtri(1, ERROR_RATE / evidence.size):
        return None
    shares = float(within[best, group]), float(without[best, group])
    return MixChange(int(group), int(starts[best]), int(ends[best]) - 1, *shares)


def change_within_groups(cells: Sums, groups: int, first: Mask, second: Mask) -> Floats:
    """Each topic's difference between two sets of periods, had the mix of groups stayed the same.

    `cells` has a row for each period and group. A group weighs by how well it is seen in both
    sets (the harmonic mean of its two counts); the result is NaN when none is in both.
    """
    a, b = (cells.joined(np.kron(side, np.eye(groups, dtype=bool))) for side in (first, second))
    both = (a.counts > 0) & (b.counts > 0)
    if not both.any():
        return np.full(cells.shares.shape[1], np.nan)
    weights = 1 / (1 / a.counts[both] + 1 / b.counts[both])
    return np.average((a.means - b.means)[both], axis=0, weights=weights)


def _shares(counts: Floats) -> Floats:
    return counts / counts.sum(axis=1, keepdims=True)


def _likelihood(counts: Floats) -> Floats:
    """The log likelihood of each group against all the others, at its own share."""
    shares = _shares(counts)
    return xlogy(counts, shares) + xlogy(counts.sum(axis=1, keepdims=True) - counts, 1 - shares)
