"""Counting the sliding windows in which a topic's top terms meet."""

import numpy as np
from numba import njit

from topiclab.core.arrays import Ints


def count_windows(
    term_ids: Ints, starts: Ints, ends: Ints, top_terms: Ints, width: int
) -> tuple[Ints, int]:
    """Topics by terms by terms: the windows that hold both. Also the number of windows.

    A passage no longer than `width` is one window. The diagonal counts a term's own windows.
    """
    topics, depth = top_terms.shape
    flat = top_terms.ravel()
    terms = int(max(flat.max(initial=0), term_ids.max(initial=0))) + 1
    first_slot = np.concatenate([[0], np.cumsum(np.bincount(flat, minlength=terms))])
    ordered = np.zeros((topics, depth, depth), dtype=np.int64)
    windows = _count(
        term_ids.astype(np.int32, copy=False),
        starts.astype(np.int64),
        ends.astype(np.int64),
        first_slot.astype(np.int64),
        np.argsort(flat, kind="stable").astype(np.int64),
        width,
        ordered,
    )
    return ordered + ordered.transpose(0, 2, 1) * (1 - np.eye(depth, dtype=np.int64)), windows


@njit(cache=True, nogil=True)
def _count(
    term_ids: Ints, starts: Ints, ends: Ints, first_slot: Ints, slots: Ints, width: int, met: Ints
) -> int:
    """Each occurrence adds the windows that its term had not reached yet.

    Windows are numbered through the corpus. An earlier term of the same topic fills every one of
    those new windows up to the last that it reached, so the overlap is one subtraction and no
    window is ever visited.
    """
    topics, depth, _ = met.shape
    reached = np.zeros((topics, depth), dtype=np.int64)
    passed = 0
    for passage in range(len(starts)):
        start = starts[passage]
        length = ends[passage] - start
        windows = max(length - width + 1, 1)
        for position in range(length):
            term = term_ids[start + position]
            for slot in range(first_slot[term], first_slot[term + 1]):
                topic, rank = divmod(slots[slot], depth)
                first = max(passed + max(position - width + 1, 0), reached[topic, rank])
                end = passed + min(position + 1, windows)
                if end > first:
                    reached[topic, rank] = end
                    for other in range(depth):
                        met[topic, rank, other] += max(reached[topic, other] - first, 0)
        passed += windows
    return passed
