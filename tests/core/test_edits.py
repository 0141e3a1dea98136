from topiclab.core.edits import (
    Fit,
    Marks,
    Merge,
    Note,
    Pin,
    Rename,
    SetAside,
    Unmerge,
    Unpin,
    curate,
)
from topiclab.core.result import Quote
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import ReadSettings
from topiclab.core.settings.text import TextSettings

QUOTE = Quote(3, 0, 10)


def fit(**fields):
    return Fit("c", ReadSettings(), ("text",), TextSettings(), ModelSettings(), "p", "m", **fields)


def test_a_merge_takes_the_lowest_number_and_gathers_the_marks():
    curation = curate(
        [Rename(4, "Bags"), Pin(2, QUOTE), Note(4, "lost"), Merge((4, 2)), Merge((2, 5))]
    )
    assert curation.groups(5) == {1: (1,), 2: (2, 4, 5), 3: (3,)}
    assert curation.of(2) == Marks("Bags", "lost", (QUOTE,))


def test_unmerging_gives_each_member_its_own_marks_back():
    curation = curate([Rename(3, "Bags"), Merge((1, 3)), Unmerge(1)])
    assert curation.groups(3) == {1: (1,), 2: (2,), 3: (3,)}
    assert (curation.of(1).name, curation.of(3).name) == ("", "Bags")


def test_a_name_given_to_the_merged_topic_survives_unmerging():
    assert curate([Merge((1, 3)), Rename(1, "Luggage"), Unmerge(1)]).of(1).name == "Luggage"


def test_marks_follow_a_refit_and_merges_do_not():
    before = [Rename(1, "Bags"), Pin(1, QUOTE), Rename(2, "Food"), Merge((3, 4)), SetAside(3)]
    curation = curate([*before, fit(moved={1: 2, 3: 1})])
    assert curation.of(2) == Marks("Bags", "", (QUOTE,))
    assert curation.of(1) == Marks()
    assert (curation.merged, curation.aside) == ({}, set())


def test_quotes_do_not_move_into_other_texts():
    assert curate([Pin(1, QUOTE), fit(moved={1: 1}, same_texts=False)]).of(1).pinned == ()


def test_a_quote_is_pinned_once():
    assert curate([Pin(1, QUOTE), Pin(1, QUOTE)]).of(1).pinned == (QUOTE,)
    assert curate([Pin(1, QUOTE), Unpin(1, QUOTE)]).of(1).pinned == ()
