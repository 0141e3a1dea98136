"""The stored comparison of methods."""

from collections.abc import Sequence
from functools import partial

from scipy.sparse import csr_array

from topiclab.analysis.signatures import signatures
from topiclab.analysis.trials import Entry, Run, Trial, Trials, judge, rival_settings, run_entry
from topiclab.core.errors import TopicLabError
from topiclab.core.fanout import fan_out
from topiclab.core.ids import digest
from topiclab.core.model import TopicModel
from topiclab.core.progress import Progress, part
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import METHODS, check_settings, model_id
from topiclab.projects.pools import process_pool
from topiclab.projects.project import Project
from topiclab.projects.task import Task
from topiclab.projects.tasks.semantic import texts_and_embeddings
from topiclab.projects.tasks.training import model_of

_RECORD = "compared-methods"
_MOST_WORDS_FOR_SLOW_METHODS = 500_000
_WORDS_A_PASSAGE_COSTS = 20


def usable_methods(project: Project) -> list[str]:
    """The methods that can be fitted to the current model's texts on this computer."""
    usable = []
    for name in METHODS:
        try:
            check_settings(project.prepared().matrix, _rival(project, name))
        except TopicLabError:
            continue
        usable.append(name)
    return usable


def compared_methods(project: Project) -> list[str]:
    """Those last chosen. At first, all that are usable; on a large corpus, the quick ones."""
    usable = usable_methods(project)
    if (chosen := project.load(_RECORD, list[str])) is not None:
        return [name for name in usable if name in chosen]
    prepared = project.prepared()
    words = len(prepared.tokens.term_ids) + _WORDS_A_PASSAGE_COSTS * len(prepared.matrix.passages)
    small = words <= _MOST_WORDS_FOR_SLOW_METHODS
    own = project.fit.settings.method
    return [name for name in usable if small or name == own or not METHODS[name].slow]


def choose_methods(project: Project, methods: Sequence[str]) -> None:
    project.save(_RECORD, list(methods))


def method_trials(project: Project) -> Task[Trials]:
    """Each method is stored on its own too, so that adding one fits only that one."""
    matrix = project.prepared().matrix
    rivals = [_rival(project, name) for name in compared_methods(project)]
    key = digest([model_id(matrix, settings) for settings in rivals])
    return Task("trials", key, Trials, partial(_compare, project, rivals))


def rival_signatures(project: Project, settings: ModelSettings) -> Task[csr_array]:
    """Stored apart from the compared model, which a `.topiclab` file leaves out."""
    fitting = model_of(project, project.fitted_corpus(), project.prepared(), settings)
    return Task(
        "signatures", fitting.key, csr_array, lambda step: signatures(project.run(fitting, step))
    )


def _rival(project: Project, method: str) -> ModelSettings:
    settings = project.fit.settings
    topics = settings.topics or project.kept("model", project.fit.model, TopicModel).topics
    return rival_settings(settings, topics, method)


def _compare(project: Project, rivals: list[ModelSettings], progress: Progress) -> Trials:
    corpus, prepared = project.fitted_corpus(), project.prepared()
    runs: dict[str, Run | str] = {}

    def trial(settings: ModelSettings) -> Task[Trial]:
        key = model_id(prepared.matrix, settings)

        def compute(_: Progress) -> Trial:
            run = runs[settings.method]
            assert isinstance(run, Run)
            # Stored, so that adopting it needs no further fit.
            project.run(Task("model", key, TopicModel, lambda _: run.model))
            project.run(rival_signatures(project, settings))
            return judge(prepared, run)

        return Task("trial", key, Trial, compute)

    embedding = part(progress, 0, 0.1)
    entries = [
        Entry(
            prepared.matrix,
            settings,
            *texts_and_embeddings(project, corpus, prepared, settings, embedding),
        )
        for settings in rivals
        if project.stored(trial(settings)) is None
    ]
    # Processes: gensim holds the interpreter lock, which would spoil the other methods' times.
    with process_pool() as executor:
        step = part(progress, 0.1, 0.95)
        done = fan_out(run_entry, entries, executor, step, "Fitting each method")
    runs |= {entry.settings.method: run for entry, run in zip(entries, done, strict=True)}
    refusals = {method: run for method, run in runs.items() if isinstance(run, str)}
    progress(0.95, "Scoring the topics")
    fitted = [settings for settings in rivals if settings.method not in refusals]
    return Trials(tuple(project.run(trial(settings)) for settings in fitted), refusals)
