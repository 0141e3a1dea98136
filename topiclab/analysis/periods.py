"""Cut a span of dates into periods, of a length that suits the span and the documents."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from topiclab.analysis.grouping import Grouping
from topiclab.core.arrays import Dates, Ints, Mask
from topiclab.core.errors import TopicLabError

_MOST_PERIODS = 400
_COMFORTABLE = 40
_FEWEST_PERIODS = 4
_OUTER_SHARE = 0.01
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@dataclass(frozen=True)
class Unit:
    """`steps` of NumPy's unit `code`, which starts `shift` of them before 1970."""

    name: str
    code: str
    steps: int = 1
    shift: int = 0

    @property
    def pace(self) -> str:
        return f"every {self.name}" if self.name[0].isdigit() else f"by {self.name}"

    def numbers(self, dates: Dates) -> Ints:
        return (dates.astype(f"datetime64[{self.code}]").view(np.int64) + self.shift) // self.steps

    def starts(self, numbers: Ints) -> Dates:
        ticks = numbers * self.steps - self.shift
        return ticks.astype(f"datetime64[{self.code}]").astype("datetime64[s]")

    def written(self, moment: np.datetime64) -> str:
        """A date, no more exactly than this unit needs."""
        date = moment.astype("datetime64[s]").item()
        month = f"{_MONTHS[date.month - 1]} {date.year}"
        day = f"{date.day} {month}"
        return {"Y": str(date.year), "M": month, "D": day, "h": f"{date:%H}:00 {day}"}[self.code]


UNITS = {
    unit.name: unit
    for unit in (
        Unit("hour", "h"),
        Unit("day", "D"),
        Unit("week", "D", 7, 3),
        Unit("month", "M"),
        Unit("quarter", "M", 3),
        Unit("year", "Y"),
        Unit("5 years", "Y", 5),
        Unit("decade", "Y", 10),
        Unit("50 years", "Y", 50, 20),
    )
}


@dataclass(frozen=True, eq=False)
class Periods:
    """Every period from the first to the last, empty ones too, as the groups of `grouping`.

    `choices` names the units that the dates allow. `strays` counts dates too far off to draw.
    """

    unit: Unit
    choices: tuple[str, ...]
    starts: Dates
    grouping: Grouping
    strays: int


def cut_periods(
    column: str, dates: Dates, included: Mask, affordable: float, unit: str | None = None
) -> Periods:
    """Periods of `unit`; without one, the shortest of which there are at most `affordable`."""
    dated = np.flatnonzero(included & ~np.isnat(dates))
    hours, inverse, counts = np.unique(
        UNITS["hour"].numbers(dates[dated]), return_inverse=True, return_counts=True
    )
    near = _near(hours, counts)
    moments = UNITS["hour"].starts(hours)
    spans = _spans(moments[near])
    if not spans:
        raise TopicLabError(
            f"The documents that have a topic do not have two different dates in the column "
            f"“{column}”: choose another date column on the Data page."
        )
    chosen = UNITS[unit if unit in spans else _suitable(spans, affordable)]
    numbers = chosen.numbers(moments)
    first = numbers[near][0]
    edges = chosen.starts(first + np.arange(spans[chosen.name] + 1))
    codes = np.full(len(dates), -1)
    codes[dated] = np.where(near, numbers - first, -1)[inverse]
    # The outer periods are named by the dates that they really hold.
    inner = edges.clip(moments[near][0], moments[near][-1] + np.timedelta64(1, "s"))
    bounds = tuple(
        (chosen.written(start), chosen.written(end - np.timedelta64(1, "s")))
        for start, end in pairwise(inner)
    )
    grouping = Grouping.of_scale(column, codes, bounds)
    return Periods(chosen, tuple(spans), edges[:-1], grouping, int(counts[~near].sum()))


def _near(hours: Ints, counts: Ints) -> Mask:
    """False for the few dates, such as a mistyped 1900, that would squash all the others."""
    if not len(hours):
        return np.zeros(0, bool)
    reached = np.cumsum(counts) / counts.sum()
    low, high = hours[np.searchsorted(reached, (_OUTER_SHARE, 1 - _OUTER_SHARE))]
    reach = 3 * (high - low) or np.inf
    return (hours >= low - reach) & (hours <= high + reach)


def _spans(moments: Dates) -> dict[str, int]:
    """The number of periods in each unit that is no finer than the dates, and gives two or more."""
    if len(moments) < 2:
        return {}
    names, finest = list(UNITS), 0
    for name in ("day", "month", "quarter", "year"):
        if (UNITS[name].starts(UNITS[name].numbers(moments)) == moments).all():
            finest = names.index(name)
    if (np.diff(moments) % np.timedelta64(7, "D") == np.timedelta64(0, "D")).all():
        finest = max(finest, names.index("week"))
    spans = {
        name: int(np.ptp(UNITS[name].numbers(moments[[0, -1]]))) + 1 for name in names[finest:]
    }
    return {name: span for name, span in spans.items() if 2 <= span <= _MOST_PERIODS}


def _suitable(spans: dict[str, int], affordable: float) -> str:
    """The finest unit that keeps periods well filled, unless it leaves too few to see a trend."""
    enough = [name for name, span in spans.items() if span >= _FEWEST_PERIODS] or list(spans)[:1]
    return next(
        (name for name in enough if spans[name] <= min(affordable, _COMFORTABLE)), enough[-1]
    )
