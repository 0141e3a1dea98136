"""pyLDAvis as one page that works offline, with our topic numbers, names and colours."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from topiclab.analysis.ldavis import BALANCE_STEP, TopicMap
from topiclab.core.result import Result
from topiclab.figures.formats import shortened
from topiclab.figures.palette import theme, topic_colour

_PAGE = Path(__file__).with_name("ldavis_page")


@cache
def _parts() -> dict[str, str]:
    # The scripts are read from pyLDAvis's folder: importing it would load all of scikit-learn.
    package = find_spec("pyLDAvis")
    assert package is not None and package.origin is not None
    shipped = Path(package.origin).with_name("js")
    files = {
        "d3": shipped / "d3.v5.min.js",
        "ldavis": shipped / "ldavis.v3.0.0.js",
        "page": _PAGE / "page.html",
        "style": _PAGE / "page.css",
        "script": _PAGE / "page.js",
    }
    return {name: path.read_text(encoding="utf-8") for name, path in files.items()}


def ldavis_data(result: Result, topic_map: TopicMap) -> dict[str, Any]:
    """What pyLDAvis's script reads. It needs topics 1 to k, so these are positions, not numbers."""
    terms = np.array([result.vocabulary[term] for term in topic_map.terms], dtype=object)
    uses, salient, relevant = topic_map.uses, topic_map.salient, topic_map.relevant
    totals = uses.sum(axis=0)
    positions = list(range(1, len(result.topics) + 1))
    ranks = np.arange(len(salient), 0, -1)
    used_term, using_topic = np.nonzero(uses.T >= 0.5)
    return {
        "mdsDat": {
            "x": topic_map.positions[:, 0].tolist(),
            "y": topic_map.positions[:, 1].tolist(),
            "topics": positions,
            "Freq": [100 * topic.share for topic in result.topics],
        },
        "tinfo": {
            "Term": terms[np.r_[salient, relevant]].tolist(),
            "Freq": np.r_[totals[salient], uses[topic_map.topics, relevant]].round(2).tolist(),
            "Total": totals[np.r_[salient, relevant]].round(2).tolist(),
            "Category": ["Default"] * len(salient) + [f"Topic{at + 1}" for at in topic_map.topics],
            "logprob": np.r_[ranks, topic_map.log_weight].round(6).tolist(),
            "loglift": np.r_[ranks, topic_map.log_lift].round(6).tolist(),
        },
        "token.table": {
            "Term": terms[used_term].tolist(),
            "Topic": (using_topic + 1).tolist(),
            "Freq": (uses[using_topic, used_term] / totals[used_term]).round(4).tolist(),
        },
        "R": len(salient),
        "lambda.step": BALANCE_STEP,
        "plot.opts": {"xlab": "", "ylab": ""},
        "topic.order": positions,
    }


def _script_value(value: object) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(value, allow_nan=False, separators=(",", ":")).replace("<", "\\u003c")


def ldavis_html(result: Result, topic_map: TopicMap, dark: bool = False) -> str:
    topics = [
        {
            "number": topic.number,
            "label": topic.label,
            "short": [shortened(topic.label, 26), shortened(topic.label.partition(",")[0], 14)],
            "colour": topic_colour(topic.number),
        }
        for topic in result.topics
    ]
    colours = theme(dark)
    return Template(_parts()["page"]).substitute(
        _parts(),
        data=_script_value(ldavis_data(result, topic_map)),
        topics=_script_value(topics),
        scheme="dark" if dark else "light",
        background=colours.background,
        text=colours.text,
        faint_text=colours.faint_text,
    )
