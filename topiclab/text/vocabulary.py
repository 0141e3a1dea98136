"""Settle the terms: which roots and phrases they are, and how each is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from topiclab.core.accents import folded
from topiclab.core.arrays import Ints
from topiclab.core.prepared import Fate, Limits, Phrase, Tokens
from topiclab.core.settings.text import TextSettings
from topiclab.text.coding import coded, count_matrix
from topiclab.text.frequency import frequency_fates, frequency_limits
from topiclab.text.phrases import PhraseFinder, collocations
from topiclab.text.tokeniser import Stream
from topiclab.text.wording import sample_stream

_PHRASE_SAMPLE_ITEMS = 12_000_000
_LEMMA_SHARE = 0.1
_PREVAILING_SHARE = 0.7


@dataclass(frozen=True)
class Candidate:
    """A phrase before the frequency limits. One without a label is ignored."""

    roots: tuple[str, ...]
    label: str
    protected: bool = False


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """`tokens` has an entry for each stream."""

    terms: tuple[str, ...]
    words: pd.DataFrame
    phrases: tuple[Phrase, ...]
    limits: Limits
    tokens: list[Tokens]


def learn_phrases(
    words: pd.DataFrame,
    streams: Sequence[Stream],
    given: Sequence[Candidate],
    settings: TextSettings,
    min_count: int,
    min_documents: int,
) -> list[Candidate]:
    """The `given` phrases and the corpus's own, each shown as it is most often worded."""
    if settings.phrase_length < 2:
        return list(given)
    sample = sample_stream(streams, _PHRASE_SAMPLE_ITEMS)
    numbers, roots = pd.factorize(words["root"])
    fates = words["fate"].to_numpy()[sample.items]
    runs = collocations(
        numbers.astype(np.int32)[sample.items],
        fates == Fate.KEPT,
        fates == Fate.STOP_WORD,
        settings.phrase_length,
        min_count,
        settings.phrase_threshold,
    )
    names = roots.tolist()
    taken = {phrase.roots for phrase in given}
    ignored = {phrase.roots for phrase in given if not phrase.label}
    found = [
        run
        for run in (tuple(names[number] for number in run) for run in runs)
        if run not in taken and run[:2] not in ignored and run[1:] not in ignored
    ]
    finder = PhraseFinder([Phrase(run) for run in [*found, *sorted(taken)]])
    matches = finder.find(finder.symbols(words["root"])[sample.items])
    uses = pd.DataFrame({"phrase": matches.phrases})
    uses["passage"] = np.searchsorted(sample.offsets, matches.starts, "right")
    for place in range(3):
        items = sample.items.take(matches.starts + place, mode="clip")
        uses[place] = np.where(place < matches.lengths, items, 0)
    # A phrase that one passage repeats, or that others crowd out, gives its words back.
    holding = uses.groupby("phrase")["passage"].transform("nunique")
    uses = uses[(holding >= max(min_documents, min_count // 2)) & (uses["phrase"] < len(found))]
    wordings = uses.drop(columns="passage").value_counts().reset_index().drop_duplicates("phrase")
    spelled = words["word"].tolist()
    return [
        *given,
        *(
            Candidate(found[phrase], " ".join(spelled[item] for item in items if item))
            for phrase, *items, _ in wordings.sort_values("phrase").to_numpy().tolist()
        ),
    ]


def settle_vocabulary(
    words: pd.DataFrame,
    phrases: Sequence[Candidate],
    streams: Sequence[Stream],
    kept: frozenset[str],
    settings: TextSettings,
    limits: Limits,
    passages: int,
) -> Vocabulary:
    """Apply the frequency limits to the roots and phrases, and code the streams by what is left."""
    open_rows = np.flatnonzero(words["fate"] == Fate.KEPT)
    shown = [*_labels(words.iloc[open_rows]), *(phrase.label or None for phrase in phrases)]
    if settings.fold_accents:
        shown = [label if label in kept else label and folded(label) for label in shown]
    units, labels = pd.factorize(pd.Series(shown, dtype="str"), sort=True)
    word_units = np.full(len(words), -1, np.int32)
    word_units[open_rows] = units[: len(open_rows)]
    phrase_units = units[len(open_rows) :].astype(np.int32)

    finder = PhraseFinder([Phrase(phrase.roots) for phrase in phrases])
    symbols = finder.symbols(words["root"])
    matches = [finder.find(symbols[stream.items]) for stream in streams]
    holding, counts = np.zeros((2, len(labels)), np.int64)
    for stream, found in zip(streams, matches, strict=True):
        tokens = coded(stream, found, word_units, phrase_units)
        holding += np.bincount(count_matrix(tokens, len(labels)).indices, minlength=len(labels))
        counts += np.bincount(tokens.term_ids, minlength=len(labels))

    least, most = frequency_limits(holding, counts, passages, settings)
    limits = replace(limits, min_documents=least, max_document_share=most)
    protected = labels.isin(kept)
    protected[phrase_units[[phrase.protected for phrase in phrases]]] = True
    fates = frequency_fates(holding, protected, passages, limits, settings.max_terms)
    # A term is not always shown as a word that leads back to it: folding makes "logro" of "logró".
    fates[labels.isin(settings.ignored_words)] = Fate.IGNORED
    surviving = fates == Fate.KEPT
    # The entry at the end serves unit -1.
    terms = np.append(np.where(surviving, np.cumsum(surviving) - 1, -1), -1).astype(np.int32)
    word_terms, phrase_terms = terms[word_units], terms[phrase_units]

    word_fates = words["fate"].to_numpy(copy=True)
    word_fates[open_rows] = fates[word_units[open_rows]]
    used = np.where(word_terms >= 0, words["count"], 0)
    for stream, found in zip(streams, matches, strict=True):
        inside = stream.items[found.covered()]
        counted = np.repeat(phrase_terms[found.phrases] >= 0, found.lengths)
        change = counted.astype(int) - (word_terms[inside] >= 0)
        used += np.bincount(inside, change, len(words)).astype(np.int64)
    return Vocabulary(
        tuple(labels[surviving].tolist()),
        words.assign(fate=word_fates, term=word_terms, used=used),
        tuple(map(Phrase, (phrase.roots for phrase in phrases), phrase_terms.tolist())),
        limits,
        [coded(*pair, word_terms, phrase_terms) for pair in zip(streams, matches, strict=True)],
    )


def _labels(words: pd.DataFrame) -> list[str]:
    """For each word, what its root is shown as.

    A stem is shown as its commonest word. So is a lemma that is rare beside one prevailing form
    ("bacterium" beside "bacteria"), which is also how a dictionary's mistakes stay out of sight.
    """
    groups: Ints = pd.factorize(words["root"])[0]
    counts = words["count"].to_numpy()
    order = np.lexsort((-counts, groups))
    commonest = order[np.unique(groups[order], return_index=True)[1]]
    totals = np.bincount(groups, counts)
    as_root = np.bincount(groups, counts * (words["word"] == words["root"]).to_numpy())
    readable = (as_root >= _LEMMA_SHARE * totals) | (counts[commonest] < _PREVAILING_SHARE * totals)
    leaders = words.iloc[commonest]
    by_root = (leaders["method"] == "particles") | ((leaders["method"] == "lemmas") & readable)
    return list(leaders["root"].where(by_root, leaders["word"]).iloc[groups].tolist())
