"""Every cleaning option, each with a sentence on what it does."""

from typing import Any, get_args

import streamlit as st

from topiclab.core.prepared import Limits, Prepared
from topiclab.core.settings.text import PartOfSpeech
from topiclab.projects.project import Project
from topiclab.ui.binding import clearable
from topiclab.ui.data.text_setting import text_setting
from topiclab.ui.tabs import show_tabs
from topiclab.ui.word_lists import entries

_AUTOMATIC = -1
_PASSAGE_SIZES = (_AUTOMATIC, 0, 50, 100, 200, 500, 1000)
_REMOVALS = {
    "remove_links": ("Links", "Web addresses and DOIs."),
    "remove_emails": ("E-mail addresses", "They name people, not topics."),
    "remove_handles": ("@names", "Also a name that is sometimes written without its @."),
    "remove_numbers": ("Numbers", "2024, 3.5 and 10am go; 5G and mp3 stay."),
    "remove_markup": ("Markup", "HTML tags, copyright lines and notes such as [applause]."),
    "remove_mail_headers": ("E-mail headers", "“From:” lines, “… wrote:” and attachments."),
}
_STOP_LISTS = {
    "standard": ("Standard", "Function words, and fillers such as “said” and “really”."),
    "function words": ("Function words only", "Just words such as “the”, “of” and “she”."),
    "scikit-learn": ("scikit-learn's", "English only. It also drops “fire”, “bill” and “system”."),
    "none": ("None", "Only your own words to ignore are left out."),
}
_WORD_FORMS = {
    "lemmas": ("Dictionary forms (lemmas)", "“delays” and “delayed” count as “delay”."),
    "stems": ("Stems", "Joins more: “connection” and “connected”. Shown as the commonest word."),
    "as written": ("As written", "Every form is a term of its own."),
}
_PHRASE_LENGTHS = {
    3: ("Two or three words (bigrams, trigrams)", "Such as “freedom of speech”."),
    2: ("Two words (bigrams)", "Such as “prime minister”."),
    1: ("None", "Every word stands alone."),
}


def show_options(project: Project, prepared: Prepared | None) -> None:
    sections = {
        "Words to leave out": _show_words,
        "Things to remove": _show_removals,
        "Word forms": _show_forms,
        "Phrases": _show_phrases,
        "Rare and common terms": _show_frequencies,
        "Long and repeated texts": _show_documents,
    }
    show_tabs(sections, "cleaning-tabs", project, prepared and prepared.preparation.limits)


def _show_words(project: Project, limits: Limits | None) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _word_list(project, "ignored_words", "Words to ignore", "Left out in all their forms.")
        _word_list(
            project, "kept_words", "Words to keep as they are", "Never removed, shortened or split."
        )
    with right:
        _choice(project, "stop_list", "Stop words", _STOP_LISTS)


def _show_removals(project: Project, limits: Limits | None) -> None:
    pattern = project.state.text.word_pattern
    columns = st.columns(3)
    for place, (field, (label, sentence)) in enumerate(_REMOVALS.items()):
        with columns[place % 3]:
            _switch(project, field, label, sentence, disabled=bool(pattern))
    with st.container(gap="xxsmall"):
        st.text_input(
            "Your own word pattern (regular expression)",
            placeholder=r"\b\w\w\w+\b",
            **text_setting(project, "word_pattern", str.strip),
        )
        st.caption("To repeat another tool's results. It alone then decides what a word is.")


def _show_forms(project: Project, limits: Limits | None) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _choice(project, "word_forms", "Count the forms of a word together", _WORD_FORMS)
        with st.container(gap="xxsmall"):
            st.pills(
                "Keep only these parts of speech",
                selection_mode="multi",
                format_func=str.capitalize,
                **text_setting(project, "parts_of_speech", tuple, list, get_args(PartOfSpeech)),
            )
            st.caption("With none chosen, all are kept. Languages other than English need spaCy.")
    with right:
        _switch(project, "lower_case", "Lower-case", "“Delay” and “delay” are one word.")
        _switch(project, "fold_accents", "Fold accents", "“café” and “cafe” are one word.")
        _number(
            project,
            "min_word_length",
            "Shortest word, in letters",
            "Chinese, Japanese and Korean words may always be one character.",
        )


