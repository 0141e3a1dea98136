from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binomtest

from topiclab.analysis.intrusion import question
from topiclab.analysis.result import build_result
from topiclab.analysis.validation import Answer, answered, next_question, score, scores
from topiclab.core.edits import Merge, Rename
from topiclab.core.errors import TopicLabError


def edited(result, *edits):
    return build_result(result.corpus, result.prepared, result.model, edits)


def test_the_odd_word_is_rare_in_the_topic_and_a_top_word_of_another(result):
    questions = [question(result, "word", "A", position) for position in range(24)]
    for asked in questions:
        odd = asked.choices[asked.intruder]
        weights = result.topic_term[result.index(asked.topic.number)]
        assert set(asked.choices) - {odd} == set(asked.topic.words[:5])
        assert weights[result.vocabulary.index(odd)] < 0.005
        assert any(odd in topic.words for topic in result.topics)
    assert {asked.topic.number for asked in questions[:4]} == {1, 2, 3, 4}
    assert len({asked.intruder for asked in questions}) >= 5


def test_the_odd_topic_is_the_only_choice_that_the_text_lacks(result):
    for position in range(12):
        asked = question(result, "topic", "A", position)
        shares = result.document_topic[asked.passage.row]
        by_words = {", ".join(t.words[:8]): s for t, s in zip(result.topics, shares, strict=True)}
        others = [by_words[choice] for choice in asked.choices]
        assert others.pop(asked.intruder) < 0.05
        assert min(others) >= 0.15


def test_a_question_depends_on_the_person_and_survives_a_reload(result):
    first, again, other = (
        [question(result, "word", person, position).choices for position in range(4)]
        for person in "AAB"
    )
    assert first == again != other


@pytest.mark.parametrize("kind", ["word", "topic"])
def test_topics_that_cannot_be_told_apart_are_refused(result, kind):
    alike = replace(
        result,
        topic_term=np.ones_like(result.topic_term),
        passage_topic=np.full_like(result.passage_topic, 0.25),
    )
    with pytest.raises(TopicLabError, match="overlap too much"):
        question(alike, kind, "", 0)
    with pytest.raises(TopicLabError, match="two topics or more"):
        question(edited(result, Merge((1, 2, 3, 4))), kind, "", 0)


def answer(choices, right):
    return Answer("", "word", "A", "", (1,), ("w",) * choices, 0, 0 if right else 1)


def test_the_score_is_the_exact_binomial_test():
    scored = score([answer(6, right=number < 7) for number in range(20)])
    assert scored.p_value == pytest.approx(binomtest(7, 20, 1 / 6, "greater").pvalue)
    assert scored.interval == pytest.approx(tuple(binomtest(7, 20).proportion_ci()))
    assert "7 of 20 questions (35%), better than guessing (17%" in scored.sentence


def test_chance_follows_the_number_of_choices_in_each_question():
    scored = score([answer(2, right=True), answer(4, right=True)])
    assert (scored.chance, scored.p_value) == pytest.approx((0.375, 0.125))
    assert "not clearly better" in scored.sentence


def test_answers_outlive_a_rename_but_not_a_merge_of_their_topic(result):
    answers = []
    for _ in range(4):
        asked = next_question(result, answers, "word", "A")
        answers.append(answered(result, asked, "A", asked.intruder))
    assert scores(edited(result, Rename(1, "New")), answers)[0].right == 4
    assert scores(edited(result, Merge((1, 2))), answers)[0].right == 2
