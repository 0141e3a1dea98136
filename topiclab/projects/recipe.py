"""The recipe: one readable file of the settings and edits that give a project's result."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from topiclab.analysis.result import build_result
from topiclab.core.corpus import Corpus
from topiclab.core.edits import Edit, Fit, Note, Pin, Rename, curate
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.reading import Columns, ReadSettings
from topiclab.core.settings.text import TextSettings
from topiclab.projects.project import Project

RECIPE_FORMAT = 1
_CHECKED_WORDS = 5


@dataclass(frozen=True)
class Recipe:
    """Only the last fit is needed, because a model depends on its settings alone.

    `topic_words` and `texts_sha256` guard the edits: a name is given only to the topic it was
    meant for, and a quote is pinned only in the same texts.
    """

    topiclab_recipe: int
    files: tuple[str, ...] = ()
    read: ReadSettings = field(default_factory=ReadSettings)
    columns: Columns = field(default_factory=Columns)
    text: TextSettings = field(default_factory=TextSettings)
    model: ModelSettings = field(default_factory=ModelSettings)
    edits: tuple[Edit, ...] = ()
    topic_words: dict[int, str] = field(default_factory=dict)
    texts_sha256: str = ""
    versions: dict[str, str] = field(default_factory=dict)


def recipe_text(project: Project) -> str:
    fit, corpus = project.fit, project.fitted_corpus()
    unedited = build_result(
        corpus, project.prepared(), project.kept("model", fit.model, TopicModel)
    )
    recipe = Recipe(
        RECIPE_FORMAT,
        files=tuple(file.name for file in corpus.files if not file.problem),
        read=fit.read,
        columns=corpus.columns,
        text=fit.text,
        model=fit.settings,
        edits=tuple(_since_last_fit(project.state.edits)),
        topic_words={t.number: ", ".join(t.words[:_CHECKED_WORDS]) for t in unedited.topics},
        texts_sha256=fingerprint(corpus),
        versions=project.state.versions,
    )
    return msgspec.json.format(msgspec.json.encode(recipe)).decode() + "\n"


def _since_last_fit(edits: tuple[Edit, ...]) -> Iterator[Edit]:
    """The edits after the last fit, led by the marks that moved to it from earlier models."""
    after = max(place for place, entry in enumerate(edits) if isinstance(entry, Fit)) + 1
    for number, marks in sorted(curate(edits[:after]).marks.items()):
        if marks.name:
            yield Rename(number, marks.name)
        if marks.note:
            yield Note(number, marks.note)
        yield from (Pin(number, quote) for quote in marks.pinned)
    yield from edits[after:]


def fingerprint(corpus: Corpus) -> str:
    digest = hashlib.sha256()
    for text in corpus.texts:
        digest.update(text.encode() + b"\0")
    return digest.hexdigest()


def read_recipe(path: Path) -> Recipe:
    try:
        content = msgspec.json.decode(path.read_text(encoding="utf-8-sig"))
        recipe = msgspec.convert(content, Recipe, str_keys=True)
    except OSError as error:
        raise TopicLabError(f"Cannot open the recipe {path.name}: check its name.") from error
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise TopicLabError(
            f"{path.name} is not a TopicLab recipe ({error}): download it again from Present."
        ) from error
    if recipe.topiclab_recipe > RECIPE_FORMAT:
        raise TopicLabError(f"{path.name} was written by a newer TopicLab: update TopicLab.")
    if unknown := next(_unknown_keys(content, msgspec.to_builtins(recipe, str_keys=True)), None):
        raise TopicLabError(f"{path.name} has no setting “{unknown}”: check its spelling.")
    return recipe


def _unknown_keys(written: object, understood: object) -> Iterator[str]:
    if isinstance(written, dict) and isinstance(understood, dict):
        for key, value in written.items():
            yield from _unknown_keys(value, understood[key]) if key in understood else [key]
