"""People's answers to the intrusion tests, scored against chance."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from topiclab.analysis.intrusion import KINDS, Kind, Question, question
from topiclab.core.result import Result

_SIGNIFICANT = 0.05


@dataclass(frozen=True)
class Answer:
    """`model` and `members` name the topic under test, whatever it is later called."""

    question: str
    kind: Kind
    person: str
    model: str
    members: tuple[int, ...]
    choices: tuple[str, ...]
    intruder: int
    chosen: int

    @property
    def right(self) -> bool:
        return self.chosen == self.intruder


@dataclass(frozen=True)
class Score:
    """`chance` is the share that guessing gets right; `p_value` how often it does this well."""

    kind: Kind
    answers: int
    right: int
    people: int
    chance: float
    p_value: float

    @property
    def share(self) -> float:
        return self.right / self.answers

    @property
    def interval(self) -> tuple[float, float]:
        """Clopper and Pearson's 95% interval for `share`."""
        from scipy.special import betaincinv

        wrong, tail = self.answers - self.right, _SIGNIFICANT / 2
        low = betaincinv(self.right, wrong + 1, tail) if self.right else 0.0
        high = betaincinv(self.right + 1, wrong, 1 - tail) if wrong else 1.0
        return float(low), float(high)

    @property
    def sentence(self) -> str:
        who = "one person" if self.people == 1 else f"{self.people} people"
        verdict = "better than" if self.p_value < _SIGNIFICANT else "not clearly better than"
        p_value = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        return (
            f"{KINDS[self.kind]}: {who} found the odd one out in {self.right} of {self.answers} "
            f"questions ({self.share:.0%}), {verdict} guessing ({self.chance:.0%}; {p_value})."
        )


def answered(result: Result, asked: Question, person: str, chosen: int) -> Answer:
    return Answer(
        asked.id,
        asked.kind,
        person,
        result.model.id,
        asked.topic.members,
        asked.choices,
        asked.intruder,
        chosen,
    )


def current_answers(result: Result, answers: Sequence[Answer], kind: Kind) -> list[Answer]:
    """The answers about topics that this result still has."""
    topics = {topic.members for topic in result.topics}
    return [
        answer
        for answer in answers
        if answer.kind == kind and answer.model == result.model.id and answer.members in topics
    ]


def next_question(result: Result, answers: Sequence[Answer], kind: Kind, person: str) -> Question:
    position = sum(
        (answer.kind, answer.person, answer.model) == (kind, person, result.model.id)
        for answer in answers
    )
    return question(result, kind, person, position)


def score(answers: Sequence[Answer]) -> Score:
    """One answer or more, of one kind. The test is exact, though questions differ in chance."""
    chances = [1 / len(answer.choices) for answer in answers]
    by_guessing = np.ones(1)
    for chance in chances:
        by_guessing = np.convolve(by_guessing, [1 - chance, chance])
    right = sum(answer.right for answer in answers)
    return Score(
        kind=answers[0].kind,
        answers=len(answers),
        right=right,
        people=len({answer.person for answer in answers}),
        chance=float(np.mean(chances)),
        p_value=min(1.0, float(by_guessing[right:].sum())),
    )


def scores(result: Result, answers: Sequence[Answer]) -> list[Score]:
    """A score for each kind of test that has been taken on this result's topics."""
    taken = (current_answers(result, answers, kind) for kind in KINDS)
    return [score(some) for some in taken if some]
