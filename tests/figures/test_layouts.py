from itertools import combinations, pairwise

import numpy as np
import pytest

from topiclab.figures import layout
from topiclab.figures.chart import Lines, Mark
from topiclab.figures.chart_table import table
from topiclab.figures.flow_layout import flow_blocks, flow_ribbons
from topiclab.figures.formats import text_width
from topiclab.figures.label_layout import place_labels, scatter_limits


@pytest.mark.parametrize("size", [(640, 480), (1000, 300)])
@pytest.mark.parametrize("name", ["words", "map"])
def test_scatter_labels_stay_inside_and_apart(charts, name, size):
    (left, right), (bottom, top) = scatter_limits(charts[name])
    boxes = []
    for label in place_labels(charts[name], size):
        x = (label.x - left) / (right - left) * size[0] + label.right
        y = (label.y - bottom) / (top - bottom) * size[1] + label.up
        wide = max(map(text_width, label.lines)) * layout.LETTER_WIDTH
        boxes.append(
            (np.array([x, y]), np.array([wide, len(label.lines) * layout.LINE_HEIGHT]) / 2)
        )
    assert len(boxes) >= {"words": 30, "map": 8}[name]
    assert all((half <= centre).all() and (centre + half <= size).all() for centre, half in boxes)
    assert all((abs(a - b) >= p + q).any() for (a, p), (b, q) in combinations(boxes, 2))


def test_crowded_rows_are_labelled_every_few():
    ticks = layout.row_ticks([f"document {n}" for n in range(2000)], 1600)
    assert min(np.diff(ticks.positions)) * 1600 / 2000 >= layout.LINE_HEIGHT
    assert ticks.labels == [[f"document {n}"] for n in ticks.positions]


def test_a_band_breaks_at_a_gap(charts):
    assert [len(x) for x, _, _ in layout.band_runs(charts["dates"].lines[0])] == [5, 6]


def test_labels_of_near_marks_go_on_different_rows(charts):
    marks = [Mark("Sensible range", 8, 14), Mark("Suggested", 10), Mark("Yours", 20)]
    chart = Lines(title="", how_to_read="", lines=charts["curve"].lines)
    assert layout.mark_rows(chart, marks) == [0, 1, 0]


def test_flow_blocks_are_in_proportion_and_their_ribbons_fill_them(charts):
    chart = charts["flow"]
    blocks = flow_blocks(chart)
    heights = np.array([block.bottom - block.top for block in blocks])
    assert heights / heights[0] * 9 == pytest.approx([node.size for node in chart.nodes])
    assert all(above.bottom < below.top for above, below in pairwise(blocks[3:]))
    first, second = flow_ribbons(chart, blocks)[:2]
    starts = [first.y[0], first.y[-1], second.y[-1]]
    assert starts == pytest.approx([blocks[0].top, second.y[0], blocks[0].bottom])


def test_a_charts_table_holds_what_it_draws(charts):
    intervals, lines, heat = (table(charts[name]) for name in ("intervals", "dates", "heat"))
    series = charts["intervals"].series[0]
    assert intervals.iloc[:, 0].tolist() == charts["intervals"].categories
    np.testing.assert_equal(
        intervals.iloc[:, 1:].to_numpy().T, [series.values, series.low, series.high]
    )
    np.testing.assert_equal(lines["Share of words"][:12].to_numpy(), charts["dates"].lines[0].y)
    assert list(heat.columns[1:]) == charts["heat"].columns
    np.testing.assert_equal(heat.iloc[:, 1:].to_numpy(), charts["heat"].values)
    assert table(charts["flow"]).iloc[0].tolist()[::2] == ["1 topic", "2 topics", 6]
