import numpy as np
import pandas as pd
import pytest

from topiclab.analysis.grouping import MOST_GROUPS, group_by
from topiclab.core.errors import TopicLabError


def grouped(cells, included=None):
    included = np.ones(len(cells), bool) if included is None else np.array(included)
    return group_by(pd.Series(cells, name="kind", dtype="str"), included)


def test_values_are_trimmed_and_sorted_and_blanks_are_in_no_group():
    groups = grouped(["b", "NA", " b ", "", "C", "a", " "])
    assert groups.labels == ("a", "b", "C", "NA")
    assert groups.codes.tolist() == [1, 3, 1, -1, 2, 0, -1]


def test_a_value_that_only_excluded_documents_have_is_no_group():
    groups = grouped(["a", "b", "c", "a"], [True, False, True, False])
    assert (groups.labels, groups.codes.tolist()) == (("a", "c"), [0, -1, 1, -1])


@pytest.mark.parametrize(
    ("cells", "labels", "codes"),
    [
        (["1.0", "0.0", "1", "NA"], ("0", "1"), [1, 0, 1, -1]),
        (["10", "9", "-2"], ("-2", "9", "10"), [2, 1, 0]),
        (["1,5", "1.200,25", "2"], ("1.5", "2", "1200.25"), [0, 2, 1]),
        (["1,200", "950", "1,200.5"], ("950", "1200", "1200.5"), [1, 0, 2]),
        (["0.0001", "0.0002"], ("0.0001", "0.0002"), [0, 1]),
        (["1,2", "1,2,3", "+3"], ("+3", "1,2", "1,2,3"), [1, 2, 0]),
        (["+1", "5.", "1e3", ".5"], ("0.5", "1", "5", "1000"), [1, 2, 3, 0]),
        (["007", "7", "010"], ("007", "010", "7"), [0, 2, 1]),
        (["1.2.3", "1.10", "٣"], ("1.10", "1.2.3", "٣"), [1, 0, 2]),
    ],
)
def test_a_few_numbers_are_groups_in_their_own_order(cells, labels, codes):
    groups = grouped(cells)
    assert (groups.labels, groups.codes.tolist()) == (labels, codes)


def test_many_numbers_become_ranges_of_equal_size():
    groups = grouped([str(age) for age in range(79, 19, -1)])
    assert groups.labels[::5] == ("20 to 29", "70 to 79")
    assert np.bincount(groups.codes).tolist() == [10] * 6
    assert groups.span((0, 1)) == "20 to 39"


def test_a_number_that_most_rows_have_stays_in_one_range():
    assert grouped(["0"] * 500 + [str(n) for n in range(1, 31)]).labels == ("0", "1 to 30")


def test_the_rarest_of_too_many_values_share_one_group():
    groups = grouped([f"v{n:02}" for n in range(60) for _ in range(1 + (n >= 21))])
    assert groups.labels[:: MOST_GROUPS - 1] == ("v21", "(21 others)")
    assert (groups.codes == MOST_GROUPS - 1).sum() == 21


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["a", "a", ""], "fewer than two values"),
        (["", ""], "fewer than two values"),
        ([f"id{n}" for n in range(100)], "its own value"),
    ],
)
def test_a_column_that_makes_no_groups_is_refused(cells, message):
    with pytest.raises(TopicLabError, match=message):
        grouped(cells)
