"""Shares and names as they read in a sentence."""

from topiclab.figures.chart import Axis
from topiclab.figures.formats import formatted


def percent(fraction: float) -> str:
    return formatted(fraction, Axis(format="percent"))


def in_quotes(name: str) -> str:
    return f"“{name}”"
