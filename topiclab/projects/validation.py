"""The answers to the intrusion tests that a project keeps."""

from dataclasses import dataclass

from topiclab.analysis.validation import Answer, Score, scores
from topiclab.projects.project import Project

_RECORD = "validation"


@dataclass(frozen=True)
class _Answers:
    answers: tuple[Answer, ...] = ()


def saved_answers(project: Project) -> tuple[Answer, ...]:
    """Every answer, those about earlier models too: an undo brings their topics back."""
    return (project.load(_RECORD, _Answers) or _Answers()).answers


def save_answer(project: Project, answer: Answer) -> None:
    """The first answer to a question stands, so a double click or a second tab adds nothing."""
    with project.locked():
        answers = saved_answers(project)
        if all(other.question != answer.question for other in answers):
            project.save(_RECORD, _Answers((*answers, answer)))


def validation_scores(project: Project) -> list[Score]:
    return scores(project.result(), saved_answers(project))
