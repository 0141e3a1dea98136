"""A comparison or a timeline as tables, one row for each topic in each group or contrast."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.timeline import Timeline
from topiclab.core.result import Result


def share_table(result: Result, comparison: Comparison) -> pd.DataFrame:
    """Shares with their 95% intervals. A period without documents has no rows."""
    shares, labels = comparison.shares, comparison.grouping.labels
    about = {
        "period" if isinstance(comparison, Timeline) else "group": labels,
        "documents": comparison.sums.counts,
        "thin": comparison.thin,
    }
    table = _long(result, about, {"share": shares.value, "low": shares.low, "high": shares.high})
    return table[table["documents"] > 0].reset_index(drop=True)


def difference_table(
    result: Result, comparison: Comparison, contrast: int | None = None
) -> pd.DataFrame:
    """One contrast's differences or all of them, with intervals and p-values corrected for all."""
    rows = list(range(len(comparison.contrasts))) if contrast is None else [contrast]
    differences = comparison.differences
    first, second = (comparison.sums.joined(side[rows]).means for side in comparison.sides)
    about = {
        "first": [comparison.contrasts[row].first.name for row in rows],
        "second": [comparison.contrasts[row].second.name for row in rows],
    }
    cells = {
        "first_share": first,
        "second_share": second,
        "difference": differences.value[rows],
        "low": differences.low[rows],
        "high": differences.high[rows],
        "p_corrected": comparison.p_values(rows),
        "clear": differences.clear[rows],
    }
    return _long(result, about, cells)


def _long(
    result: Result,
    about: Mapping[str, Any],
    cells: Mapping[str, np.ndarray],
) -> pd.DataFrame:
    """`about` describes the rows of the arrays in `cells`, whose columns are the topics."""
    rows, topics = next(iter(cells.values())).shape
    return pd.DataFrame(
        {
            "topic": np.repeat([topic.number for topic in result.topics], rows),
            "name": np.repeat([topic.name for topic in result.topics], rows),
            **{name: np.tile(values, topics) for name, values in about.items()},
            **{name: values.T.ravel() for name, values in cells.items()},
        }
    )
