"""Draws a chart with Plotly, for the screen and the HTML report."""

from math import ceil

import plotly.graph_objects as go

from topiclab.figures import layout
from topiclab.figures.chart import Bars, Chart, Flow, HeatMap, Intervals, Lines, Scatter
from topiclab.figures.formats import text_width
from topiclab.figures.palette import DARK, Theme, theme
from topiclab.figures.plotly_parts.categories import draw_bars, draw_intervals
from topiclab.figures.plotly_parts.common import Drawing, Spec
from topiclab.figures.plotly_parts.flow import draw_flow
from topiclab.figures.plotly_parts.heat_map import draw_heat_map
from topiclab.figures.plotly_parts.lines import draw_lines
from topiclab.figures.plotly_parts.scatter import draw_scatter

_CLEAR = "rgba(0,0,0,0)"


def _drawing(chart: Chart, colours: Theme, selectable: bool) -> Drawing:
    match chart:
        case Bars():
            return draw_bars(chart)
        case Intervals():
            return draw_intervals(chart)
        case Lines():
            return draw_lines(chart, colours == DARK)
        case Scatter():
            return draw_scatter(chart, colours)
        case HeatMap():
            return draw_heat_map(chart, colours, selectable)
        case Flow():
            return draw_flow(chart)


def _room_for_axis(axis: Spec) -> int:
    """The height that the x axis's labels and title take."""
    if not axis.get("visible", True):
        return 0
    labels = axis.get("ticktext") or [""]
    if axis.get("tickangle"):
        room = min(max(map(text_width, labels)), 26) * 5 + 20
    else:
        room = max(label.count("<br>") + 1 for label in labels) * layout.LINE_HEIGHT + 14
    return room + 28 * bool(axis.get("title", {}).get("text"))


def _legend(chart: Chart, drawing: Drawing) -> tuple[Spec, int]:
    """The legend, beside a plot of many series and above any other, and the height it adds."""
    if not drawing.layout["showlegend"]:
        return {}, 0
    names = [trace["name"] for trace in drawing.traces if "customdata" in trace]
    style = {"itemsizing": "constant", "traceorder": "normal", "font": {"size": 12}}
    if isinstance(chart, Scatter | Lines) and (len(names) > 3 or drawing.layout["annotations"]):
        return style, 0
    rows = ceil(sum(text_width(name) + 8 for name in names) / 80)
    return style | {"orientation": "h", "x": 0, "y": 1.01, "yanchor": "bottom"}, 10 + 20 * rows


def plotly_spec(chart: Chart, dark: bool = False, selectable: bool = False) -> Spec:
    """The figure as Plotly's `data` and `layout`, without the title. Text takes no colour."""
    colours = theme(dark)
    drawing = _drawing(chart, colours, selectable)
    legend, legend_height = _legend(chart, drawing)
    margin = {"l": 10, "r": 16, "t": 10 + legend_height, "b": 10} | drawing.layout.get("margin", {})
    around = margin["t"] + margin["b"] + _room_for_axis(drawing.layout["xaxis"])
    frame = {
        "template": {"layout": {"font": {"size": layout.FONT_SIZE}}},
        "height": layout.plot_height(chart) + around,
        "margin": margin,
        "legend": legend,
        "font": {"size": layout.FONT_SIZE},
        "paper_bgcolor": _CLEAR,
        "plot_bgcolor": _CLEAR,
        "hovermode": "closest",
        # With the lasso as its tool, Streamlit would ignore clicks on points.
        "dragmode": "zoom" if isinstance(chart, Scatter) else False,
        "hoverlabel": {
            "align": "left",
            "bgcolor": colours.background,
            "bordercolor": colours.faint_text,
            "font": {"color": colours.text},
        },
        "modebar": {"bgcolor": _CLEAR, "color": colours.faint_text, "activecolor": colours.text},
    }
    return {"data": drawing.traces, "layout": drawing.layout | frame}


class ReadyFigure(go.Figure):
    """A figure that only hands its spec on, and cannot be changed.

    Plotly's copying and checking of every value takes far longer than making the spec, so the
    check is left to the tests.
    """

    def __init__(self, spec: Spec) -> None:
        super().__init__(layout={"height": spec["layout"]["height"]})
        self._spec = spec

    def to_dict(self) -> Spec:
        return self._spec
