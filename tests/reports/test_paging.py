import numpy as np

from topiclab.figures.chart import Bars, HeatMap, Series
from topiclab.reports.outline import Figure
from topiclab.reports.paging import chart_pages, paged

CAPTION = {"title": "Chart", "how_to_read": ""}


def test_long_bars_are_spread_evenly_over_slides_on_one_scale():
    names = [f"topic {n}" for n in range(41)]
    colours = [f"#0000{n:02}" for n in range(41)]
    chart = Bars(**CAPTION, categories=names, series=[Series("", np.arange(41.0), colours)])
    pages = paged(Figure(title="Sizes", chart=chart))
    assert [page.title for page in pages] == [f"Sizes ({n} of 3)" for n in (1, 2, 3)]
    assert [len(page.chart.categories) for page in pages] == [14, 14, 13]
    last = pages[2].chart
    assert (last.categories[0], last.series[0].values[0]) == ("topic 28", 28)
    assert last.series[0].colour[0] == "#000028"
    assert {page.chart.axis.limits for page in pages} == {(0, 44)}


def test_a_heat_map_is_cut_both_ways_and_loses_no_cell():
    values = np.arange(24.0).reshape(4, 6)
    chart = HeatMap(**CAPTION, rows=list("abcd"), columns=list("uvwxyz"), values=values)
    pages = chart_pages(chart, 2, 3)
    assert [("".join(page.rows), "".join(page.columns)) for page in pages] == [
        ("ab", "uvw"),
        ("cd", "uvw"),
        ("ab", "xyz"),
        ("cd", "xyz"),
    ]
    assert pages[3].values.tolist() == [[15, 16, 17], [21, 22, 23]]
    assert {page.scale.limits for page in pages} == {(0, 23)}
