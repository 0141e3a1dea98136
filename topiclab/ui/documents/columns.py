"""Cells and columns that the tables of documents and of sentences share."""

from collections.abc import Iterable
from typing import Any

import streamlit as st

from topiclab.core.result import Result
from topiclab.figures.documents import topic_labels
from topiclab.figures.formats import shortened
from topiclab.figures.palette import topic_colour

_EXCERPT = 240


def excerpt(text: str, start: int = 0) -> str:
    return shortened(text[start : start + 4 * _EXCERPT], _EXCERPT)


def topic_cells(result: Result, numbers: Iterable[int]) -> list[list[str]]:
    labels = topic_labels(result)
    return [[labels[number]] for number in numbers]


def topic_column(result: Result) -> Any:
    """Shows `topic_cells` as badges in the topics' colours."""
    labels = topic_labels(result)
    colours = [topic_colour(number) for number in labels]
    return st.column_config.MultiselectColumn(options=labels.values(), color=colours, width=200)


def share_column(signed: bool) -> Any:
    if signed:
        return st.column_config.NumberColumn("Weight", format="%.3f", width=80)
    return st.column_config.NumberColumn(format="percent", step=0.01, width=64)
