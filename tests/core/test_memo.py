import numpy as np

from topiclab.core import memo


def test_the_least_recently_used_value_leaves_first(monkeypatch):
    monkeypatch.setattr(memo, "BUDGET_BYTES", 2_500_000)
    memo.forget_all()
    made = []

    def get(name):
        return memo.remembered(name, lambda: made.append(name) or np.zeros(10**6, np.uint8))

    for name in "abacab":
        get(name)
    assert made == ["a", "b", "c", "b"]


def test_an_array_that_entries_share_is_counted_once(monkeypatch):
    monkeypatch.setattr(memo, "BUDGET_BYTES", 1_500_000)
    memo.forget_all()
    shared = np.zeros(10**6, np.uint8)
    for name in "abc":
        memo.remembered(name, lambda name=name: (name, shared))
    assert memo.remembered("a", lambda: ("again", None))[0] == "a"
