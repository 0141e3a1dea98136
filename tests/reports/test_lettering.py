from hypothesis import given
from hypothesis import strategies as st

from topiclab.reports.lettering import cut_to, em_width, embedded, line_count, right_to_left


def test_a_mark_ends_each_right_to_left_name_and_nothing_else_changes():
    assert embedded("1. سعر, نفط: 20%") == "1. سعر, نفط\u200e: 20%"
    assert embedded("a\x0c b\n<c>") == "a b <c>"


def test_direction_follows_most_of_the_letters():
    assert right_to_left("BBC قالت الوزارة")
    assert not right_to_left("שלום means peace")


def test_lines_break_at_spaces_between_ideographs_and_inside_long_words():
    assert line_count("aaa aaa aaa", 4) == 2
    assert line_count("中" * 9, 4) == 3
    assert line_count("a" * 20, 4) == 3


@given(st.text(max_size=60), st.floats(2, 30))
def test_a_cut_text_fits(text, room):
    assert em_width(cut_to(text, room)) <= room
