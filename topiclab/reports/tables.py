"""The user's rows with their topics, and the list of topics."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints
from topiclab.core.prepared import Exclusion
from topiclab.core.progress import Progress, silent
from topiclab.core.result import EXCLUDED, NO_CLEAR_TOPIC, Result
from topiclab.figures.topics import NO_CLEAR_TOPIC_NAME
from topiclab.reports.csv_file import write_csv

# Rounding errors add up along a row: with nine decimals a thousand shares stay within 1e-6 of 1.
_DECIMALS = 9
_PART_CELLS = 1_000_000


def documents_table(result: Result, rows: slice | Ints = slice(None)) -> pd.DataFrame:
    """The user's columns, then each document's main topic, its reason for exclusion and shares.

    Once a topic is set aside, `topic_0` holds the share of "no clear topic", so rows sum to 1.
    """
    table = result.corpus.table.iloc[rows].reset_index(drop=True)
    main = result.main_topic[rows]
    excluded = main == EXCLUDED
    names = {topic.number: topic.name for topic in result.topics}
    every_name = names | {NO_CLEAR_TOPIC: NO_CLEAR_TOPIC_NAME}
    shares = result.document_topic[rows].astype(np.float64)
    if result.set_aside:
        names = every_name
        rest = np.full(len(main), np.nan) if result.signed else (1 - shares.sum(axis=1)).clip(0)
        shares = np.column_stack([shares, rest])
    shares = shares.round(_DECIMALS)
    shares[excluded] = np.nan
    position = pd.Index(list(names)).get_indexer(main)
    reasons = {int(exclusion): exclusion.reason for exclusion in Exclusion}
    added = {
        "topic": pd.Series(main, dtype="Int64").mask(excluded),
        "topic_name": _looked_up(main, every_name),
        "topic_share": np.where(position < 0, np.nan, shares[np.arange(len(main)), position]),
        "excluded": _looked_up(result.exclusions[rows], reasons),
        **{f"topic_{number}": column for number, column in zip(names, shares.T, strict=True)},
    }
    free = {_free_name(name, table.columns): cells for name, cells in added.items()}
    return pd.concat([table, pd.DataFrame(free)], axis=1)


def counted_documents_table(result: Result, rows: slice) -> pd.DataFrame:
    """With each document's number of terms, its weight in the topics' shares of the text."""
    table = documents_table(result, rows)
    return table.assign(**{_free_name("terms_counted", table.columns): result.lengths[rows]})


def row_slices(result: Result, progress: Progress = silent) -> Iterator[slice]:
    """The documents a few rows at a time, so that memory does not grow with the corpus."""
    total = len(result.corpus)
    size = max(1, _PART_CELLS // (result.corpus.table.shape[1] + len(result.topics)))
    for start in range(0, total, size):
        progress(start / total, "Writing your rows")
        yield slice(start, start + size)


def topics_table(result: Result, stability: Mapping[int, float] | None = None) -> pd.DataFrame:
    """`stability` gives, by topic number, the fraction of resamples in which it was found."""
    topics = result.topics
    return pd.DataFrame(
        {
            "topic": [topic.number for topic in topics],
            "name": [topic.name for topic in topics],
            "share": np.round([topic.share for topic in topics], _DECIMALS),
            "words": [", ".join(topic.words) for topic in topics],
            "stability": [float((stability or {}).get(topic.number, np.nan)) for topic in topics],
        }
    )


def write_documents(result: Result, path: Path, progress: Progress = silent) -> None:
    write_csv((documents_table(result, rows) for rows in row_slices(result, progress)), path)


def write_topics(result: Result, path: Path, stability: Mapping[int, float] | None = None) -> None:
    write_csv([topics_table(result, stability)], path)


def _looked_up(codes: np.ndarray, texts: Mapping[int, str]) -> pd.Series:
    """The text of each code, and "" for a code that has none."""
    choices = pd.array([*texts.values(), ""], dtype="str")
    return pd.Series(choices[pd.Index(list(texts)).get_indexer(codes)])


def _free_name(name: str, taken: pd.Index) -> str:
    while name in taken:
        name = f"topiclab_{name}"
    return name
