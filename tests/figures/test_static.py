import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from topiclab.figures import chart as c
from topiclab.figures.chart_table import table
from topiclab.figures.interactive import plotly_spec
from topiclab.figures.palette import channels
from topiclab.figures.static import image


def test_every_chart_is_an_svg_with_literal_text_and_real_letters(chart):
    svg = image(chart, "svg").decode()
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert "<!-- Paid $5, then $10 -->" in svg
    assert "LastResort" not in svg


def test_a_png_is_fit_for_print_and_its_bars_are_in_proportion(charts):
    picture = Image.open(io.BytesIO(image(charts["bars"], "png")))
    assert picture.width > 2000
    assert picture.info["dpi"][0] == pytest.approx(300, abs=0.1)
    pixels, series = np.asarray(picture.convert("RGB")), charts["bars"].series[0]
    lengths = [
        (pixels == np.rint(255 * channels(one))).all(2).sum(1).max() for one in series.colour
    ]
    assert np.divide(lengths, lengths[0]) == pytest.approx(series.values / 0.3, abs=0.01)


def test_a_chosen_size_is_kept(charts):
    png = image(charts["heat"], "png", captioned=False, size=(10, 4), dpi=50)
    assert Image.open(io.BytesIO(png)).size == (500, 200)


def test_visitors_who_draw_at_once_each_get_their_own_chart(charts):
    own = [replace(charts["flow"], title=title) for title in ("apples", "经济", "किताब", "pears")]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda chart: image(chart, "svg"), own))
    assert together == [image(chart, "svg") for chart in own]
    assert len(set(together)) == 4


def test_pyplot_is_never_loaded():
    modules = "topiclab.figures.static, topiclab.figures.clouds"
    code = f"import sys, {modules}; sys.exit('matplotlib.pyplot' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


WORDS = {"title": "Nothing", "how_to_read": ""}
ONE_DAY = np.array(["2024-01-01"], dtype="datetime64[D]")


@pytest.mark.parametrize(
    ("bare", "rows"),
    [
        (c.Bars(categories=[], series=[c.Series("", [])], show_values=True, **WORDS), 0),
        (c.Intervals(categories=["a"], series=[c.Series("", [np.nan])], **WORDS), 1),
        (c.Lines(lines=[], marks=[c.Mark("here", 3)], **WORDS), 0),
        (c.Lines(lines=[c.Line("", ONE_DAY, [1])], volume=c.Line("", ONE_DAY, [5]), **WORDS), 2),
        (c.Scatter(series=[c.Points("", [1], [1], labels=["😀 বাংলা"])], **WORDS), 1),
        (c.HeatMap(rows=["a"], columns=["b"], values=np.full((1, 1), np.nan), **WORDS), 1),
        (c.Flow(stages=["1"], nodes=[c.Node(0, "a", 0)], links=[], **WORDS), 0),
    ],
)
def test_a_chart_with_next_to_no_data_is_still_drawn(bare, rows):
    assert "<!-- Nothing -->" in image(bare, "svg").decode()
    assert plotly_spec(bare)["layout"]["height"] > 70
    assert len(table(bare)) == rows
