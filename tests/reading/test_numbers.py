import numpy as np
import pandas as pd
import pytest

from topiclab.reading.numbers import parse_numbers


@pytest.mark.parametrize(
    ("values", "counts", "numbers"),
    [
        (["1,200", "-.5", "+2e3", ""], [1, 1, 1, 1], [1200, -0.5, 2000, np.nan]),
        (["1.200", "2,5", "3.25"], [1, 5, 1], [1200, 2.5, np.nan]),
        (["1.200", "2,5", "3.25"], [1, 1, 5], [1.2, np.nan, 3.25]),
        (["3", "٣"], [99, 1], [3, np.nan]),
    ],
)
def test_the_decimal_mark_is_the_one_that_most_rows_bear_out(values, counts, numbers):
    found = parse_numbers(pd.Series(values, dtype="str"), np.array(counts))
    np.testing.assert_array_equal(found, numbers)
