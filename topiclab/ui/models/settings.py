"""The drafted model: its method, number of topics, options and seed topics."""

from dataclasses import replace
from typing import Any

import streamlit as st

from topiclab.analysis.advice import seed_notices
from topiclab.analysis.seed_words import with_seed_terms
from topiclab.core.prepared import Prepared
from topiclab.core.settings.model import ModelSettings
from topiclab.models.checks import LARGEST_SEED, MOST_TOPICS
from topiclab.models.method import Method, Option
from topiclab.models.registry import METHODS, check_settings, method_named
from topiclab.projects.project import Project
from topiclab.projects.tasks.training import preparation
from topiclab.ui import jobs
from topiclab.ui.binding import clearable
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt, refusals
from topiclab.ui.models.drafts import drafted
from topiclab.ui.models.seeds import show_seed_topics
from topiclab.ui.models.semantic import show_download, show_suggestion
from topiclab.ui.slots import slot

_COLUMNS = 3


def show_model_settings(project: Project) -> None:
    """Folded away, for the Data screen. Settings are checked once the cleaning has been run."""
    corpus = project.corpus()
    has_text = len(corpus) and corpus.columns.text
    prepared = project.stored(preparation(project)) if has_text else None
    with slot():
        if prepared is not None:
            show_suggestion(project, prepared)
    with st.expander("Model: method, number of topics and seed topics"):
        _show_form(project)
    _show_obstacles(project, prepared)


def show_settings(project: Project) -> None:
    """With a button that fits the current model's texts again."""
    with slot():
        show_suggestion(project, project.prepared())
    _show_form(project)
    st.button(
        "Find topics with these settings",
        type="primary",
        disabled=_show_obstacles(project, project.prepared()) or bool(jobs.busy(project)),
        on_click=attempt,
        # Read afresh: a value typed just before the click is newer than this run's project.
        args=(lambda: jobs.train(project, Project(project.folder).state.model),),
    )


def _show_obstacles(project: Project, prepared: Prepared | None) -> bool:
    """Say what would stop a fit, and whether anything would."""
    if show_download(project):
        return True
    with refusals():
        if prepared is not None:
            check_settings(prepared.matrix, with_seed_terms(prepared, project.state.model))
            for notice in seed_notices(prepared, project.state.model):
                st.caption(literal(notice))
        return False
    return True


def _show_form(project: Project) -> None:
    settings = project.state.model
    method = method_named(settings.method)
    _show_choices(project, method)
    _show_options(project, method)
    if method.takes_seed_topics or settings.seed_topics:
        show_seed_topics(project)


def _show_choices(project: Project, method: Method) -> None:
    settings = project.state.model
    first, second, third = st.columns(_COLUMNS)
    first.selectbox(
        "Method",
        format_func=lambda name: METHODS[name].title,
        **drafted(project, "model-method", method.name, _with_method, list(METHODS)),
    )
    topics = None if method.finds_own_topics else settings.topics
    second.number_input(
        "Number of topics",
        1,
        MOST_TOPICS,
        placeholder="Found by the method" if method.finds_own_topics else "Automatic",
        disabled=method.finds_own_topics,
        help="Leave it empty to start from a guess and be offered a suggestion.",
        **clearable(drafted(project, "model-topics", topics, _with_topics)),
    )
    third.number_input(
        "Random seed",
        0,
        LARGEST_SEED,
        help="The same texts, settings and seed always give the same topics.",
        **drafted(
            project, "model-seed", settings.seed, lambda model, new: replace(model, seed=new)
        ),
    )
    st.caption(method.description)


def _with_topics(settings: ModelSettings, topics: int | None) -> ModelSettings:
    return replace(settings, topics=topics)


def _with_method(settings: ModelSettings, method: str) -> ModelSettings:
    return replace(settings, method=method, options={})


def _show_options(project: Project, method: Method) -> None:
    for start in range(0, len(method.options), _COLUMNS):
        for column, option in zip(st.columns(_COLUMNS), method.options[start:], strict=False):
            with column:
                _show_option(project, method, option)


def _show_option(project: Project, method: Method, option: Option) -> None:
    def step(settings: ModelSettings, value: Any) -> ModelSettings:
        return replace(settings, options=settings.options | {option.name: value})

    value = project.state.model.options.get(option.name, option.default)
    if isinstance(option.default, float):
        # A recipe may write a whole number without its point.
        value = float(value)
    name = f"option-{method.name}-{option.name}"
    arguments = drafted(project, name, value, step, option.choices or None)
    arguments["help"] = option.help
    if option.choices:
        st.selectbox(option.title, **arguments)
    elif isinstance(option.default, str):
        st.text_input(option.title, **arguments)
    elif isinstance(option.default, int):
        st.number_input(option.title, int(option.low), int(option.high), **arguments)
    else:
        low, high = float(option.low), float(option.high)
        st.number_input(option.title, low, high, step=0.01, format="%g", **arguments)
