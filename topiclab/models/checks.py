"""Refusing settings that cannot work, before any training, with the setting to change."""

import math
from collections.abc import Mapping

from topiclab.core.errors import TopicLabError
from topiclab.core.prepared import TermMatrix
from topiclab.core.settings.model import ModelSettings
from topiclab.models.method import Method, Option

MOST_TOPICS = 500
LARGEST_SEED = 2**31 - 1


def most_topics(matrix: TermMatrix) -> int:
    """The largest number of topics that these passages allow."""
    return int(min(MOST_TOPICS, *matrix.counts.shape))


def check_corpus(matrix: TermMatrix) -> None:
    rows, terms = matrix.counts.shape
    if rows < 2:
        raise TopicLabError(
            "Topics need at least two different documents with words in them, "
            f"and there {'is only one' if rows else 'are none'}: add more documents."
        )
    if terms < 2:
        raise TopicLabError(
            "Fewer than two different words are left after cleaning: "
            "add more text or loosen the cleaning settings."
        )


def check_topics(matrix: TermMatrix, settings: ModelSettings) -> None:
    topics, (rows, terms) = settings.topics, matrix.counts.shape
    if topics is None:
        return
    if topics < 1:
        raise TopicLabError("The number of topics must be 1 or more.")
    lower = f"lower the number of topics to {most_topics(matrix)} or fewer"
    if topics > rows:
        raise TopicLabError(
            f"There are more topics ({topics}) than different documents with words in them "
            f"({rows}): {lower}, or add documents."
        )
    if topics > terms:
        raise TopicLabError(
            f"There are more topics ({topics}) than different words after cleaning ({terms}): "
            f"{lower}, or loosen the cleaning settings."
        )
    if topics > MOST_TOPICS:
        raise TopicLabError(f"A model has at most {MOST_TOPICS} topics: {lower}.")
    if len(settings.seed_topics) > topics:
        raise TopicLabError(
            f"There are more seed topics ({len(settings.seed_topics)}) than topics ({topics}): "
            "raise the number of topics or remove a seed topic."
        )


def check_seeds(method: Method, settings: ModelSettings) -> None:
    if not 0 <= settings.seed <= LARGEST_SEED:
        raise TopicLabError(f"The random seed must be a whole number from 0 to {LARGEST_SEED}.")
    if settings.seed_topics and not method.takes_seed_topics:
        raise TopicLabError(
            f"The method {method.name} cannot use seed topics: remove them or choose lda."
        )


def filled_options(
    method: Method, chosen: Mapping[str, int | float | str]
) -> dict[str, int | float | str]:
    """Every option of the method, with its default unless a valid value was chosen."""
    names = [option.name for option in method.options]
    for name in chosen:
        if name not in names:
            known = f"it has {', '.join(names)}" if names else "it has none"
            raise TopicLabError(
                f"The method {method.name} has no option “{name}” ({known}): remove it."
            )
    return {
        option.name: _checked(option, chosen.get(option.name, option.default))
        for option in method.options
    }


def _checked(option: Option, value: int | float | str) -> int | float | str:
    if isinstance(option.default, str):
        if isinstance(value, str) and (not option.choices or value in option.choices):
            return value
        allowed = " or ".join(option.choices) or "text"
    else:
        whole = isinstance(option.default, int)
        in_range = not isinstance(value, str) and option.low <= value <= option.high
        if in_range and not (whole and math.modf(float(value))[0]):
            return int(value) if whole else float(value)
        allowed = f"a {'whole ' if whole else ''}number from {option.low} to {option.high}"
    raise TopicLabError(f"Set “{option.title}” ({option.name}) to {allowed}, not {value}.")
