"""Words that keep standing together, such as "prime minister" or "freedom of speech"."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from topiclab.core.arrays import Floats, Ints, Mask
from topiclab.core.prepared import Phrase


@dataclass(frozen=True, eq=False)
class Matches:
    """Phrase `phrases[i]` stands at items `starts[i]` to `starts[i] + lengths[i]` of a stream."""

    starts: Ints
    lengths: Ints
    phrases: Ints

    def covered(self) -> Ints:
        """The position of every item that is part of a match."""
        before = np.cumsum(self.lengths) - self.lengths
        return np.repeat(self.starts - before, self.lengths) + np.arange(self.lengths.sum())


class PhraseFinder:
    """A trie of phrases, walked from every position of a stream at once."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        roots = dict.fromkeys(root for phrase in phrases for root in phrase.roots)
        self._roots = pd.Index(list(roots), dtype="str")
        symbol = {root: number for number, root in enumerate(roots)}
        self._width = len(roots) + 1
        steps: dict[int, int] = {}
        ends = {}
        for number, phrase in enumerate(phrases):
            state = 0
            for root in phrase.roots:
                state = steps.setdefault(state * self._width + symbol[root] + 1, len(steps) + 1)
            ends[state] = number
        self._steps = pd.Index(list(steps), dtype=np.int64)
        self._phrase_at = np.full(len(steps) + 1, -1, np.int32)
        self._phrase_at[list(ends)] = list(ends.values())

    def symbols(self, roots: pd.Series) -> Ints:
        """For each root, what `find` knows it by; 0 for one that is in no phrase."""
        return (self._roots.get_indexer(roots) + 1).astype(np.int32)

    def find(self, symbols: Ints) -> Matches:
        """Reading from the left, the longest phrase each time. The last symbol must be 0."""
        starts = np.flatnonzero((symbols[:-1] > 0) & (symbols[1:] > 0))
        longest = np.zeros(len(starts), np.int32)
        phrases = np.zeros(len(starts), np.int32)
        alive, states, depth = np.arange(len(starts)), np.zeros(len(starts), np.int64), 0
        while len(alive):
            steps = states * self._width + symbols[starts[alive] + depth]
            states = self._steps.get_indexer(steps) + 1
            alive, states, depth = alive[states > 0], states[states > 0], depth + 1
            ending = self._phrase_at[states]
            longest[alive[ending >= 0]] = depth
            phrases[alive[ending >= 0]] = ending[ending >= 0]
        found = np.flatnonzero(longest)
        found = found[_apart(starts[found], longest[found])]
        return Matches(starts[found], longest[found], phrases[found])


def _apart(starts: Ints, lengths: Ints) -> list[int]:
    chosen, free = [], 0
    for place, (start, length) in enumerate(zip(starts.tolist(), lengths.tolist(), strict=True)):
        if start >= free:
            chosen.append(place)
            free = start + length
    return chosen


def collocations(
    roots: Ints, content: Mask, linking: Mask, longest: int, min_count: int, threshold: float
) -> list[tuple[int, ...]]:
    """Runs of two or three roots whose NPMI reaches the threshold.

    `roots` is a stream; `content` marks its items that may be terms, and `linking` the stop words,
    which may stand only in the middle.
    """
    counts = np.bincount(roots[content], minlength=roots.max(initial=0) + 1)
    total, width = int(counts.sum()), len(counts)
    usable = content & (counts >= min_count)[roots]

    def frequent(keys: Ints) -> tuple[Ints, Ints]:
        distinct, times = np.unique(keys, return_counts=True)
        return distinct[times >= min_count], times[times >= min_count]

    def keys(places: Ints, gap: int) -> Ints:
        return roots[places].astype(np.int64) * width + roots[places + gap]

    pair_places = np.flatnonzero(usable[:-1] & usable[1:])
    pairs, pair_counts = frequent(keys(pair_places, 1))
    first, second = np.divmod(pairs, width)
    good = (_npmi(pair_counts, counts[first], counts[second], total) >= threshold) & (
        first != second
    )
    found: list[tuple[int, ...]] = list(zip(first[good], second[good], strict=True))
    if longest < 3:
        return found

    places = np.flatnonzero(usable[:-2] & (usable | linking)[1:-1] & usable[2:])
    outer = pd.Index(frequent(keys(places, 2))[0])
    numbers = outer.get_indexer(keys(places, 2))
    triples, times = frequent((numbers * width + roots[places + 1])[numbers >= 0])
    middle = triples % width
    first, last = np.divmod(outer.to_numpy()[triples // width], width)
    in_pairs = np.append(pair_counts, 0)
    left = in_pairs[pd.Index(pairs).get_indexer(first * width + middle)]
    right = in_pairs[pd.Index(pairs).get_indexer(middle * width + last)]
    linked = (left == 0) | (right == 0)
    score = np.minimum(
        _npmi(times, np.where(linked, counts[first], left), counts[last], total),
        _npmi(times, counts[first], np.where(linked, counts[last], right), total),
    )
    # Else "prime minister tony" would take the place of two better phrases.
    whole = 2 * times >= np.maximum(left, right)
    good = (score >= threshold) & whole & (first != last) & (first != middle) & (middle != last)
    return found + list(zip(first[good], middle[good], last[good], strict=True))


def _npmi(together: Ints, first: Ints, second: Ints, total: int) -> Floats:
    joint = np.log(together / (total + 1))
    return (joint - np.log(first / (total + 1)) - np.log(second / (total + 1))) / -joint
