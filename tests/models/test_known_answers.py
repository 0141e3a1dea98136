import pandas as pd
import pytest

from topiclab import api

PROGRAMMING = [
    "Learning Python Programming",
    "Programming Algorithms in Java",
    "Clean Code for Python Software",
    "Software Design and Algorithms",
    "Java Code and Software Testing",
]
ECONOMICS = [
    "Principles of Economics and Markets",
    "Money, Banking and Financial Markets",
    "The Economics of Trade and Growth",
    "Inflation, Money and Growth",
    "Trade, Markets and Inflation",
]


@pytest.mark.parametrize("method", ["lda", "lda-gibbs", "lda-gensim", "nmf", "plsa"])
def test_ten_book_titles_split_into_programming_and_economics(method):
    study = api.fit(pd.Series(PROGRAMMING + ECONOMICS), model=method, topics=2, notify=print)
    topics = study.result.main_topic.tolist()
    programming, economics = topics[0], topics[5]
    assert {programming, economics} == {1, 2}
    assert topics == [programming] * 5 + [economics] * 5
    unseen = pd.Series(["Python Algorithms for Beginners", "A Short History of Money and Trade"])
    assert study.place(unseen).main_topic.tolist() == [programming, economics]
