"""The row filter and the sample."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, get_args

import streamlit as st

from topiclab.core.corpus import Corpus
from topiclab.core.memo import remembered
from topiclab.core.prepared import Exclusion
from topiclab.core.prose import counted
from topiclab.core.settings.text import Comparison, RowFilter, TextSettings
from topiclab.projects.project import Project
from topiclab.text.prepare import prepared_id
from topiclab.text.selection import CHOICES, RANGES, row_exclusions
from topiclab.ui.binding import bound
from topiclab.ui.data.text_setting import change_text, text_setting
from topiclab.ui.messages import attempt

_MOST_VALUES = 500
_LONGEST_VALUE = 200


def show_row_choice(project: Project) -> None:
    corpus, settings = project.corpus(), project.state.text
    names = list(corpus.table.columns)
    for place in range(len(settings.filters)):
        _show_filter(project, place, names)
    added = RowFilter(corpus.columns.group or names[0])
    st.button(
        "Add a filter",
        icon=":material/add:",
        on_click=attempt,
        args=(change_text, project),
        kwargs={"filters": (*settings.filters, added)},
    )
    size, spread = st.columns(2)
    size.number_input(
        "Random sample: most rows to use",
        0,
        step=100,
        help="0 uses every row. Rows outside the sample stay in the table, without a topic.",
        **text_setting(project, "sample_size"),
    )
    groups = list(dict.fromkeys(["", *names, settings.sample_by]))
    spread.selectbox(
        "Spread the sample evenly across",
        format_func=lambda name: name or "(no column)",
        help="Each group gives as many rows, so that a large one does not set the topics.",
        disabled=not settings.sample_size,
        **text_setting(project, "sample_by", options=groups),
    )
    st.caption(f"{_rows_used(corpus, settings):,} of {counted(len(corpus), 'row')} will be used.")


def _show_filter(project: Project, place: int, names: list[str]) -> None:
    filters = project.state.text.filters
    current = filters[place]

    def put(*instead: RowFilter) -> None:
        change_text(project, filters=(*filters[:place], *instead, *filters[place + 1 :]))

    def saved(
        part: str,
        shown: object,
        changed: Callable[[Any], RowFilter],
        options: Sequence[str] | None = None,
    ) -> dict[str, Any]:
        return bound(f"filter-{place}-{part}", shown, lambda value: put(changed(value)), options)

    def holding(values: Iterable[str]) -> RowFilter:
        return replace(current, values=tuple(values))

    def compared(comparison: Comparison) -> RowFilter:
        alike = (comparison in CHOICES) == (current.comparison in CHOICES)
        return RowFilter(current.column, comparison, current.values if alike else ())

    column, test, values, remove = st.columns([6, 4, 8, 1], vertical_alignment="bottom")
    columns = list(dict.fromkeys([*names, current.column]))
    column.selectbox(
        "And where" if place else "Use rows where",
        **saved("column", current.column, lambda new: RowFilter(new, current.comparison), columns),
    )
    test.selectbox("Test", **saved("test", current.comparison, compared, get_args(Comparison)))
    if current.comparison in CHOICES:
        known = _values(project.corpus(), current.column) if current.column in names else []
        offered = list(dict.fromkeys([*known, *current.values]))
        values.multiselect(
            "Any of",
            format_func=lambda value: value or "(empty)",
            placeholder="Choose or type values",
            accept_new_options=True,
            **saved("values", list(current.values), holding, offered),
        )
    else:
        ranged, typed = current.comparison in RANGES, ", ".join(current.values)
        values.text_input(
            "Number or date" if ranged else "Text",
            placeholder="Such as 3 or 2024-03-31" if ranged else "One or more, with commas between",
            **saved("typed", typed, lambda text: holding(_typed(text, ranged))),
        )
    remove.button(
        ":material/close:",
        key=f"remove-filter-{place}",
        help="Remove this filter",
        type="tertiary",
        on_click=attempt,
        args=(put,),
    )


def _typed(text: str, single: bool) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, [text] if single else text.split(","))))


def _values(corpus: Corpus, name: str) -> list[str]:
    def commonest() -> list[str]:
        cells = corpus.table[name]
        short = cells[cells.str.len() <= _LONGEST_VALUE].str.strip()
        return sorted(short.value_counts(sort=False).nlargest(_MOST_VALUES).index)

    return remembered(("filter values", corpus.id, name), commonest)


def _rows_used(corpus: Corpus, settings: TextSettings) -> int:
    return remembered(
        ("rows used", prepared_id(corpus, settings)),
        lambda: int((row_exclusions(corpus, settings) == Exclusion.NONE).sum()),
    )
