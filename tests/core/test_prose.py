from topiclab.core.prose import counted, joined, listed, numbered, quoted


def test_only_one_is_singular():
    assert [counted(n, "row") for n in (0, 1, 1200)] == ["0 rows", "1 row", "1,200 rows"]


def test_and_comes_before_the_last_item():
    assert [joined(list("abc")[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_long_list_says_how_many_more_there_are():
    assert listed(list("abcd"), 2, "; ") == "a; b and 2 more"
    assert quoted(["a", "b"], 2) == "“a”, “b”"


def test_runs_of_numbers_are_shortened():
    assert numbered("page", [1, 2, 3, 7]) == "pages 1–3, 7"
    assert numbered("page", [4]) == "page 4"
