import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiclab.figures.chart import Axis
from topiclab.figures.formats import formatted, formatted_position, text_width, wrapped


@pytest.mark.parametrize(
    ("value", "kind", "text"),
    [
        (0.256, "percent", "26%"),
        (0.0123, "percent", "1.2%"),
        (12345.6, "number", "12,346"),
        (-0.01234, "number", "-0.0123"),
        (7.0, "integer", "7"),
        (np.nan, "percent", ""),
    ],
)
def test_numbers_are_written_in_the_axis_format(value, kind, text):
    assert formatted(value, Axis(format=kind)) == text


def test_a_date_shows_its_time_only_when_it_has_one():
    assert formatted_position(np.datetime64("2024-03-01T00:00:00"), Axis()) == "2024-03-01"
    assert formatted_position(np.datetime64("2024-03-01T14:00:00"), Axis()) == "2024-03-01 14:00"
    assert formatted_position(np.int64(1999), Axis()) == "1999"


def test_names_break_at_spaces_and_a_cut_is_shown():
    assert wrapped("lost bags and long delays", 14) == ["lost bags and", "long delays"]
    assert wrapped("lost bags and long delays", 10) == ["lost bags", "and long…"]
    assert wrapped("经济发展市场", 6) == ["经济发", "展市场"]


@given(st.text(), st.integers(4, 40), st.integers(1, 3))
def test_wrapped_lines_always_fit(text, width, most):
    lines = wrapped(text, width, most)
    assert len(lines) <= most
    assert max(map(text_width, lines)) <= width
