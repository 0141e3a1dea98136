"""One chart of each kind, with the names that are hardest to draw."""

import numpy as np
import pytest

from topiclab.figures import chart as c
from topiclab.figures.palette import MUTED, topic_colour

NAMES = [
    "paid $5, then $10 <b>now</b>",
    "a very long name that goes on about baggage, delays and the time spent waiting on hold",
    "经济 发展 市场",
    "الاقتصاد والسوق",
    "किताब पानी शिक्षा",
    "เงิน น้ำ ที่ดิน",
    "_2020",
    "_2020",
]


def every_kind() -> dict[str, c.Chart]:
    rng = np.random.default_rng(0)
    words = {"title": "Paid $5, then $10", "how_to_read": "Longer is more: $x^{2$ and <i>."}
    percent, colours = c.Axis("Share of words", "percent"), [topic_colour(n) for n in range(1, 9)]
    values = np.linspace(0.3, 0.02, 8)
    signed = values - 0.12
    days = np.datetime64("2024-01-01") + np.arange(12) * 30
    y = np.where(np.arange(12) == 5, np.nan, rng.uniform(0.1, 0.3, 12))
    ks, thin = np.arange(2, 22, 2), np.arange(8) > 5
    spread = c.Series("", signed, colours, signed - 0.03, signed + 0.05, hollow=thin)
    clusters = [rng.normal(rng.uniform(-6, 6, 2), 1, (30, 2)) for _ in NAMES]
    return {
        "bars": c.Bars(
            categories=NAMES,
            series=[c.Series("", values, colours)],
            axis=percent,
            show_values=True,
            **words,
        ),
        "stacked": c.Bars(
            categories=NAMES,
            series=[c.Series("All", values * 900, MUTED), c.Series("Topic", values**2 * 2000)],
            layout="stacked",
            **words,
        ),
        "grouped": c.Bars(
            categories=NAMES, series=[c.Series("A", signed), c.Series("B", values)], **words
        ),
        "histogram": c.Bars(
            categories=[f"{n}–{n + 9}" for n in range(0, 240, 10)],
            series=[c.Series("Documents", rng.integers(1, 90, 24))],
            axis=c.Axis("Documents", "integer"),
            category_title="Words",
            histogram=True,
            **words,
        ),
        "intervals": c.Intervals(
            categories=NAMES, series=[spread], axis=percent, reference=0, **words
        ),
        "dates": c.Lines(
            lines=[
                c.Line(NAMES[0], days, y, low=y - 0.03, high=y + 0.03, hollow=np.arange(12) < 2),
                c.Line(NAMES[6], days, y[::-1] / 2),
            ],
            y_axis=percent,
            volume=c.Line("Documents", days, rng.integers(0, 90, 12)),
            **words,
        ),
        "curve": c.Lines(
            lines=[c.Line("c_v", ks, np.sin(ks / 7), low=np.sin(ks / 7) - 0.1, high=ks * 0 + 1)],
            x_axis=c.Axis("Number of topics", "integer"),
            marks=[c.Mark("Sensible range", 8, 14), c.Mark("Suggested", 10)],
            **words,
        ),
        "map": c.Scatter(
            series=[
                c.Points(name, xy[:, 0], xy[:, 1], hover=[NAMES[0]] * 30, ids=np.arange(30) + 100)
                for name, xy in zip(NAMES, clusters, strict=True)
            ],
            labels=[c.Label(name, *xy.mean(0)) for name, xy in zip(NAMES, clusters, strict=True)],
            x_axis=c.Axis(hidden=True),
            y_axis=c.Axis(hidden=True),
            **words,
        ),
        "words": c.Scatter(
            series=[
                c.Points("", *rng.normal(size=(2, 90)), labels=[f"word{n}" for n in range(90)])
            ],
            x_axis=c.Axis(NAMES[0]),
            y_axis=c.Axis(NAMES[1]),
            **words,
        ),
        "heat": c.HeatMap(
            rows=NAMES,
            columns=NAMES,
            values=np.where(np.eye(8), np.nan, rng.normal(0, 0.1, (8, 8))),
            scale=percent,
            diverging=True,
            flagged=np.eye(8, k=1, dtype=bool),
            **words,
        ),
        "flow": c.Flow(
            stages=["1 topic", "2 topics", "3 topics"],
            nodes=[
                c.Node(stage, NAMES[at], size, colours[at])
                for at, (stage, size) in enumerate([(0, 9), (1, 6), (1, 3), (2, 4), (2, 2), (2, 3)])
            ],
            links=[
                c.Link(*link) for link in [(0, 1, 6), (0, 2, 3), (1, 3, 4), (1, 4, 2), (2, 5, 3)]
            ],
            **words,
        ),
    }


@pytest.fixture(scope="session")
def charts() -> dict[str, c.Chart]:
    return every_kind()


@pytest.fixture(params=list(every_kind()))
def chart(request: pytest.FixtureRequest, charts: dict[str, c.Chart]) -> c.Chart:
    return charts[request.param]
