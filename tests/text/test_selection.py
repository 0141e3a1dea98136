import numpy as np
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.core.prepared import Exclusion
from topiclab.core.settings.text import RowFilter, TextSettings
from topiclab.text.new_text import prepare_new
from topiclab.text.prepare import prepare
from topiclab.text.selection import passes, row_exclusions


@pytest.fixture(scope="module")
def corpus(corpus_of):
    return corpus_of(
        ["red wine", "green tea", "red wine", "black (tea)"],
        shop=["north", "south ", "south", ""],
        stars=["10", "2", "", "3.5"],
        day=["2023-12-31", "2024-03-31 18:00", "2024-04-01", ""],
    )


@pytest.mark.parametrize(
    ("column", "comparison", "values", "rows"),
    [
        ("shop", "is", ("south",), [1, 2]),
        ("shop", "is", ("north", ""), [0, 3]),
        ("shop", "is", (), [0, 1, 2, 3]),
        ("shop", "is not", ("south",), [0, 3]),
        ("text", "contains", ("(TEA", "green"), [1, 3]),
        ("text", "does not contain", ("tea",), [0, 2]),
        ("stars", "is at least", ("3",), [0, 3]),
        ("stars", "is at most", ("3.5",), [1, 3]),
        ("day", "is at least", ("2024",), [1, 2]),
        ("day", "is at most", ("2024-03-31",), [0, 1]),
    ],
)
def test_filters(corpus, column, comparison, values, rows):
    assert np.flatnonzero(passes(corpus, RowFilter(column, comparison, values))).tolist() == rows


@pytest.mark.parametrize(
    ("row_filter", "message"),
    [
        (RowFilter("gone", "is", ("x",)), "“gone”, which the data does not have"),
        (RowFilter("stars", "is at least", ("many",)), "give a number"),
        (RowFilter("day", "is at least", ("31/03/2024",)), "a date such as 2024-03-31"),
    ],
)
def test_a_filter_that_cannot_apply_is_refused(corpus, row_filter, message):
    with pytest.raises(TopicLabError, match=message):
        passes(corpus, row_filter)


def test_a_filtered_row_stays_in_place_and_its_repeat_is_still_modelled(corpus):
    prepared = prepare(corpus, TextSettings(filters=(RowFilter("shop", "is", ("south",)),)))
    assert prepared.exclusions.tolist() == [Exclusion.FILTERED, 0, 0, Exclusion.FILTERED]
    assert prepared.matrix_rows.tolist() == [-1, 0, 1, -1]
    assert prepared.matrix.vocabulary == ("green", "red", "tea", "wine")
    assert prepare_new(corpus, prepared).exclusions.tolist() == [0, 0, 0, 0]


def test_a_sample_is_even_across_groups_and_the_same_each_time(corpus_of):
    groups = np.repeat(["large", "middle", "small"], [200, 50, 4])
    corpus = corpus_of(["tea"] * 254, group=groups)
    settings = TextSettings(sample_size=44, sample_by="group")
    exclusions = row_exclusions(corpus, settings)
    assert np.unique(groups[exclusions == 0], return_counts=True)[1].tolist() == [20, 20, 4]
    assert set(exclusions) == {Exclusion.NONE, Exclusion.NOT_SAMPLED}
    assert np.flatnonzero(exclusions[:200] == 0).max() > 100
    np.testing.assert_array_equal(row_exclusions(corpus, settings), exclusions)


@pytest.mark.parametrize("cells", [["90", "500", "1,200", "3.5"], ["90", "500", "1.200,5", "3,5"]])
def test_a_range_reads_thousands_separators_and_decimal_commas(corpus_of, cells):
    corpus = corpus_of(["tea"] * 4, price=cells)
    above, below = (RowFilter("price", test, ("100",)) for test in ("is at least", "is at most"))
    assert passes(corpus, above).tolist() == [False, True, True, False]
    assert passes(corpus, below).tolist() == [True, False, False, True]
