"""Documents gathered into few enough rows for a heat map."""

from dataclasses import dataclass

import numpy as np

from topiclab.analysis.document_search import clearest_first
from topiclab.core.arrays import Floats, Ints
from topiclab.core.memo import remembered
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result

MOST_SINGLE = 40
_BLOCKS = 32


@dataclass(frozen=True, eq=False)
class Block:
    """Documents with the same main topic, and their mean weight of each topic."""

    topic: int
    rows: Ints
    weights: Floats


def document_blocks(result: Result) -> tuple[Block, ...]:
    """By main topic, the clearest first: a block a document if they are few, else about equal."""
    return remembered(("document blocks", result.weights_id), lambda: _gather(result))


def _gather(result: Result) -> tuple[Block, ...]:
    total = np.count_nonzero(result.main_topic != EXCLUDED)
    blocks = []
    for number in [*(topic.number for topic in result.topics), NO_CLEAR_TOPIC]:
        rows = clearest_first(result, np.flatnonzero(result.main_topic == number))
        if not len(rows):
            continue
        count = len(rows) if total <= MOST_SINGLE else max(round(_BLOCKS * len(rows) / total), 1)
        for part in np.array_split(rows, count):
            weights = result.document_topic[np.sort(part)]
            # Opposite signs would cancel in a mean, and hide a strong topic.
            sizes = weights if total <= MOST_SINGLE else np.abs(weights)
            blocks.append(Block(number, part, sizes.mean(axis=0, dtype=np.float64)))
    return tuple(blocks)
