"""Corpus to Prepared: the steps in their order."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace

import numpy as np
import pandas as pd

from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.prepared import Exclusion, Fate, Limits, Preparation, Prepared
from topiclab.core.progress import Progress, part, silent
from topiclab.core.settings.reading import Columns
from topiclab.core.settings.text import TextSettings
from topiclab.text import checks
from topiclab.text.capitals import capitalised_terms
from topiclab.text.coding import assemble, distinct_passages
from topiclab.text.frequency import limits_by_size
from topiclab.text.languages import SAMPLE_TEXTS, detect_languages, language_code
from topiclab.text.lexicon import Judge, find_acronyms
from topiclab.text.parts_of_speech import check_tagger
from topiclab.text.passages import cut_passages, passage_limits, passage_texts
from topiclab.text.phrases import PhraseFinder
from topiclab.text.selection import RANGES, row_exclusions
from topiclab.text.spelling import Speller
from topiclab.text.tokeniser import Tokeniser, tokeniser_for
from topiclab.text.typed import typed_words
from topiclab.text.vocabulary import Candidate, learn_phrases, settle_vocabulary
from topiclab.text.wording import Wording, read_wording

# Raise it when the same settings come to give other terms, so that stored results are not reused.
_RULES_VERSION = 1
_SPELLING_SAMPLE_ITEMS = 3_000_000


def prepared_id(corpus: Corpus, settings: TextSettings) -> str:
    # A filter that has no value yet passes every row.
    settings = replace(settings, filters=tuple(one for one in settings.filters if one.values))
    compares = any(row_filter.comparison in RANGES for row_filter in settings.filters)
    day_first = corpus.columns.day_first if compares else None
    return digest(_RULES_VERSION, corpus.id, corpus.columns.text, settings, day_first)


def prepare(
    corpus: Corpus,
    settings: TextSettings,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Prepared:
    """Turn a corpus into terms and counts, or refuse with what to change."""
    checks.check_settings(settings)
    progress(0.0, "Finding passages and repeats")
    exclusions = row_exclusions(corpus, settings)
    included = exclusions == Exclusion.NONE
    size, split_above = passage_limits(corpus.texts, included, settings)
    limits = Limits(passage_words=size, split_above=split_above)
    passages = cut_passages(corpus.texts, included, limits, settings.keep_repeats)
    distinct = distinct_passages(passages, exclusions)
    checks.check_passages(distinct, exclusions)

    progress(0.08, "Detecting the language")
    chosen = np.random.default_rng(0).permutation(distinct)[:SAMPLE_TEXTS]
    sample = passage_texts(corpus, passages, chosen)
    named = settings.language
    languages = {language_code(named): 1.0} if named else detect_languages(sample)
    codes = tuple(languages)
    if settings.parts_of_speech:
        check_tagger(codes[0])

    tokeniser = tokeniser_for(settings, codes)
    reading = part(progress, 0.12, 0.6)
    wording = read_wording(corpus.texts, passages, distinct, tokeniser, reading, executor)
    progress(0.6, "Finding each word's root")
    acronyms = tuple(find_acronyms(wording, settings, codes))
    speller = Speller(settings, codes, acronyms)
    written = wording.sampled(_SPELLING_SAMPLE_ITEMS)
    wording = wording.respelled(speller)
    words, kept, given = _judged(wording, tokeniser, speller, sample)

    progress(0.75, "Finding phrases")
    usual_documents, usual_count = limits_by_size(len(distinct))
    min_count = settings.phrase_min_count or usual_count
    min_documents = settings.min_documents or max(2, usual_documents)
    phrases = learn_phrases(words, wording.streams, given, settings, min_count, min_documents)

    progress(0.85, "Counting terms")
    limits = replace(limits, phrase_min_count=min_count)
    # Where every row counts, empty ones do too, as they do in scikit-learn's document frequency.
    total = len(distinct) + settings.keep_repeats * int((exclusions == Exclusion.EMPTY).sum())
    settled = settle_vocabulary(words, phrases, wording.streams, kept, settings, limits, total)
    wording = wording.sampled(_SPELLING_SAMPLE_ITEMS)
    finder = PhraseFinder(settled.phrases)
    capitalised = capitalised_terms(written, wording, words["root"], finder, settled.terms)
    preparation = Preparation(
        settings,
        codes[0],
        languages,
        settled.limits,
        acronyms,
        settled.words,
        settled.phrases,
        capitalised,
    )
    name = prepared_id(corpus, settings)
    prepared = assemble(name, passages, exclusions, preparation, settled.tokens, settled.terms)
    checks.check_terms(prepared)
    return prepared


def warm() -> None:
    """Load what preparing English needs, by preparing a little."""
    table = pd.DataFrame({"text": ["The cats were sleeping.", "The dogs have barked."]})
    prepare(Corpus("", table, pd.DataFrame(), Columns(text=("text",))), TextSettings())


def _judged(
    wording: Wording, tokeniser: Tokeniser, speller: Speller, sample: Sequence[str]
) -> tuple[pd.DataFrame, frozenset[str], list[Candidate]]:
    """The table of words under the user's lists, the words kept as is, and the listed phrases."""
    settings = speller.settings
    counts = dict(zip(wording.words, wording.counts.tolist(), strict=True))
    kept = [typed_words(entry, tokeniser, speller, counts) for entry in settings.kept_words]
    ignored = [typed_words(entry, tokeniser, speller, counts) for entry in settings.ignored_words]
    judge = Judge(speller, counts, frozenset(entry[0] for entry in kept if len(entry) == 1))
    words = judge.table(wording, sample).assign(count=wording.counts)

    root = judge.roots_of({word for entry in kept + ignored for word in entry}, words)
    unwanted = {root[entry[0]].lower() for entry in ignored if len(entry) == 1}
    if unwanted:
        listed = words["root"].str.lower().isin(unwanted) & (words["fate"] == Fate.KEPT)
        words.loc[listed, "fate"] = Fate.IGNORED
    labelled = [(entry, " ".join(entry)) for entry in kept] + [(entry, "") for entry in ignored]
    labels = {tuple(map(root.__getitem__, entry)): label for entry, label in labelled}
    given = [Candidate(roots, label, bool(label)) for roots, label in labels.items() if roots[1:]]
    return words, judge.kept, given
