"""Shows a chart with its title, how to read it, its downloads and "Add to slides"."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Literal

import streamlit as st
from plotly.graph_objects import Figure

from topiclab.core.ids import digest
from topiclab.figures.chart import Chart, Pick, Scatter
from topiclab.figures.chart_table import table
from topiclab.figures.interactive import ReadyFigure, plotly_spec
from topiclab.projects.project import Project
from topiclab.reports.csv_file import csv_bytes
from topiclab.ui.literal import literal

_SELECTING = ["lasso2d", "select2d"]
_ZOOMING = ["zoom2d", "pan2d", "resetScale2d"]


def is_dark() -> bool:
    return st.context.theme.type == "dark"


def show_heading(title: str, how_to_read: str) -> None:
    with st.container(gap=None):
        st.markdown(f"**{literal(title)}**")
        st.caption(literal(how_to_read))


def offer_download(
    label: str, build: Callable[[], bytes | str], title: str, suffix: str, key: str
) -> None:
    """A small button whose file is built only when it is clicked, and named after `title`."""
    name = "-".join(re.findall(r"\w+", title.lower()))[:60] or "chart"
    st.download_button(
        label,
        build,
        file_name=f"{name}.{suffix}",
        key=f"{key}-{suffix}",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
        size="small",
    )


@lru_cache(maxsize=4)
def _figure(chart: Chart, dark: bool, selectable: bool) -> Figure:
    """Text takes no colour here, so that it follows the app's theme without a rerun."""
    return ReadyFigure(plotly_spec(chart, dark, selectable))


def _image(draw: Callable[[], Chart], kind: Literal["png", "svg"]) -> bytes:
    from topiclab.figures.static import image

    return image(draw(), kind)


def _plot(chart: Chart, key: str, selectable: bool) -> tuple[Pick, ...]:
    show_heading(chart.title, chart.how_to_read)
    is_map = isinstance(chart, Scatter)
    tools = [_SELECTING * selectable + _ZOOMING]
    options: dict[str, Any] = {
        "key": key,
        "alt": chart.title,
        "config": {"displayModeBar": is_map, "displaylogo": False, "modeBarButtons": tools},
    }
    figure = _figure(chart, is_dark(), selectable)
    if not selectable:
        st.plotly_chart(figure, **options)
        return ()
    modes: Any = ("points", "box", "lasso") if is_map else "points"
    points = st.plotly_chart(figure, on_select="rerun", selection_mode=modes, **options)
    marks = (point.get("customdata") for point in points.selection.points)
    return tuple(Pick(*map(int, mark)) for mark in marks if mark)


def draw_chart(
    chart: Chart,
    key: str,
    selectable: bool = False,
    add: Callable[[], object] | None = None,
    fuller: Callable[[], Chart] | None = None,
) -> tuple[Pick, ...]:
    """Show a chart, and give what is picked in it.

    `add` is what "Add to slides" does, and `fuller` makes what is downloaded in the chart's place.
    """
    draw = fuller or (lambda: chart)
    with st.container(gap="xsmall"):
        picks = _plot(chart, key, selectable)
        with st.container(horizontal=True, horizontal_alignment="right"):
            offer_download("PNG", partial(_image, draw, "png"), chart.title, "png", key)
            offer_download("SVG", partial(_image, draw, "svg"), chart.title, "svg", key)
            offer_download("Data", lambda: csv_bytes(table(draw())), chart.title, "csv", key)
            icon = ":material/add_to_queue:"
            if add and st.button(
                "Add to slides", key=f"{key}-slide", type="tertiary", icon=icon, size="small"
            ):
                add()
                st.toast("Added to the slides on the Present screen.", icon=icon)
    return picks


def show_chart(
    project: Project,
    maker: Callable[..., Chart],
    /,
    *,
    key: str | None = None,
    selectable: bool = False,
    downloaded: dict[str, Any] | None = None,
    **params: Any,
) -> tuple[Pick, ...]:
    """Show a chart of the catalogue. A `selectable` one gives the marks that the user picked.

    `downloaded` holds the parameters that differ in its files.
    """

    def add() -> None:
        from topiclab.projects.story import add_chart

        add_chart(project, maker.__name__, params)

    key = key or f"chart-{maker.__name__}-{digest(params)}"
    fuller = partial(maker, project, **params | downloaded) if downloaded else None
    return draw_chart(maker(project, **params), key, selectable, add, fuller)
