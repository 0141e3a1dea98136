"""Many passages as streams of word numbers."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
import pandas as pd
import pyarrow as pa

from topiclab.core.arrays import Ints
from topiclab.core.fanout import fan_out
from topiclab.core.prepared import Passages
from topiclab.core.progress import Progress
from topiclab.text.passages import batches
from topiclab.text.spelling import Speller
from topiclab.text.tokeniser import BREAK, Stream, Tokeniser

_BATCHES_AT_ONCE = 2


@dataclass(frozen=True, eq=False)
class Wording:
    """The streams' items are positions in `words`, whose first is the break.

    `counts` says how often each word occurs, and `capitalised` how often with a capital letter.
    """

    words: list[str]
    counts: Ints
    capitalised: Ints
    streams: list[Stream]

    def sampled(self, most_items: int) -> "Wording":
        """With a copy of a sample of the text for its one stream."""
        return replace(self, streams=[sample_stream(self.streams, most_items)])

    def respelled(self, speller: Speller) -> "Wording":
        """With the written forms of each word made one. Takes over this wording's streams."""
        numbers, words = pd.factorize(np.array(list(map(speller.word, self.words)), object))
        numbers = numbers.astype(np.int32)
        for stream in self.streams:
            stream.items[:] = numbers[stream.items]
        counts, capitalised = (
            np.bincount(numbers, tally).astype(np.int64)
            for tally in (self.counts, self.capitalised)
        )
        return Wording(words.tolist(), counts, capitalised, self.streams)


def read_wording(
    texts: pd.Series,
    passages: Passages,
    indices: Ints,
    tokeniser: Tokeniser,
    progress: Progress,
    executor: Executor | None = None,
) -> Wording:
    """The words of some passages, as they are written."""
    numbers = {BREAK: 0}
    streams: list[Stream] = []
    waiting = (pa.array(batch, pa.string()) for batch in batches(texts, passages, indices))
    done = 0
    while True:
        progress(done / max(1, len(indices)), "Reading the words")
        group = list(islice(waiting, _BATCHES_AT_ONCE))
        if not group:
            break
        for forms, stream in fan_out(tokeniser.encode, group, executor if group[1:] else None):
            shared = [numbers.setdefault(form, len(numbers)) for form in forms]
            streams.append(Stream(np.array(shared, np.int32)[stream.items], stream.offsets))
        done += sum(map(len, group))
    counts = np.zeros(len(numbers), np.int64)
    for stream in streams:
        counts += np.bincount(stream.items, minlength=len(numbers))
    counts[0] = 0
    capital = np.array([form[:1].isupper() for form in numbers])
    return Wording(list(numbers), counts, counts * capital, streams)


def sample_stream(streams: Sequence[Stream], most_items: int) -> Stream:
    """The same share of every stream's passages, as one stream."""
    share = most_items / max(1, sum(len(stream.items) for stream in streams))
    items, lengths = [], [np.zeros(1, np.int64)]
    for stream in streams:
        offsets = stream.offsets[: np.searchsorted(stream.offsets, share * len(stream.items)) + 1]
        items.append(stream.items[: offsets[-1]])
        lengths.append(np.diff(offsets))
    return Stream(np.concatenate(items), np.cumsum(np.concatenate(lengths)))