def _show_phrases(project: Project, limits: Limits | None) -> None:
    off = project.state.text.phrase_length < 2
    left, right = st.columns(2, gap="large")
    with left:
        _choice(project, "phrase_length", "Join words that keep standing together", _PHRASE_LENGTHS)
    with right:
        _number(
            project,
            "phrase_min_count",
            "Fewest uses of a phrase",
            "Rarer runs of words stay apart.",
            placeholder=_automatic(limits and limits.phrase_min_count),
            disabled=off,
        )
        with st.container(gap="xxsmall"):
            st.slider(
                "How closely its words must belong together (NPMI)",
                0.0,
                1.0,
                step=0.05,
                disabled=off,
                **text_setting(project, "phrase_threshold", show=float),
            )
            st.caption("0 is chance, and 1 is never apart. Lower it for more phrases.")


def _show_frequencies(project: Project, limits: Limits | None) -> None:
    least, most, cap = st.columns(3, gap="large")
    with least:
        _number(
            project,
            "min_documents",
            "In at least this many documents",
            "Rarer terms are mostly typing slips and names (minimum document frequency).",
            placeholder=_automatic(limits and limits.min_documents),
        )
    with most:
        _number(
            project,
            "max_document_share",
            "In at most this % of documents",
            "Commoner terms would head every topic (maximum document frequency).",
            scale=100,
            min_value=0.0,
            max_value=100.0,
            step=5.0,
            format="%g",
            placeholder=_automatic(limits and f"{limits.max_document_share:.0%}"),
        )
    with cap:
        _number(
            project,
            "max_terms",
            "At most this many terms",
            "The vocabulary keeps those that most documents hold.",
            min_value=2,
            step=1000,
        )
    st.caption("Whether terms are weighted by counts or by TF-IDF is an option of the method.")


def _show_documents(project: Project, limits: Limits | None) -> None:
    def shown(words: int | None) -> int:
        return _AUTOMATIC if words is None else words

    def parsed(size: int) -> int | None:
        return None if size == _AUTOMATIC else size

    sizes = sorted({*_PASSAGE_SIZES, shown(project.state.text.passage_words)})
    names = {_AUTOMATIC: "When they are few and long", 0: "Never"}
    left, right = st.columns(2, gap="large")
    with left, st.container(gap="xxsmall"):
        st.selectbox(
            "Split documents into passages",
            format_func=lambda size: names.get(size) or f"Of about {size:,} words",
            **text_setting(project, "passage_words", parsed, shown, sizes),
        )
        st.caption("A long document holds many topics. Its passages' topics add up to its own.")
    with right:
        _switch(
            project,
            "keep_repeats",
            "Count every copy of a repeated text",
            "Otherwise it counts once in training, and every copy still gets its topic.",
        )


def _switch(project: Project, field: str, label: str, sentence: str, **options: Any) -> None:
    with st.container(gap=None):
        st.checkbox(label, **options, **text_setting(project, field))
        st.caption(sentence)


def _number(
    project: Project, field: str, label: str, sentence: str, scale: int = 1, **options: Any
) -> None:
    """The input shows `scale` times the setting. One with a placeholder may be left empty."""
    saving = text_setting(
        project,
        field,
        lambda entered: entered and type(entered)(entered / scale),
        lambda stored: stored and round(stored * scale, 6),
    )
    if "placeholder" in options:
        saving = clearable(saving)
    options = {"min_value": 1, "step": 1, **options, **saving}
    with st.container(gap="xxsmall"):
        st.number_input(label, **options)
        st.caption(sentence)


def _choice(project: Project, field: str, label: str, choices: dict[Any, tuple[str, str]]) -> None:
    st.radio(
        label,
        format_func=lambda choice: choices[choice][0],
        captions=[sentence for _, sentence in choices.values()],
        **text_setting(project, field, options=list(choices)),
    )


def _word_list(project: Project, field: str, label: str, sentence: str) -> None:
    with st.container(gap="xxsmall"):
        st.text_area(
            label,
            height=72,
            placeholder="Words or phrases, with commas or new lines between them",
            **text_setting(project, field, entries, ", ".join),
        )
        st.caption(sentence)


def _automatic(value: object) -> str:
    return f"Automatic: {value}" if value else "Automatic"
