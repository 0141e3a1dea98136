"""Turn the column names that a user gives into the corpus's own, or refuse."""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import compress

import numpy as np

from topiclab.core.corpus import Corpus
from topiclab.core.errors import TopicLabError
from topiclab.core.prose import quoted
from topiclab.core.settings.reading import Columns
from topiclab.reading.dates import DateOrderError, parse_dates

_MOST_LISTED = 12


def choose_columns(
    corpus: Corpus,
    text: Sequence[str] = (),
    date: str | None = None,
    group: str | None = None,
    day_first: bool | None = None,
) -> Columns:
    """The named columns, with the corpus's guess for each role that is not named.

    A guessed date column is dropped when the order of its day and month is unclear.
    """
    guess = corpus.columns
    texts = tuple(dict.fromkeys(_find(corpus, name) for name in text)) or guess.text
    if not texts:
        raise TopicLabError(
            f"No column seems to hold text (there are {_listed(corpus)}): "
            "name the text column, or use a file with a column of sentences."
        )
    texts += _documents_column(corpus, texts)
    dated = _find(corpus, date) if date else guess.date
    grouped = _find(corpus, group) if group else guess.group
    if date and dated and np.isnat(parse_dates(corpus.table[dated], day_first)).all():
        raise TopicLabError(
            f"The column “{dated}” holds no dates: choose one with dates such as 2024-03-31, "
            "or with years."
        )
    if not date and dated and day_first is None and unclear_date(corpus, dated):
        dated = None
    return Columns(texts, dated, grouped, day_first)


def unclear_date(corpus: Corpus, column: str) -> str:
    """A date that shows why the column's day and month cannot be told apart; else empty."""
    cells = corpus.table[column]
    # Without their clock times, a million dates are a few thousand.
    days = cells[~cells.str.match(r"\d{4}")].str.replace(r",? \d\d?:\d\d.*", "", regex=True)
    try:
        parse_dates(days)
    except DateOrderError as error:
        return error.example
    return ""


def _documents_column(corpus: Corpus, texts: tuple[str, ...]) -> tuple[str, ...]:
    """Whole files that were read beside a table keep their text, whichever column is named."""
    whole = (corpus.origins["row"] == 0).to_numpy()
    if not whole.any() or any((corpus.table[name][whole] != "").any() for name in texts):
        return ()
    only_theirs = ((corpus.table[name] != "").to_numpy() == whole for name in corpus.columns.text)
    return tuple(compress(corpus.columns.text, map(np.all, only_theirs)))


def _find(corpus: Corpus, name: str) -> str:
    names = list(corpus.table.columns)
    if name in names:
        return name
    folded = {label.casefold(): known for known, label in corpus.descriptions.items()}
    folded |= {known.casefold(): known for known in names}
    wanted = " ".join(name.split()).casefold()
    if wanted in folded:
        return str(folded[wanted])
    # Under a header of two rows, a column is also known by either half of its name.
    halves = [known for key, known in folded.items() if wanted in key.split(": ", 1)]
    if len(halves) == 1:
        return str(halves[0])
    close = get_close_matches(wanted, folded, n=1, cutoff=0.75)
    advice = f"did you mean “{folded[close[0]]}”?" if close else f"choose from {_listed(corpus)}."
    raise TopicLabError(f"There is no column “{name}”: {advice}")


def _listed(corpus: Corpus) -> str:
    return quoted(list(corpus.table.columns), _MOST_LISTED)
