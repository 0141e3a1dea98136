"""Which words and phrases are names, going by their capital letters."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from topiclab.core.arrays import Ints, Mask
from topiclab.text.phrases import PhraseFinder
from topiclab.text.wording import Wording

_NAME_SHARE = 0.85
_BY_CHANCE = 0.01
_TITLE_CASE_FROM_SHARE = 0.7


def names_in(wording: Wording) -> Mask:
    """The words that are capitalised too steadily for chance: "Windows" is not a plural."""
    return _steady(wording.capitalised, wording.counts, wording)


def capitalised_terms(
    written: Wording,
    wording: Wording,
    roots: pd.Series,
    finder: PhraseFinder,
    terms: Sequence[str],
) -> dict[str, str]:
    """The commonest spelling of the terms that are names: "NASA", "New York".

    `written` holds the forms as written and a sample of the text, and `wording` the words and the
    same sample. `roots` has each word's root.
    """
    vocabulary = set(terms)
    names = {wording.words[row] for row in np.flatnonzero(names_in(wording))} & vocabulary
    forms = (written.words[row] for row in np.argsort(written.capitalised, kind="stable"))
    # The commonest spelling comes last, and so is the one that stays.
    spellings = {form.lower(): form for form in forms if form.lower() in names}

    [as_written], [sample] = written.streams, wording.streams
    matches = finder.find(finder.symbols(roots)[sample.items])
    spans = zip(matches.starts.tolist(), matches.lengths.tolist(), strict=True)
    uses = pd.Series(
        [
            " ".join([written.words[item] for item in as_written.items[start : start + length]])
            for start, length in spans
        ],
        dtype="str",
    ).value_counts()
    table = pd.DataFrame({"term": uses.index.str.lower(), "form": uses.index, "uses": uses.array})
    table["capitals"] = table["uses"].where(table["term"] != table["form"], 0)
    phrases = table.groupby("term").agg({"form": "first", "uses": "sum", "capitals": "sum"})
    steady = _steady(phrases["capitals"].to_numpy(), phrases["uses"].to_numpy(), wording)
    spellings |= phrases["form"][steady].to_dict()
    return {term: form for term, form in spellings.items() if term in vocabulary and form != term}


def _steady(capitalised: Ints, counts: Ints, wording: Wording) -> Mask:
    long = np.fromiter(map(len, wording.words), int, len(wording.words)) > 4
    usual = (wording.capitalised[long].sum() + 1) / (wording.counts[long].sum() + 5)
    unlikely = (usual**capitalised < _BY_CHANCE) & (usual < _TITLE_CASE_FROM_SHARE)
    return np.asarray((capitalised >= _NAME_SHARE * counts) & unlikely)
