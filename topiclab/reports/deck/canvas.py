"""An empty native chart in the deck's look, and the parts that python-pptx has no call for."""

import copy
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from pptx.chart.data import CategoryChartData, XyChartData
from pptx.dml.color import RGBColor
from pptx.enum.chart import XL_CHART_TYPE, XL_LEGEND_POSITION, XL_TICK_LABEL_POSITION, XL_TICK_MARK
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.slide import Slide
from pptx.util import Pt
from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from topiclab.figures.chart import Axis, Numbers
from topiclab.figures.palette import NEUTRAL
from topiclab.reports.deck.design import Design
from topiclab.reports.deck.layouts import Box
from topiclab.reports.lettering import cut_to, em_width, embedded
from topiclab.reports.theme import rendered

# Leaves room for the taller lines of Chinese and Arabic.
ROW_LEADING = 1.5
_LEGEND_PART = 0.3
_LEGEND_KEY = 4


class _TextStaysText:
    """python-pptx would store a label such as "=1+1" in the chart's workbook as a formula."""

    _workbook_writer: Any

    @property
    def xlsx_blob(self) -> bytes:
        file = io.BytesIO()
        with Workbook(file, {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            sheet.add_write_handler(str, Worksheet.write_string)
            self._workbook_writer._populate_worksheet(book, sheet)
        return file.getvalue()


class CategoryData(_TextStaysText, CategoryChartData):
    pass


class _PointData(_TextStaysText, XyChartData):
    pass


@dataclass(frozen=True)
class Canvas:
    """The place of one chart on a slide."""

    slide: Slide
    box: Box
    design: Design
    largest: float = math.inf

    @property
    def size(self) -> float:
        """The font size of labels."""
        return min(round(12 * self.design.scale), self.largest)

    def for_rows(self, rows: float) -> "Canvas":
        """With labels small enough for this many rows, in any script."""
        return replace(self, largest=max(int(2 * self.box.height / rows / ROW_LEADING) / 2, 6))

    def label(self, text: str, width: float) -> str:
        return embedded(cut_to(text, width / self.size / self.design.spread))

    def width_of(self, labels: list[str]) -> float:
        return max(map(em_width, labels), default=0) * self.size * self.design.spread

    def legend(self, names: list[str]) -> tuple[list[str], float]:
        """The names as a legend on the right has room for them, and that legend's width."""
        labels = [self.label(name, _LEGEND_PART * self.box.width - 30) for name in names]
        return labels, self.width_of(labels) + _LEGEND_KEY * self.size

    def add_chart(self, kind: XL_CHART_TYPE, data: Any, margins: tuple[float, ...]) -> Any:
        """A chart whose plot leaves these margins: left, top, right and bottom, in points.

        The plot is placed by hand so that every program sets the labels the same way.
        """
        shapes: Any = self.slide.shapes
        frame = shapes.add_chart(kind, *self.box.lengths(), data)
        chart = frame.chart
        chart.has_title = chart.has_legend = False
        chart.font.size = Pt(self.size)
        self.ink(chart.font)
        left, top, right, bottom = margins
        width, height = self.box.width, self.box.height
        plot = (left / width, top / height, 1 - (left + right) / width, 1 - (top + bottom) / height)
        area = chart._chartSpace.chart.plotArea
        for layout in area.findall(qn("c:layout")):
            area.remove(layout)
        area.insert(0, parse_xml(rendered("deck/plot_area.xml", plot=plot)))
        # python-pptx writes negative ids, which the standard does not allow.
        for axis_id in area.xpath(".//c:axId | .//c:crossAx"):
            axis_id.set("val", axis_id.get("val").lstrip("-"))
        return frame

    def ink(self, font: Any) -> None:
        font.fill.solid()
        font._rPr.find(qn("a:solidFill")).append(copy.deepcopy(self.design.ink))

    def show_legend(self, chart: Any, position: XL_LEGEND_POSITION) -> None:
        chart.has_legend = True
        chart.legend.position, chart.legend.include_in_layout = position, False

    def style_axis(self, native: Any, title: str, grid: bool = False) -> None:
        native.major_tick_mark = native.minor_tick_mark = XL_TICK_MARK.NONE
        native.tick_label_position = XL_TICK_LABEL_POSITION.LOW
        native.has_major_gridlines = grid
        if grid:
            paint(native.major_gridlines.format.line.fill, NEUTRAL, 0.25)
            native.format.line.fill.background()
        else:
            paint(native.format.line.fill, NEUTRAL, 0.6)
        native.has_title = bool(title)
        if title:
            run = native.axis_title.text_frame.paragraphs[0].add_run()
            run.text = self.label(title, 0.9 * self.box.height * (1 if grid else 2))
            run.font.size, run.font.bold = Pt(self.size - 1), False
            self.ink(run.font)

    def scale_axis(self, native: Any, axis: Axis, low: float, high: float) -> None:
        native.minimum_scale, native.maximum_scale = axis_ends(axis, low, high)
        step = _round_step(np.ptp(axis.limits or (low, high)), axis)
        native.major_unit = step
        native.tick_labels.number_format = number_format(axis, step)
        native.tick_labels.number_format_is_linked = False
        native.visible = not axis.hidden


def axis_ends(axis: Axis, low: float, high: float) -> tuple[float, float]:
    """The axis's limits, or else `low` and `high`, widened to round numbers if they are shown."""
    low, high = axis.limits or (low, high)
    step = _round_step(high - low, axis)
    if not axis.hidden:
        low, high = step * math.floor(low / step + 1e-9), step * math.ceil(high / step - 1e-9)
    return low, max(high, low + step)


def point_data(series: Sequence[tuple[str, Numbers, Numbers]]) -> Any:
    """Named series of x and y.

    LibreOffice drops every series before the longest, so the first is padded with empty cells.
    """
    data = _PointData()
    longest = max(len(x) for _, x, _ in series)
    for position, (name, x, y) in enumerate(series):
        added = data.add_series(name)
        padding = [(None, None)] * (0 if position else longest - len(x))
        for point in [*zip(cells(x), cells(y), strict=True), *padding]:
            added.add_data_point(*point)
    return data


def cells(values: Numbers) -> list[float | None]:
    return [float(f"{value:.6g}") if math.isfinite(value) else None for value in values]


def extent(*parts: Any) -> tuple[float, float]:
    values = np.concatenate([[], *(part for part in parts if part is not None)])
    values = values[np.isfinite(values)]
    return (float(values.min()), float(values.max())) if len(values) else (0.0, 1.0)


def number_format(axis: Axis, step: float) -> str:
    """Excel's format with enough decimals to tell values `step` apart."""
    percent = axis.format == "percent"
    decimals = max(0, -math.floor(math.log10(step * (100 if percent else 1)) + 1e-9))
    fraction = "." + "0" * decimals if decimals and axis.format != "integer" else ""
    return f"#,##0{fraction}{'%' if percent else ''}"


def paint(fill: Any, colour: str, opacity: float = 1.0) -> None:
    fill.solid()
    fill.fore_color.rgb = RGBColor.from_string(colour[1:])
    if opacity < 1:
        element = fill.fore_color._color._xClr
        element.append(element.makeelement(qn("a:alpha"), {"val": str(round(opacity * 1e5))}))


def add_error_bars(
    series: Any,
    values: Numbers,
    low: Numbers,
    high: Numbers,
    colour: str,
    opacity: float = 1.0,
    width: float = 1.25,
) -> None:
    ends = {"plus": np.subtract(high, values), "minus": np.subtract(values, low)}
    element = series._element
    following = element.xpath("c:cat | c:val | c:xVal")[0]
    xml = rendered(
        "deck/error_bars.xml",
        ends={side: cells(np.nan_to_num(lengths)) for side, lengths in ends.items()},
        in_bars=element.getparent().tag == qn("c:barChart"),
        colour=colour,
        opacity=opacity,
        width=Pt(width),
    )
    following.addprevious(parse_xml(xml))


def _round_step(span: float, axis: Axis) -> float:
    rough = max(span / 6, 1) if axis.format == "integer" else (span or 1) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
