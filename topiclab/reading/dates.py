"""Dates as people write them. The order of day and month is settled from the whole column."""

from datetime import datetime
from functools import cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from topiclab.core.accents import folded
from topiclab.core.arrays import Dates, Ints, Mask
from topiclab.core.errors import TopicLabError

_TIME = (
    r"(?:(?:t|,? +(?:at |um |à |- )?)(?P<hour>\d\d?)[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    r"(?:[.,]\d+)? ?(?:(?P<half>[ap])\.?m\.?)?(?: ?(?:[a-z]{1,4}|[+-][\d:]{1,5}|\(.*\)))*)?"
)
_WEEKDAY = r"(?:[^\d ]+ +)??(?:the |den |le )?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_NAME = r"(?P<name>[^\d ,./'-]{3,})\.?"
_YEAR = r"'?(?P<year>\d{4}|\d\d)(?: ?г\.?)?"
_GAP = r"(?:[-/., ]+(?:of |del? )?)"

# Tried in turn. `first` and `next` are a day and a month in an order that is still to be settled.
_SPELLINGS = (
    rf"(?P<year>\d{{4}})[-/.年년] ?(?P<month>\d\d?)[-/.月월] ?(?P<day>\d\d?)[日일./]?{_TIME}",
    rf"{_WEEKDAY}(?P<first>\d\d?)[-/. ] ?(?P<next>\d\d?)[-/. ] ?{_YEAR}{_TIME}",
    r"(?P<year>[12]\d{3})(?:\.0|年|년|/+)?",
    r"(?P<year>\d{4})[-/.年년] ?(?P<month>\d\d?)(?:月|월|/+)?",
    r"(?P<month>\d\d?)[-/.](?P<year>\d{4})",
    r"(?P<year>[12]\d{3})(?P<month>\d\d)(?P<day>\d\d)(?:t?\d{6}z?)?",
    rf"{_WEEKDAY}{_DAY}{_GAP}?{_NAME}{_GAP}?{_YEAR}{_TIME}",
    rf"{_WEEKDAY}{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}{_TIME}",
    rf"{_WEEKDAY}{_NAME} +{_DAY}{_TIME} (?P<year>\d{{4}})",
    rf"{_NAME}{_GAP}{_YEAR}",
    rf"(?P<year>\d{{4}}){_GAP}{_NAME}(?:{_GAP}{_DAY})?",
    r"(?P<year>\d{4})[-/ ]?q(?P<quarter>[1-4])",
    r"q(?P<quarter>[1-4])[-/ ]?(?P<year>\d{4})",
    r"(?P<unix>\d{9,10})(?:\d{3}|\.\d+)?",
    r"(?P<serial>[2-6]\d{4})(?:\.\d+)?",
)
_FIELDS = "year month day first next quarter hour minute second unix serial".split()  # noqa: SIM905
_MONTH_LANGUAGES = "en de fr es it pt nl sv da nb pl ru uk tr id ro".split()  # noqa: SIM905
_EXCEL_EPOCH = np.datetime64("1899-12-30", "s")
_LAST_SHORT_YEAR = 45  # '45 is 2045, and '46 is 1946
_ABSENT = -1


class DateOrderError(TopicLabError):
    """The column does not show whether the day or the month comes first."""

    def __init__(self, message: str, example: str = "") -> None:
        super().__init__(message)
        self.example = example


def parse_dates(values: pd.Series, day_first: bool | None = None) -> Dates:
    """Each value's date and clock time as written, to the second; NaT where there is none.

    `day_first` applies to the values that can be read both ways.
    """
    codes, distinct = pd.factorize(values, use_na_sentinel=False)
    parts = _parts(pa.chunked_array(pa.array(distinct.astype("str"))).combine_chunks())
    first, following = parts["first"], parts["next"]
    must_lead = (first > 12) & (first <= 31) & (following <= 12)
    must_follow = (following > 12) & (following <= 31) & (first <= 12)
    either = (first > 0) & (first <= 12) & (following > 0) & (following <= 12)
    if day_first is None:
        unclear = either & (first != following)
        if unclear.any() and must_lead.any() == must_follow.any():
            raise _order_error(values.name, str(distinct[int(unclear.argmax())]))
        day_first = bool(must_lead.any())
    leads = must_lead | (either & day_first)
    open_order = first != _ABSENT
    parts["day"][open_order] = np.where(leads, first, following)[open_order]
    parts["month"][open_order] = np.where(leads, following, first)[open_order]
    return _assembled(parts)[codes]


def _order_error(column: object, example: str) -> DateOrderError:
    where = "" if column is None else f" in the column “{column}”"
    return DateOrderError(
        f"Dates such as {example}{where} can be read day first or month first: "
        "say which on the Data page, or with --day-first or --month-first.",
        example,
    )


def _parts(values: pa.Array) -> dict[str, Ints]:
    """The numbers that each value spells, by field."""
    parts: dict[str, Ints] = {field: np.full(len(values), _ABSENT) for field in _FIELDS}
    spaced = pc.replace_substring_regex(values.fill_null(""), r"[\t\x{a0}\x{202f}]", " ")
    values = pc.utf8_lower(pc.utf8_trim_whitespace(spaced))
    possible = pc.match_substring_regex(values, r"^.{0,60}\d\d.{0,40}$")
    places = np.flatnonzero(possible.to_numpy(zero_copy_only=False))
    values = values.filter(possible)
    for spelling in _SPELLINGS:
        if not len(values):
            break
        found = pc.extract_regex(values, f"^{spelling}$")
        matched = found.is_valid()
        taken = matched.to_numpy(zero_copy_only=False)
        rows = places[taken]
        if not len(rows):
            continue
        found = found.filter(matched)
        for field in found.type.names:
            cells = found.field(field)
            if field == "name":
                parts["month"][rows] = _month_numbers(cells)
            elif field == "half":
                half = cells.to_numpy(zero_copy_only=False)
                hour = parts["hour"][rows]
                parts["hour"][rows] = np.where(half == "", hour, hour % 12 + 12 * (half == "p"))
            else:
                numbers = pc.if_else(pc.equal(cells, ""), str(_ABSENT), cells)
                parts[field][rows] = numbers.cast(pa.int64()).to_numpy()
        values = values.filter(pc.invert(matched))
        places = places[~taken]
    return parts


def _month_numbers(names: pa.Array) -> Ints:
    """0 for a word that is no month."""
    coded = names.dictionary_encode()
    numbers = [_months().get(folded(name), 0) for name in coded.dictionary.to_pylist()]
    return np.array(numbers)[coded.indices.to_numpy()]


@cache
def _months() -> dict[str, int]:
    """Month names, full and short, from ICU. Where languages disagree the earlier one wins."""
    from icu4py.messageformat import MessageFormat

    months = {"sept": 9, "mrz": 3}
    for language in _MONTH_LANGUAGES:
        names = MessageFormat("{d,date,MMMM} {d,date,MMM} {d,date,LLLL}", language)
        for month in range(1, 13):
            for name in names.format({"d": datetime(2001, month, 15)}).split():
                months.setdefault(folded(name.lower().rstrip(".")), month)
    return months


def _assembled(parts: dict[str, Ints]) -> Dates:
    def given(field: str, otherwise: int | Ints) -> Ints:
        return np.where(parts[field] == _ABSENT, otherwise, parts[field])

    written = parts["year"]
    year = written + np.select([written <= _LAST_SHORT_YEAR, written < 100], [2000, 1900])
    month, day = given("month", 3 * given("quarter", 1) - 2), given("day", 1)
    months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (day - 1).astype("timedelta64[D]")
    real: Mask = (written != _ABSENT) & (year >= 1000) & (year < 2200)
    real &= (month >= 1) & (month <= 12) & (days.astype("datetime64[M]") == months)
    seconds = 3600 * given("hour", 0) + 60 * given("minute", 0) + given("second", 0)
    clock = np.where(seconds < 86_400, seconds, 0).astype("timedelta64[s]")
    return np.select(
        [real, parts["unix"] != _ABSENT, parts["serial"] != _ABSENT],
        [
            days + clock,
            parts["unix"].astype("datetime64[s]"),
            _EXCEL_EPOCH + parts["serial"].astype("timedelta64[D]"),
        ],
        np.datetime64("NaT", "s"),
    )
