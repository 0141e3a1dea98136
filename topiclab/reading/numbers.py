"""Numbers as people write them. The decimal mark is settled from the whole column."""

import numpy as np
import pandas as pd

from topiclab.core.arrays import Floats, Ints

# Not \d, which also matches the digits of other scripts, and Arrow cannot convert those.
_WITH_POINT = (
    r"[-+]?(?:(?:[0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
)
_WITH_COMMA = r"[-+]?(?:[0-9]+|[0-9]{1,3}(?:\.[0-9]{3})+)(?:,[0-9]+)?"


def parse_numbers(values: pd.Series, counts: Ints) -> Floats:
    """Each of a column's distinct values as a number; NaN where it is none.

    `counts` says how many rows hold each value. The mark is a comma if that makes more rows
    numbers than a point does.
    """
    written, digits = values.str.fullmatch(_WITH_POINT).to_numpy(bool), values
    if not written.all():
        with_comma = values.str.fullmatch(_WITH_COMMA).to_numpy(bool)
        if counts[with_comma].sum() > counts[written].sum():
            written, digits = with_comma, values.str.replace(".", "").str.replace(",", ".")
    numbers = np.full(len(values), np.nan)
    numbers[written] = digits[written].str.replace(",", "").astype("float64[pyarrow]")
    return numbers
