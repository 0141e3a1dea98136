"""Make a recipe's edits in a fresh project, each on the topic that it was meant for."""

import numpy as np
from msgspec.structs import replace

from topiclab.analysis.matching import pair_up
from topiclab.core.edits import Edit, Fit, Merge, Pin, Split, Unpin
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, silent
from topiclab.core.prose import numbered
from topiclab.core.result import Result
from topiclab.projects.actions import split
from topiclab.projects.editing import edit
from topiclab.projects.project import Project
from topiclab.projects.recipe import Recipe, fingerprint

# Of topics with the same top words, the one nearest in number is meant.
_TIE = 1e-6


def replay(project: Project, recipe: Recipe, progress: Progress = silent) -> list[str]:
    """Returns notices of any edits that were left out."""
    if not recipe.edits:
        return []
    result = project.result()
    ours, left_out = _same_topics(result, recipe), set[int]()
    same_texts = fingerprint(result.corpus) == recipe.texts_sha256
    for entry in recipe.edits:
        theirs = _topics_of(entry)
        if recipe.topic_words and not ours.keys() >= set(theirs):
            # A later name would be for the whole merge, so no member may take it.
            ours = {number: ours[number] for number in ours.keys() - set(theirs)}
            left_out.update(theirs)
            continue
        numbers = [_shown_as(project.result(), ours.get(number, number)) for number in theirs]
        if isinstance(entry, Split):
            split(project, numbers[0], progress)
            ours[entry.added] = project.result().model.topics
        elif isinstance(entry, Merge):
            edit(project, Merge(tuple(numbers)))
        elif same_texts or not isinstance(entry, Pin | Unpin):
            edit(project, replace(entry, topic=numbers[0]))
    notices = []
    if left_out:
        notices.append(
            "These files, settings or this version of TopicLab give other topics than the "
            f"recipe's, so its edits to {numbered('topic', sorted(left_out))} were not applied."
        )
    if not same_texts and any(isinstance(entry, Pin) for entry in recipe.edits):
        notices.append("The texts differ from the recipe's, so its quotes were not pinned.")
    return notices


def _same_topics(result: Result, recipe: Recipe) -> dict[int, int]:
    """Our number for each of the recipe's topics that has most of its words among our top ten.

    With another number of topics there is none, since a topic may then cover two of the other's.
    """
    if len(result.topics) != len(recipe.topic_words):
        return {}
    shared = np.array(
        [
            [
                np.isin(words.split(", "), topic.words).mean() - _TIE * abs(topic.number - number)
                for topic in result.topics
            ]
            for number, words in recipe.topic_words.items()
        ]
    )
    pairs = pair_up(shared)
    return {
        number: result.topics[partner].number
        for number, partner, share in zip(
            recipe.topic_words, pairs.partner, pairs.cosine, strict=True
        )
        if share > 0.5
    }


def _topics_of(entry: Edit) -> tuple[int, ...]:
    if isinstance(entry, Fit):
        raise TopicLabError("A recipe's edits cannot hold a fit: give its settings under “model”.")
    return entry.topics if isinstance(entry, Merge) else (entry.topic,)


def _shown_as(result: Result, member: int) -> int:
    """A merged topic goes by its lowest member, which need not be the same one as in the recipe."""
    topics = (*result.topics, *result.set_aside)
    return next((topic.number for topic in topics if member in topic.members), member)
