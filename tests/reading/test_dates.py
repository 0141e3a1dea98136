import numpy as np
import pandas as pd
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.reading.dates import parse_dates


def parsed(*values, day_first=None):
    dates = parse_dates(pd.Series(values, dtype="str", name="when"), day_first)
    return np.datetime_as_string(dates, unit="auto").tolist()


@pytest.mark.parametrize(
    "value",
    [
        *("2024-03-25", "2024/3/25", "20240325", "2024年3月25日", " 2024. 03. 25. ", "45376"),
        *("25/03/2024", "3/25/24", "25.3.2024", "25-Mar-24", "25MAR2024", "2024 Mar 25"),
        *("March 25th, 2024", "Monday, 25 March 2024", "25. März 2024", "25 de marzo de 2024"),
        *("25 mars 2024", "25 марта 2024 г.", "1711324800", "1711324800000"),
    ],
)
def test_spellings_of_a_day(value):
    assert parsed(value) == ["2024-03-25"]


@pytest.mark.parametrize(
    "value",
    [
        "2024-03-25T14:05:00.250+02:00",
        "2024-03-25 14:05:00 UTC",
        "2024/03/25 2:05:00 PM GMT+1",
        "25-03-2024 14.05",
        "3/25/2024 2:05 pm",
        "Mon Mar 25 14:05:00 +0000 2024",
        "Mon, 25 Mar 2024 14:05:00 -0500 (EST)",
        "March 25, 2024 at 2:05\u202fPM",
    ],
)
def test_the_clock_time_is_kept_as_written(value):
    assert parsed(value) == ["2024-03-25T14:05"]


def test_years_months_and_quarters_give_their_first_day():
    assert parsed("1790", "1790.0") == ["1790-01-01"] * 2
    assert parsed("2024-04", "4/2024", "April 2024", "2024 Q2", "Q2 2024") == ["2024-04-01"] * 5


def test_what_is_no_date():
    values = "", "NA", "12", "3.5", "2024-02-30", "31/31/2024", "room 2024", "9999-12-31"
    assert parsed(*values) == ["NaT"] * len(values)
    assert parsed() == []


def test_one_date_settles_the_order_of_the_whole_column():
    unclear = ["01/02/2024"] * 5000
    assert set(parsed(*unclear, "13/02/2024")[:-1]) == {"2024-02-01"}
    assert set(parsed(*unclear, "02/13/2024")[:-1]) == {"2024-01-02"}
    assert parsed("05/05/2024", "2024-01-02") == ["2024-05-05", "2024-01-02"]


@pytest.mark.parametrize("others", [["03/04/2024"], ["13/02/2024", "02/13/2024"]])
def test_an_order_that_cannot_be_settled_is_asked_for(others):
    with pytest.raises(TopicLabError, match=r"01/02/2024 in the column “when”.*day first or month"):
        parsed("01/02/2024", *others)
    assert parsed("01/02/2024", *others, day_first=True)[0] == "2024-02-01"
    assert parsed("01/02/2024", *others, day_first=False)[0] == "2024-01-02"
