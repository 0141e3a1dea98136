import json
from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import plotly.io
import pytest

from topiclab.figures.interactive import ReadyFigure, plotly_spec
from topiclab.figures.palette import DARK, contrast


def marks(spec):
    return [trace for trace in spec["data"] if "customdata" in trace]


@pytest.mark.parametrize("selectable", [False, True])
def test_plotly_accepts_every_property_and_users_text_is_no_markup(chart, selectable):
    spec = plotly_spec(chart, selectable=selectable)
    assert len(go.Figure(spec).data) == len(spec["data"])
    sent = json.loads(
        plotly.io.to_json(ReadyFigure(spec), validate=False), parse_constant=pytest.fail
    )
    assert len(sent["data"]) == len(spec["data"])
    assert "$" not in str(sent)
    assert "<b>now" not in str(sent)


def test_equal_names_keep_their_own_bars(charts):
    spec = plotly_spec(charts["bars"])
    assert spec["data"][0]["x"] == pytest.approx(charts["bars"].series[0].values)
    assert spec["data"][0]["y"] == spec["layout"]["yaxis"]["tickvals"] == list(range(8))
    names = spec["layout"]["yaxis"]["ticktext"]
    assert names[0] == "paid &#36;5, then &#36;10 &lt;b&gt;now&lt;/b&gt;"
    assert names[-2:] == ["_2020", "_2020"]


def test_a_gap_is_not_drawn_as_zero_and_thin_points_are_hollow(charts):
    line = marks(plotly_spec(charts["dates"]))[0]
    assert np.isnan(line["y"][5])
    assert line["marker"]["symbol"][:3] == ["circle-open", "circle-open", "circle"]
    assert line["x"][0] == "2024-01-01T00:00:00"


def test_a_mark_carries_its_series_point_and_id(charts):
    assert marks(plotly_spec(charts["map"]))[2]["customdata"][7] == [2, 7, 107]
    cells = marks(plotly_spec(charts["heat"], selectable=True))[0]
    assert [[y, x, x] for x, y in zip(cells["x"], cells["y"], strict=True)] == cells["customdata"]


def test_a_diverging_scale_is_centred_on_zero(charts):
    cells = plotly_spec(charts["heat"])["data"][0]
    assert -cells["zmin"] == cells["zmax"] == np.nanmax(np.abs(charts["heat"].values))
    assert cells["text"][0][1].endswith("%*")


def test_a_dark_figure_has_light_tooltips(charts):
    assert (
        plotly_spec(charts["bars"], dark=True)["layout"]["hoverlabel"]["font"]["color"] == DARK.text
    )


def test_a_dark_line_shows_on_the_dark_background(charts):
    line = replace(charts["curve"].lines[0], colour="#980000")
    chart = replace(charts["curve"], lines=[line])
    light, dark = (plotly_spec(chart, dark)["data"][-1]["line"]["color"] for dark in (False, True))
    assert light == "#980000"
    assert contrast(dark, DARK.background) >= 3.5
