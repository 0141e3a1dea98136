import numpy as np
import pytest

from topiclab.analysis.periods import cut_periods
from topiclab.core.errors import TopicLabError


def cut(dates, affordable=1000, unit=None):
    dates = np.array(dates, "datetime64[s]")
    return cut_periods("when", dates, np.ones(len(dates), bool), affordable, unit)


def spread(start, end, n=500):
    start, end = np.datetime64(start, "s"), np.datetime64(end, "s")
    return start + (end - start) * np.arange(n) // n


@pytest.mark.parametrize(
    ("start", "end", "unit", "second"),
    [
        ("2024-03-05T08", "2024-03-05T20", "hour", "09:00 5 Mar 2024"),
        ("2015-02-16T23", "2015-02-24T12", "day", "17 Feb 2015"),
        ("2024-01-03", "2024-06-01", "week", "8 to 14 Jan 2024"),
        ("2022-01-10", "2024-01-01", "month", "Feb 2022"),
        ("2018-01-10", "2024-01-01", "quarter", "Apr to Jun 2018"),
        ("2000-06-01", "2024-01-01", "year", "2001"),
        ("1946-01-01", "2024-01-01", "5 years", "1950 to 1954"),
        ("1790-01-01", "2024-01-01", "decade", "1800 to 1809"),
        ("1210-01-01", "2024-01-01", "50 years", "1250 to 1299"),
    ],
)
def test_the_period_follows_the_span(start, end, unit, second):
    dates = spread(start, end)
    periods = cut(dates)
    assert (periods.unit.name, periods.grouping.labels[1]) == (unit, second)
    assert (periods.grouping.codes == np.searchsorted(periods.starts, dates, "right") - 1).all()


def test_few_documents_get_longer_periods_but_still_enough_for_a_trend():
    dates = spread("2022-01-10", "2024-01-01")
    assert [cut(dates, affordable).unit.name for affordable in (30, 10, 1)] == [
        "month",
        "quarter",
        "quarter",
    ]


@pytest.mark.parametrize(
    ("dates", "finest"),
    [
        (["2021", "2022", "2023"], "year"),
        (["2021-01", "2021-04", "2021-07"], "quarter"),
        (["2021-01", "2021-02"], "month"),
        (["2021-01-04", "2021-01-11", "2021-01-25"], "week"),
        (["2021-01-04", "2021-01-05"], "day"),
    ],
)
def test_periods_are_never_finer_than_the_dates(dates, finest):
    periods = cut(dates, unit="hour")
    assert periods.unit.name == periods.choices[0] == finest


def test_empty_periods_are_kept_and_undated_documents_are_in_none():
    groups = cut(["2020", "NaT", "2023"]).grouping
    assert (groups.labels, groups.codes.tolist()) == (("2020", "2021", "2022", "2023"), [0, -1, 3])


def test_a_mistyped_date_does_not_stretch_the_axis():
    periods = cut([np.datetime64("1900-01-01"), *spread("2024-01-01", "2024-01-20")])
    assert (periods.unit.name, len(periods.starts), periods.strays) == ("day", 19, 1)
    assert periods.grouping.codes[0] == -1


@pytest.mark.parametrize("dates", [["NaT"], ["2020", "2020"]])
def test_dates_without_a_span_are_refused(dates):
    with pytest.raises(TopicLabError, match="two different dates"):
        cut(dates)
