"""The check-up: what cleaning kept and dropped."""

import pandas as pd
import streamlit as st

from topiclab.core.memo import remembered
from topiclab.core.prepared import Fate, Prepared
from topiclab.core.prose import counted
from topiclab.figures.chart import Axis, Bars, Series
from topiclab.figures.palette import PRIMARY
from topiclab.projects.project import Project
from topiclab.projects.tasks.training import preparation
from topiclab.text import checkup
from topiclab.text.describe import notices
from topiclab.ui.charts import draw_chart, show_heading
from topiclab.ui.data.before_after import show_before_and_after
from topiclab.ui.data.text_setting import change_text
from topiclab.ui.jobs import awaited, busy
from topiclab.ui.literal import literal
from topiclab.ui.messages import attempt
from topiclab.ui.tabs import show_tabs

_COMMON_TERMS = 40
_IGNORED_SHOWN = 60


def show_checkup(project: Project) -> None:
    corpus = project.corpus()
    if not len(corpus) or not corpus.columns.text or busy(project) == "read":
        return
    st.subheader("Check-up", anchor=False)
    prepared = awaited(project, preparation, label="Cleaning the text")
    if prepared is None:
        # A long corpus takes a while to clean again; meanwhile more terms can be ignored.
        _show_terms(project, st.session_state.get(_last_terms(project), {}))
        return
    for notice in remembered(("text notices", prepared.id), lambda: notices(prepared)):
        st.info(literal(notice), icon=":material/info:")
    _show_totals(prepared)
    sections = {
        "Commonest terms": _show_common,
        "One text, before and after": show_before_and_after,
        "Words kept and dropped": _show_fates,
        "Lengths": _show_lengths,
    }
    show_tabs(sections, "checkup-tabs", project, prepared)


def _word_fates(prepared: Prepared) -> pd.DataFrame:
    return remembered(("word fates", prepared.id), lambda: checkup.word_fates(prepared))


def _show_totals(prepared: Prepared) -> None:
    counts = remembered(("document counts", prepared.id), lambda: checkup.document_counts(prepared))
    words = _word_fates(prepared)["words"]
    notes = [
        f"{reason.reason.capitalize()}: {count:,}." for reason, count in counts.excluded.items()
    ]
    notes += [f"{counted(counts.passages, 'passage')}."] * bool(counts.split)
    notes += [f"{counted(counts.repeats, 'repeat')}, counted once."] * bool(counts.repeats)
    phrases = sum(phrase.term >= 0 for phrase in prepared.preparation.phrases)
    totals = (
        (
            "Documents used",
            f"{counts.modelled:,} of {counts.total:,}",
            " ".join(notes) or "None is left out.",
        ),
        (
            "Words kept",
            f"{words[Fate.KEPT] / words.sum():.0%}",
            f"{words[Fate.KEPT]:,} of {words.sum():,}.",
        ),
        (
            "Distinct terms (vocabulary)",
            f"{len(prepared.matrix.vocabulary):,}",
            f"With {counted(phrases, 'phrase')}.",
        ),
    )
    for column, (label, value, note) in zip(st.columns(3, border=True), totals, strict=True):
        with column, st.container(gap=None):
            st.metric(label, value)
            st.caption(note)


def _last_terms(project: Project) -> str:
    corpus = project.corpus()
    return f"_common-terms-{corpus.id}-{corpus.columns.text}"


def _show_common(project: Project, prepared: Prepared) -> None:
    shares = checkup.commonest_terms(prepared, _COMMON_TERMS)
    st.session_state[_last_terms(project)] = shares
    _show_terms(project, shares)


def _show_terms(project: Project, shares: dict[str, float]) -> None:
    settings = project.state.text

    def ignore() -> None:
        term, st.session_state["common-terms"] = st.session_state["common-terms"], None
        if term is not None:
            kept = tuple(word for word in settings.kept_words if word.lower() != term.lower())
            change_text(project, ignored_words=(*settings.ignored_words, term), kept_words=kept)

    if shares:
        show_heading(
            "The terms that most texts hold",
            "Click one that says nothing about your topics, and it is ignored in all its forms.",
        )
        st.pills(
            "Commonest terms",
            [term for term in shares if term not in settings.ignored_words],
            format_func=lambda term: f"{literal(term)} :gray[{shares[term]:.0%}]",
            label_visibility="collapsed",
            key="common-terms",
            on_change=attempt,
            args=(ignore,),
        )
    _show_ignored(project)


def _show_ignored(project: Project) -> None:
    ignored = project.state.text.ignored_words
    if not ignored:
        return

    def restore() -> None:
        word, st.session_state["ignored-terms"] = st.session_state["ignored-terms"], None
        change_text(project, ignored_words=tuple(other for other in ignored if other != word))

    st.pills(
        "Ignored: click one to bring it back",
        list(dict.fromkeys(ignored))[-_IGNORED_SHOWN:],
        format_func=lambda word: f":material/undo: {literal(word)}",
        key="ignored-terms",
        on_change=attempt,
        args=(restore,),
    )


def _show_fates(project: Project, prepared: Prepared) -> None:
    fates = _word_fates(prepared)
    show_heading(
        "What became of the words",
        "Every word of the running text, with repeated texts counted once. Links, e-mail "
        "addresses and markup are not counted as words.",
    )
    table = pd.DataFrame(
        {
            "Outcome": [checkup.FATES[fate] for fate in fates.index],
            "Share": fates["words"].to_numpy() / fates["words"].sum(),
            "Words": fates["words"].to_numpy(),
            "Commonest": [", ".join(examples) for examples in fates["examples"]],
        }
    )
    columns = {
        "Outcome": st.column_config.TextColumn(width=150),
        "Share": st.column_config.ProgressColumn(format="percent", max_value=1, width=130),
        "Words": st.column_config.NumberColumn(format="localized", width=70),
        "Commonest": st.column_config.TextColumn(width=780),
    }
    st.dataframe(table, hide_index=True, column_config=columns, height="content")


def _show_lengths(project: Project, prepared: Prepared) -> None:
    def chart() -> Bars:
        spread, median = checkup.length_spread(prepared)
        unit = "passage" if len(prepared.passages) > len(project.corpus()) else "document"
        return Bars(
            title=f"A typical {unit} has {counted(median, 'term')} after cleaning",
            how_to_read=f"Each bar counts the {unit}s of that length. Those with under five "
            "terms give little to go on, so their topics are less certain.",
            categories=list(spread),
            series=[Series(f"{unit.capitalize()}s", list(spread.values()), PRIMARY)],
            axis=Axis(f"{unit.capitalize()}s", "integer"),
            category_title="Terms",
            histogram=True,
        )

    draw_chart(remembered(("length chart", prepared.id), chart), "checkup-lengths")
