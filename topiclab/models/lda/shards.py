"""A count matrix as kernels read it, cut into shards that threads work on.

Each shard adds into a term table of its own, and the tables are summed in order. The number of
shards depends on the matrix alone, so the number of cores never changes a sum.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.models.lda.crew import Crew, Value
from topiclab.models.lda.lanes import kernel, load, prefetch, rows, store, table

LOOK_AHEAD = 32
"""How many entries past the one in hand a kernel may read, in order to prefetch their rows."""

_MOST_SHARDS = 8
_FEWEST_ENTRIES = 50_000
_ENTRIES_PER_TERM = 16


@dataclass(frozen=True)
class Shard:
    """A run of documents, and a run of terms for the steps that go through a term table."""

    number: int
    documents: slice
    terms: slice


@dataclass(frozen=True, eq=False)
class ShardedCounts:
    offsets: Ints
    terms: Ints
    counts: Floats
    lengths: Floats
    frequencies: Floats
    shards: Sequence[Shard]
    crew: Crew

    def each(self, work: Callable[[Shard], Value]) -> list[Value]:
        return self.crew.each(work, self.shards)

    def entries(self, shard: Shard) -> tuple[Ints, Ints, Floats]:
        """The first three arguments of a kernel over the shard's documents."""
        offsets = self.offsets[shard.documents.start : shard.documents.stop + 1]
        return offsets, self.terms, self.counts

    def term_tables(self, width: int) -> Floats:
        """Zeros: shards by terms by lanes."""
        shape = len(self.shards), len(self.frequencies), width
        return table(shape[0] * shape[1], width).reshape(shape)

    def spread(self, documents: Floats, tables: Floats) -> None:
        """Add each document's row, times each of its counts, to its shard's table."""
        self.each(
            lambda shard: _spread(
                *self.entries(shard), rows(documents[shard.documents]), rows(tables[shard.number])
            )
        )


def sharded(counts: csr_array, crew: Crew) -> ShardedCounts:
    if not counts.has_canonical_format:
        counts = counts.copy()
        counts.sum_duplicates()
    documents, terms = counts.shape
    shards = _shard_count(counts.nnz, terms)
    cuts = np.searchsorted(counts.indptr, np.arange(shards) * counts.nnz // shards).tolist()
    runs = zip(
        pairwise([*cuts, documents]),
        pairwise(terms * shard // shards for shard in range(shards + 1)),
        strict=True,
    )
    ids = np.zeros(counts.nnz + LOOK_AHEAD, np.uint32)
    ids[: counts.nnz] = counts.indices
    values = csr_array(
        (counts.data.astype(np.float32), counts.indices, counts.indptr), counts.shape
    )
    return ShardedCounts(
        offsets=counts.indptr.astype(np.int64),
        terms=ids,
        counts=values.data,
        lengths=values @ np.ones(terms, np.float32),
        frequencies=np.ones(documents, np.float32) @ values,
        shards=[Shard(at, slice(*run), slice(*span)) for at, (run, span) in enumerate(runs)],
        crew=crew,
    )


def _shard_count(entries: int, terms: int) -> int:
    """A power of two, small enough that summing the tables costs little beside filling them."""
    worthwhile = max(2, entries // (_ENTRIES_PER_TERM * terms))
    most = max(1, min(_MOST_SHARDS, worthwhile, entries // _FEWEST_ENTRIES))
    return 1 << (most.bit_length() - 1)


@kernel
def _spread(
    offsets: Ints, terms: Ints, counts: Floats, documents: np.ndarray, sums: np.ndarray
) -> None:
    for row in range(len(documents)):
        document = load(documents, row)
        for at in range(offsets[row], offsets[row + 1]):
            prefetch(sums, terms[at + LOOK_AHEAD // 2])
            store(sums, terms[at], load(sums, terms[at]) + document * counts[at])
