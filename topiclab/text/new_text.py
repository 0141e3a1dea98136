"""Treat other text exactly as the training text was."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.prepared import Exclusion, Fate, Preparation, Prepared
from topiclab.core.progress import silent
from topiclab.core.settings.text import TextSettings
from topiclab.text.coding import assemble, coded, distinct_passages
from topiclab.text.glossary import Glossary, glossary_of
from topiclab.text.lexicon import Judge
from topiclab.text.passages import cut_passages
from topiclab.text.selection import row_exclusions
from topiclab.text.typed import typed_words
from topiclab.text.wording import read_wording


def prepare_new(corpus: Corpus, prepared: Prepared) -> Prepared:
    """Other documents in the same vocabulary. The row filter and the sample do not apply."""
    preparation = prepared.preparation
    glossary = glossary_of(preparation)
    exclusions = row_exclusions(corpus, TextSettings())
    included = exclusions == Exclusion.NONE
    passages = cut_passages(corpus.texts, included, preparation.limits, keep_repeats=False)
    distinct = distinct_passages(passages, exclusions)
    wording = read_wording(corpus.texts, passages, distinct, glossary.tokeniser, silent)
    wording = wording.respelled(glossary.speller)

    preparation = _extended(preparation, wording.words)
    words = preparation.words.iloc[pd.Index(preparation.words["word"]).get_indexer(wording.words)]
    symbols, terms = glossary.finder.symbols(words["root"]), words["term"].to_numpy()
    tokens = [
        coded(stream, glossary.finder.find(symbols[stream.items]), terms, glossary.phrase_terms)
        for stream in wording.streams
    ]
    name = digest(prepared.id, corpus.id, corpus.columns.text)
    matrix = prepared.matrix
    return assemble(name, passages, exclusions, preparation, tokens, matrix.vocabulary, matrix.idf)


def terms_for(words: Iterable[str], prepared: Prepared) -> dict[str, tuple[str, ...]]:
    """For each word or phrase that a user typed, the vocabulary's terms that it stands for.

    "Delayed" gives ("delay",), "late flights" gives ("late", "flight"), an unknown word gives ().
    """
    vocabulary, preparation = prepared.matrix.vocabulary, prepared.preparation
    glossary = glossary_of(preparation)
    shown = set(vocabulary)
    typed = {
        entry: typed_words(entry, glossary.tokeniser, glossary.speller, glossary.entries)
        for entry in words
    }
    extended = _extended(preparation, [word for entry in typed.values() for word in entry])
    if extended is not preparation:
        glossary = Glossary(extended)

    def terms(entry: str) -> tuple[str, ...]:
        found = tuple(vocabulary[term] for *_, term in glossary.terms_in(typed[entry]))
        respelled = (entry.strip().lower(), entry.strip().capitalize(), entry.strip().upper())
        return found or tuple(term for term in dict.fromkeys(respelled) if term in shown)

    return {entry: (entry,) if entry in shown else terms(entry) for entry in typed}


def _extended(preparation: Preparation, words: Sequence[str]) -> Preparation:
    """With rows for the words not met before. They can still be forms of a known root."""
    table = preparation.words
    asked = pd.Index(words, dtype="str").unique()
    unmet = asked.difference(table["word"][table["word"].isin(asked)])
    if unmet.empty:
        return preparation
    counts = dict(zip(table["word"].tolist(), table["count"].tolist(), strict=True))
    rows = Judge(glossary_of(preparation).speller, counts, frozenset()).unmet(unmet.tolist())
    by_frequency = (Fate.KEPT, Fate.IGNORED, Fate.TOO_COMMON)
    kin = table[table["root"].isin(rows["root"]) & table["fate"].isin(by_frequency)]
    kin = kin.drop_duplicates("root").set_index("root")
    open_rows = rows["fate"] == Fate.KEPT
    fates = kin["fate"].reindex(rows["root"], fill_value=Fate.TOO_RARE).to_numpy()
    terms = kin["term"].reindex(rows["root"], fill_value=-1).to_numpy()
    rows = rows.assign(
        fate=np.where(open_rows, fates, rows["fate"]),
        term=np.where(open_rows, terms, -1),
        count=0,
        used=0,
    )
    return replace(
        preparation, words=pd.concat([table, rows.astype(table.dtypes)], ignore_index=True)
    )
