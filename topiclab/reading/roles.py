"""The roles of a stacked table's columns, where its files may name their text differently."""

import numpy as np

from topiclab.core.prose import quoted
from topiclab.core.settings.reading import Columns
from topiclab.reading.guesses import guess_date, guess_group, guess_text
from topiclab.reading.stacking import Stack

_FEW_FILES = 50
# Looked at from both ends, so that a table of thousands of counts is refused quickly.
_MOST_COLUMNS = 1000


def guess_roles(stack: Stack) -> tuple[Columns, tuple[str, ...]]:
    """The guesses, and notices of those that deserve a second look."""
    table = stack.table
    own = table.drop(columns=list(filter(None, [stack.file_column, stack.folder_column])))
    if own.shape[1] > _MOST_COLUMNS:
        own = own.iloc[:, np.r_[: _MOST_COLUMNS // 2, -_MOST_COLUMNS // 2 : 0]]
    text = list(filter(None, [stack.document_column]))
    for start, end in sorted(stack.spans, key=lambda span: span[0] - span[1]):
        covered = any((table[name].iloc[start:end] != "").any() for name in text)
        if not covered and (name := guess_text(own.iloc[start:end], stack.descriptions)):
            text.append(name)
    date = guess_date(own, text)
    group = stack.folder_column or guess_group(own, [*text, date or ""])
    if not group and 1 < len(stack.spans) <= _FEW_FILES:
        group = stack.file_column
    notices = []
    if len(text) > 1:
        notices.append(f"The files keep their text in different columns: {quoted(text)}.")
    elif text and len(table) >= 100 and table[text[0]].head(2000).nunique() <= 12:
        notices.append(f"The column “{text[0]}” seems to hold fixed answers rather than free text.")
    return Columns(tuple(text), date, group), tuple(notices)
