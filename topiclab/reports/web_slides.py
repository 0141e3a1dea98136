"""A section as slides for the screen, laid out like those of the PowerPoint file."""

from dataclasses import replace

from topiclab.figures.chart import Chart, Flow, HeatMap, Scatter
from topiclab.figures.layout import table_cells
from topiclab.figures.palette import LIGHT
from topiclab.reports.outline import Section
from topiclab.reports.paging import fits_a_table, needs_legend, paged
from topiclab.reports.theme import rendered
from topiclab.reports.web_report import data_url


def web_slides(section: Section, footer: str) -> list[str]:
    """HTML for each page of the section, to be styled by `slide_styles`."""
    tools = {"picture": _picture, "cells": _cells, "data_url": data_url}
    return [
        rendered("web/slide.html", section=page, footer=footer, **tools) for page in paged(section)
    ]


def slide_styles() -> str:
    return rendered("web/slide.css")


def _cells(chart: Chart) -> list[list[tuple[str, str, str]]]:
    """Those of a heat map that fits a table; any other chart is a picture."""
    return table_cells(chart, LIGHT) if isinstance(chart, HeatMap) and fits_a_table(chart) else []


def _picture(chart: Chart, width: float, height: float) -> str:
    """The chart at this size in inches, unless it is too crowded for anything but its own."""
    from topiclab.figures.static import image

    if isinstance(chart, Scatter):
        chart = replace(chart, legend=needs_legend(chart))
    crowded = isinstance(chart, Flow | HeatMap)
    return data_url(image(chart, "png", False, None if crowded else (width, height), dpi=220))
