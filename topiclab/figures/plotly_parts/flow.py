"""Blocks joined by ribbons."""

from topiclab.figures.chart import Flow
from topiclab.figures.flow_layout import BLOCK_WIDTH, flow_blocks, flow_ribbons
from topiclab.figures.palette import translucent
from topiclab.figures.plotly_parts import common
from topiclab.figures.plotly_parts.common import Drawing, Spec


def draw_flow(chart: Flow) -> Drawing:
    blocks = flow_blocks(chart)
    ribbons: dict[str, Spec] = {}
    for ribbon in flow_ribbons(chart, blocks):
        fill = {"fill": "toself", "fillcolor": translucent(ribbon.colour, 0.28)}
        empty = {"type": "scatter", "mode": "none", "hoverinfo": "skip", "x": [], "y": []}
        trace = ribbons.setdefault(ribbon.colour, empty | fill)
        trace["x"] += [*common.numbers(ribbon.x.round(4)), None]
        trace["y"] += [*common.numbers(ribbon.y.round(4)), None]
    bars = {
        "type": "bar",
        "x": [block.left + BLOCK_WIDTH / 2 for block in blocks],
        "base": [block.top for block in blocks],
        "y": [block.bottom - block.top for block in blocks],
        "width": BLOCK_WIDTH,
        "marker": {"color": [block.colour for block in blocks], "line": {"width": 0}},
        "customdata": [[node.stage, at, at] for at, node in enumerate(chart.nodes)],
        "hoverinfo": "text",
        "hovertext": [common.tooltip(chart.stages[one.stage], one.label) for one in chart.nodes],
    }
    labels = {
        "type": "scatter",
        "mode": "text",
        "x": [block.left + BLOCK_WIDTH * 1.3 for block in blocks],
        "y": [(block.top + block.bottom) / 2 for block in blocks],
        "text": [common.escaped(block.label) for block in blocks],
        "textposition": "middle right",
        "textfont": {"size": 11},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    stages = {
        "tickvals": [stage + BLOCK_WIDTH / 2 for stage in range(len(chart.stages))],
        "ticktext": [common.escaped(name) for name in chart.stages],
        "range": [-0.2, len(chart.stages)],
        "side": "top",
        "showgrid": False,
        "zeroline": False,
        "automargin": True,
    }
    down = {"visible": False, "range": [1, 0]}
    spec = {"xaxis": stages, "yaxis": down, "showlegend": False}
    return Drawing([*ribbons.values(), bars, labels], spec)
