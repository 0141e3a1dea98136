"""Which column holds the text, which the date, and which a group."""

import re
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd

from topiclab.reading.dates import parse_dates

_SAMPLE = 200
_CELL_START = 600
_MOST_GROUPS = 50


def _names(words: str, codes: str = "") -> re.Pattern[str]:
    """Column names that hold one of `words`, or are one of Web of Science's `codes`."""
    return re.compile(rf"\b(?i:{words})\b" + (f"|^(?:{codes})$" if codes else ""))


_TEXT = _names(
    "abstract|(?:full)?text[eo]?s?|body|contents?|comments?|reviews?|responses?|answers?|message"
    "|tweet|sentence|description|feedback|transcript|narrative|verbatim|summary|kommentar|antwort"
    "|commentaire|comentario|текст|内容|正文|本文",
    "AB",
)
_NOT_TEXT = _names(
    "references|bibliography|citations?|affiliations?|authors?|address(?:es)?|funding|keywords"
    "|index terms|tags|copyright|attachments|urls?|links?|e ?mail|doi|ids?|user agent"
    "|response (?:set|type)",
    "CR|C1|C3|RP|AU|AF|FU|FX|DE|ID",
)
_TITLE = _names("title|headline", "TI")
_DATE = _names(
    "date|year|time(?:stamp)?|datetime|created|published|posted|month|quarter|datum|jahr|fecha"
    "|año|année|anno|ano|дата|год|日期|时间|日付",
    "PY",
)
_PUBLISHED = _names("publication|published|created", "PY")
_SIDE_DATE = _names("added|modified|updated|access(?:ed)?|entry|birth|born|conference|export")
_GROUP = _names(
    "folder|group|label|category|class|treatment|condition|party|segment|region|country"
    "|department|brand|company|product|source|type|gender|section|genre",
    "DT|SO",
)
_NOT_GROUP = _names("ids?|count|split|volume|issue|pages?|finished|progress|status")

_NOT_PROSE = re.compile(r"(?<!\S)\S*(?:://|[\\_=]|\w@\w)\S*")
_WORD = re.compile(r"(?<![\w-])[^\W\d_]{2,}(?!\w)")
_UNSPACED = re.compile("[\u0900-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]")
_PLAIN_NUMBER = r"-?\d+(?:[.,]\d+)?"
_DATE_LIKE = r".{0,40}\d\d.{0,30}"
_YEAR = r"(?:1[5-9]|20)\d\d(?:\.0)?"


def guess_text(table: pd.DataFrame, descriptions: Mapping[str, str]) -> str | None:
    """The column with the most running prose, helped by its name; None if none holds words."""
    scores = {
        name: _text_score(table[name], descriptions.get(name, name), table.shape[1] == 1)
        for name in table.columns
    }
    for name in scores.keys() & {"text", "Text"}:
        # Even when empty, it is a likelier choice than a column of people's names.
        scores[name] = max(scores[name], 1)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] > 0 else None


def guess_date(table: pd.DataFrame, taken: Iterable[str]) -> str | None:
    """A column of dates. Bare numbers count only under a name such as "year"."""
    ranks = {}
    for name in table.columns.difference(list(taken), sort=False):
        cells, filled = _sample(table[name])
        named = _says(_DATE, name)
        if not len(cells) or cells.str.fullmatch(_DATE_LIKE).mean() < 0.8:
            continue
        numbers = cells.str.fullmatch(_PLAIN_NUMBER).mean() > 0.5
        if numbers and not (named and _counts_time(name, cells)):
            continue
        if np.isnat(parse_dates(cells, day_first=True)).mean() <= 0.2:
            central = not _says(_SIDE_DATE, name)
            ranks[name] = (cells.nunique() > 1, central, filled > 0.8, _says(_PUBLISHED, name))
    return max(ranks, key=ranks.__getitem__, default=None)


def guess_group(table: pd.DataFrame, taken: Iterable[str]) -> str | None:
    """A well-filled column of a few repeated short values, helped by its name."""
    ranks = {}
    for name in table.columns.difference(list(taken), sort=False):
        cells, filled = _sample(table[name], 10 * _SAMPLE)
        named, groups = _says(_GROUP, name), cells.nunique()
        few = 2 <= groups <= min(_MOST_GROUPS, len(cells) / 2)
        if not few or filled < 0.5 or _says(_NOT_GROUP, name) or cells.str.len().mean() > 60:
            continue
        lopsided = cells.value_counts().iat[0] > 0.95 * len(cells)
        if not lopsided and (named or not cells.str.fullmatch(_PLAIN_NUMBER).all()):
            ranks[name] = (named, filled > 0.9, groups <= 12, groups)
    return max(ranks, key=ranks.__getitem__, default=None)


def names_text(name: str, whole: bool = False) -> bool:
    """Whether a cell holds the name of a text column, or with `whole` is nothing else."""
    if whole:
        return bool(_TEXT.fullmatch(name))
    return _says(_TEXT, name) or _says(_TITLE, name)


def _text_score(column: pd.Series, name: str, alone: bool) -> float:
    cells, filled = _sample(column)
    if not len(cells):
        return 0
    distinct = cells.drop_duplicates()
    starts = distinct.str.slice(0, _CELL_START)
    words, prose = np.array([_prose(start) for start in starts.tolist()]).T
    expected = names_text(name) or alone
    if words.mean() < 1.5 and not (expected and words.any()):
        return 0
    whole = prose * distinct.str.len().to_numpy() / starts.str.len().to_numpy()
    weight = 0.05 if _says(_NOT_TEXT, name) and len(name) < 40 else 4 if _says(_TEXT, name) else 1
    # Repeats add nothing, so fixed answers lose to free ones however long they are.
    return float(weight * np.sqrt(filled) * whole.sum() / len(cells))


def _prose(text: str) -> tuple[float, float]:
    """A text's words, and the same with names and list items counting for little."""
    text, signs = _UNSPACED.subn(" ", _NOT_PROSE.sub(" ", text))
    words: Sequence[str] = _WORD.findall(text)
    capitalised = sum(word[0].isupper() for word in words)
    count = len(words) + signs / 2
    listed = text.count(";") > count / 8
    return count, (count - 0.8 * capitalised) * (0.2 if listed else 1)


def _counts_time(name: str, cells: pd.Series) -> bool:
    """Whether numbers are years or instants, rather than durations."""
    return bool(
        cells.str.fullmatch(rf"{_YEAR}|\d{{8,14}}(?:\.\d+)?").mean() >= 0.8
        or "date" in name.lower()
    )


def _sample(column: pd.Series, size: int = _SAMPLE) -> tuple[pd.Series, float]:
    """Evenly spaced cells that are not empty, and the share of the column that is filled."""
    filled = np.flatnonzero((column != "").to_numpy())
    chosen = filled[np.linspace(0, len(filled) - 1, min(size, len(filled)), dtype=int)]
    return column.iloc[chosen], len(filled) / max(len(column), 1)


def _says(names: re.Pattern[str], column: str) -> bool:
    return bool(names.search(re.sub(r"(?<=[a-z])(?=[A-Z])|[_\-.]", " ", column)))
