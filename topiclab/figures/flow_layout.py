"""The geometry of a flow chart. Stage `s` stands at x = `s`; y runs from 0 at the top to 1."""

from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.figures.chart import Flow
from topiclab.figures.formats import shortened
from topiclab.figures.layout import LETTER_WIDTH, LINE_HEIGHT, PLOT_WIDTH, plot_height
from topiclab.figures.palette import NEUTRAL

BLOCK_WIDTH = 0.07
_GAPS = 0.2


@dataclass(frozen=True)
class Block:
    """`label` is shortened to the room before the next stage, and empty where it would collide."""

    left: float
    top: float
    bottom: float
    colour: str
    label: str


@dataclass(frozen=True, eq=False)
class Ribbon:
    """A closed outline."""

    x: Floats
    y: Floats
    colour: str


def flow_blocks(chart: Flow) -> list[Block]:
    """A block for each node, in the same order."""
    stages = np.array([node.stage for node in chart.nodes], dtype=int)
    sizes = np.array([node.size for node in chart.nodes], dtype=float)
    counts, totals = np.bincount(stages, minlength=1), np.bincount(stages, sizes, minlength=1)
    gap, scale = _GAPS / max(counts.max(), 8), (1 - _GAPS) / (totals.max() or 1)
    tops = (1 - totals * scale - gap * (counts - 1)) / 2
    labelled = np.full(len(counts), -1.0)
    room = int(1.1 * PLOT_WIDTH / max(len(chart.stages), 1) / LETTER_WIDTH)
    blocks = []
    for node in chart.nodes:
        top = float(tops[node.stage])
        bottom = top + node.size * scale
        tops[node.stage] = bottom + gap
        middle, label = (top + bottom) / 2, ""
        if (middle - labelled[node.stage]) * plot_height(chart) >= LINE_HEIGHT - 2:
            labelled[node.stage], label = middle, shortened(node.label, max(room, 4))
        blocks.append(Block(node.stage, top, bottom, node.colour or NEUTRAL, label))
    return blocks


def flow_ribbons(chart: Flow, blocks: list[Block]) -> list[Ribbon]:
    """A ribbon for each link, stacked at both ends so that those of one block do not cross."""
    leaving = [block.top for block in blocks]
    arriving = list(leaving)
    along = np.linspace(0, 1, 17)
    eased = along**2 * (3 - 2 * along)
    ribbons = []
    for link in sorted(chart.links, key=lambda one: (one.source, one.target)):
        source, target = blocks[link.source], blocks[link.target]
        width = (source.bottom - source.top) * link.size / (chart.nodes[link.source].size or 1)
        start, end = leaving[link.source], arriving[link.target]
        leaving[link.source] += width
        arriving[link.target] += width
        x = source.left + BLOCK_WIDTH + along * (target.left - source.left - BLOCK_WIDTH)
        y = start + eased * (end - start)
        ribbons.append(Ribbon(np.r_[x, x[::-1]], np.r_[y, y[::-1] + width], target.colour))
    return ribbons
