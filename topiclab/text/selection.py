"""Which rows are modelled: the row filter and the sample."""

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints, Mask
from topiclab.core.corpus import Corpus
from topiclab.core.errors import TopicLabError
from topiclab.core.prepared import Exclusion
from topiclab.core.settings.text import RowFilter, TextSettings
from topiclab.reading.dates import parse_dates
from topiclab.reading.numbers import parse_numbers

CHOICES = ("is", "is not")
RANGES = ("is at least", "is at most")


def row_exclusions(corpus: Corpus, settings: TextSettings) -> Ints:
    """For each row, the `Exclusion` that can be told without reading its words."""
    exclusions = np.zeros(len(corpus), np.int8)
    exclusions[((corpus.texts == "") | corpus.texts.str.isspace()).to_numpy()] = Exclusion.EMPTY
    for row_filter in settings.filters:
        exclusions[~passes(corpus, row_filter)] = Exclusion.FILTERED
    rows = np.flatnonzero(exclusions == Exclusion.NONE)
    if 0 < settings.sample_size < len(rows):
        rows = np.random.default_rng(0).permutation(rows)
        if settings.sample_by:
            # Each group's first row, then each one's second: a small group gives all it has.
            groups = _column(corpus, settings.sample_by).iloc[rows].reset_index(drop=True)
            rows = rows[np.argsort(groups.groupby(groups).cumcount().to_numpy(), kind="stable")]
        exclusions[rows[settings.sample_size :]] = Exclusion.NOT_SAMPLED
    return exclusions


def passes(corpus: Corpus, row_filter: RowFilter) -> Mask:
    """Which rows pass a filter. One without values lets every row through."""
    cells = _column(corpus, row_filter.column)
    values = [value.strip() for value in row_filter.values]
    if not values:
        return np.ones(len(corpus), bool)
    if row_filter.comparison in RANGES:
        measures, bound = _measured(corpus, row_filter.column, values[0])
        at_least = row_filter.comparison == "is at least"
        return np.asarray(measures >= bound if at_least else measures <= bound)
    if row_filter.comparison in CHOICES:
        found = cells.str.strip().isin(values).to_numpy()
    else:
        each = [cells.str.contains(value, case=False, regex=False) for value in values]
        found = np.any(each, axis=0)
    return np.asarray(found if row_filter.comparison in ("is", "contains") else ~found)


def _column(corpus: Corpus, name: str) -> pd.Series:
    if name not in corpus.table:
        raise TopicLabError(
            f"The row filter or sample uses the column “{name}”, which the data does not have: "
            "choose another column or remove the filter."
        )
    return corpus.table[name]


def _measured(corpus: Corpus, name: str, bound: str) -> tuple[np.ndarray, object]:
    """A column and a bound as numbers, or else as dates cut to the bound's precision."""
    cells = corpus.table[name]
    codes, distinct = pd.factorize(cells)
    numbers = parse_numbers(pd.Series(distinct).str.strip(), np.bincount(codes))[codes]
    try:
        if np.isfinite(numbers).sum() * 2 >= (cells != "").sum():
            return numbers, float(bound)
        date = np.datetime64(bound)
    except ValueError as error:
        raise TopicLabError(
            f"The column “{name}” cannot be compared with “{bound}”: give a number for a column "
            "of numbers, and a date such as 2024-03-31, 2024-03 or 2024 for one of dates."
        ) from error
    return parse_dates(cells, corpus.columns.day_first).astype(date.dtype), date
