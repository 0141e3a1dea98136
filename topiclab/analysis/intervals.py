"""Intervals for average shares and their differences.

Shares are skewed: most documents have almost none of a topic and a few are full of it. A small
group that happens to hold none of the few has a tiny variance, so the t interval is far too
narrow. Here an average counts as a proportion out of an effective number of trials, which gives
intervals that are lopsided in the right direction and stay between 0 and 1.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import betaincinv, ndtri, stdtrit

from topiclab.core.arrays import Floats, Ints, Mask

ERROR_RATE = 0.05
# A dispersion is trusted as much as the wider one that it borrows from once it rests on this many
# documents' worth of the topic.
_HALF_TRUST = 10.0
_FEWEST_SOURCES = 2
_BLOCK = 1 << 15
_TINY = 1e-9
# A dispersion below this is rounding error.
_ROUNDING = 1e-6


@dataclass(frozen=True, eq=False)
class Sums:
    """All that the intervals need of each group. Adding rows gives the sums of their union.

    A source is a set of documents that are not independent. With `m` documents in a source and
    `s` their summed shares, the arrays hold Σ1, Σm and Σm² (groups by 1), then Σs, Σs²/m and
    Σs³/m² (groups by topics).
    """

    sources: Floats
    documents: Floats
    documents_squared: Floats
    shares: Floats
    squared: Floats
    cubed: Floats

    @property
    def counts(self) -> Ints:
        return self.documents[:, 0].astype(np.int64)

    @property
    def means(self) -> Floats:
        """NaN for a group with no documents."""
        return np.clip(_ratio(self.shares, self.documents, np.nan), 0, 1)

    @property
    def effective(self) -> Floats:
        """How many equal sources the unequal ones are worth (Kish's effective sample size)."""
        return _ratio(self.documents**2, self.documents_squared, 0)

    def joined(self, members: Mask) -> "Sums":
        """One row for each row of `members`, which marks the groups that it unites."""
        return Sums(*(members @ array for array in vars(self).values()))


@dataclass(frozen=True, eq=False)
class Estimates:
    """Values with their bounds, rows by topics. The bounds are NaN where none can be given."""

    value: Floats
    low: Floats
    high: Floats

    @property
    def clear(self) -> Mask:
        """Where the interval excludes zero."""
        return (self.low > 0) | (self.high < 0)


def sum_groups(shares: Floats, codes: Ints, groups: int, sources: Ints) -> Sums:
    """Sum `shares` (documents by topics) by `codes`, leaving out documents whose code is -1.

    A source that spans groups counts in each. Its parts move together, which makes a difference
    steadier than independent parts would, so the intervals err on the wide side.
    """
    rows = np.flatnonzero(codes >= 0)
    keys = sources[rows].astype(np.int64) * groups + codes[rows]
    order = np.argsort(keys, kind="stable")
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    members = csr_array(
        (np.ones(len(rows), shares.dtype), rows[order], np.append(starts, len(rows))),
        shape=(len(starts), len(shares)),
    )
    sizes = np.diff(members.indptr).astype(float)
    source_groups = codes[rows[order[starts]]]
    totals = np.zeros((3, groups, shares.shape[1]))
    for start in range(0, len(starts), _BLOCK):
        block = slice(start, start + _BLOCK)
        summed = (members[block] @ shares).astype(float)
        gather = csr_array(
            (np.ones(len(summed)), (source_groups[block], np.arange(len(summed)))),
            shape=(groups, len(summed)),
        )
        means = summed / sizes[block, None]
        for total in totals:
            total += gather @ summed
            summed *= means
    counts = np.array([np.bincount(source_groups, sizes**n, groups) for n in range(3)], float)
    return Sums(*counts[:, :, None], *totals)


def mean_intervals(sums: Sums) -> Estimates:
    """Each group's average share of each topic, with a 95% interval of its own (Jeffreys')."""
    return _interval(sums, sums, ERROR_RATE / 2, 0)


def difference_intervals(sums: Sums, first: Mask, second: Mask, error: Floats | float) -> Estimates:
    """For each row of the masks, the groups in `first` minus those in `second`.

    The sides' intervals are combined by Newcombe's square-and-add rule. A correction for many
    tests reaches far into the tails, so each side gets a margin: Clopper and Pearson's half a
    trial, and the Cornish-Fisher term for whatever skew the shares have beyond a proportion's.
    """
    tail = error / 2
    margin = 0.5 + _extra_skew(sums) * (2 * ndtri(tail) ** 2 + 1) / 6
    a, b = (_interval(sums.joined(side), sums, tail, margin) for side in (first, second))
    value = a.value - b.value
    return Estimates(
        value,
        value - np.hypot(a.value - a.low, b.high - b.value),
        value + np.hypot(a.high - a.value, b.value - b.low),
    )


def _interval(sums: Sums, pool: Sums, tail: Floats | float, margin: Floats | float) -> Estimates:
    """A beta interval, widened by `margin` trials and as Student's t widens the normal one."""
    dispersion, freedom = _dispersion(sums, pool)
    means = sums.means
    trials = sums.effective / dispersion * (ndtri(tail) / stdtrit(freedom, tail)) ** 2
    trials = np.where(sums.sources >= _FEWEST_SOURCES, trials, np.nan)
    hits, misses = means * trials + 0.5, (1 - means) * trials + 0.5
    low = betaincinv(np.maximum(hits - margin, _TINY), misses + margin, tail)
    high = 1 - betaincinv(np.maximum(misses - margin, _TINY), hits + margin, tail)
    return Estimates(means, np.minimum(low, means), np.maximum(high, means))


def _extra_skew(pool: Sums) -> Floats:
    """For each topic, third over second moment within groups, in trials, less a proportion's."""
    means, documents = np.nan_to_num(pool.means), pool.documents
    second = (pool.squared - documents * means**2).sum(axis=0)
    third = (pool.cubed - 3 * means * pool.squared + 2 * documents * means**3).sum(axis=0)
    largest = (documents * means * (1 - means)).sum(axis=0)
    overall = pool.shares.sum(axis=0) / max(documents.sum(), 1)
    varies = second > _ROUNDING * largest
    skew = _ratio(np.abs(third) * largest, varies * second**2, 0)
    return np.maximum(skew - np.abs(1 - 2 * overall), 0)


def _dispersion(sums: Sums, pool: Sums) -> tuple[Floats, Floats]:
    """Variance as a fraction of the largest possible, and the degrees of freedom behind it.

    A group with little of a topic borrows from all groups, and a rare topic from all topics.
    """
    observed, largest = (part.sum(axis=0) for part in _variation(pool))
    overall = _ratio(observed.sum(keepdims=True), largest.sum(keepdims=True), 1).clip(_ROUNDING, 1)
    pooled, _ = _shrunk(observed, largest, overall)
    dispersion, trust = _shrunk(*_variation(sums), pooled)
    own, shared = np.maximum(sums.effective - 1, 1), max(np.maximum(pool.effective - 1, 0).sum(), 1)
    return dispersion.clip(_ROUNDING), 1 / (trust**2 / own + (1 - trust**2) / shared)


def _shrunk(observed: Floats, largest: Floats, wider: Floats) -> tuple[Floats, Floats]:
    trust = largest / (largest + _HALF_TRUST * wider)
    return trust * _ratio(observed, largest, 0) + (1 - trust) * wider, trust


def _variation(sums: Sums) -> tuple[Floats, Floats]:
    """The sources' squared deviations, and what they would be if every share were 0 or 1."""
    means = np.nan_to_num(sums.means)
    variance = np.maximum(_ratio(sums.squared, sums.documents, 0) - means**2, 0)
    return sums.effective * variance, np.maximum(sums.effective - 1, 0) * means * (1 - means)


def _ratio(above: Floats, below: Floats, otherwise: float) -> Floats:
    return np.divide(above, below, out=np.full(above.shape, otherwise, float), where=below > 0)
