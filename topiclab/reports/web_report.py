"""The report as one HTML file that needs no network."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files

from markupsafe import Markup
from plotly.io.json import to_json_plotly

from topiclab.core.prose import counted
from topiclab.figures.chart import Chart, Scatter
from topiclab.figures.interactive import plotly_spec
from topiclab.reports.outline import Excerpt, Outline, Portrait
from topiclab.reports.portraits import EXCERPT_CHARACTERS
from topiclab.reports.theme import rendered


def web_report(outline: Outline, excerpts: Sequence[Excerpt], topic_map: str = "") -> str:
    """`topic_map` is a whole HTML page, such as pyLDAvis's, to show in a frame."""
    script = files("plotly").joinpath("package_data", "plotly.min.js").read_text("utf-8")
    portraits = [section for section in outline.sections if isinstance(section, Portrait)]
    return rendered(
        "web/report.html",
        outline=outline,
        excerpts=excerpts,
        excerpt_topics={excerpt.topic: excerpt.label for excerpt in excerpts},
        topic_map=topic_map,
        contents=_texts_held(sum(len(portrait.quotes) for portrait in portraits), len(excerpts)),
        plotly=Markup(script),
        spec=_spec,
        data_url=data_url,
    )


def _texts_held(quotes: int, documents: int) -> str:
    starts = f"{counted(documents, 'excerpt')} from top documents"
    starts += f" (up to {EXCERPT_CHARACTERS:,} characters each)"
    held = [counted(quotes, "quote")] * bool(quotes) + [starts] * bool(documents)
    if not held:
        return "This file contains no quotes and no documents, only words and numbers about them."
    return f"Of the original texts, this file contains {' and '.join(held)}, and nothing else."


def data_url(content: bytes, kind: str = "image/png") -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _spec(chart: Chart) -> str:
    if isinstance(chart, Scatter):
        # A map's tooltips quote its documents, which the report promises not to hold.
        chart = replace(chart, series=[replace(points, hover=()) for points in chart.series])
    return to_json_plotly(plotly_spec(chart))
