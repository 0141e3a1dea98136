"""Corpus to Prepared."""

import re
from collections import Counter
from concurrent.futures import Executor

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.corpus import Corpus
from topiclab.core.ids import digest
from topiclab.core.prepared import Passages, Preparation, Prepared, TermMatrix, Tokens
from topiclab.core.progress import Progress, silent
from topiclab.core.settings.text import TextSettings

WORD = re.compile(r"[^\W\d_]{2,}")


def warm() -> None:
    """Load what English preparation needs."""


def prepared_id(corpus: Corpus, settings: TextSettings) -> str:
    return digest("plain", corpus.id, corpus.columns.text, settings)


def prepare(
    corpus: Corpus,
    settings: TextSettings,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Prepared:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    seen = Counter(word for text in corpus.texts for word in set(WORD.findall(text.lower())))
    least = 1 if len(corpus) < 50 else 3
    stop = ENGLISH_STOP_WORDS | set(settings.ignored_words)
    vocabulary = tuple(sorted(w for w, n in seen.items() if n >= least and w not in stop))
    preparation = Preparation(settings, settings.language or "en")
    return count(prepared_id(corpus, settings), corpus, preparation, vocabulary)


def count(
    name: str, corpus: Corpus, preparation: Preparation, vocabulary: tuple[str, ...]
) -> Prepared:
    index = {term: number for number, term in enumerate(vocabulary)}
    texts = corpus.texts.tolist()
    rows = [[index[w] for w in WORD.findall(text.lower()) if w in index] for text in texts]
    lengths = np.array([len(row) for row in rows])
    ids = np.array([term for row in rows for term in row], np.int32)
    offsets = np.concatenate([[0], np.cumsum(lengths)])
    first: dict[str, int] = {}
    repeats = np.array([first.setdefault(text, row) for row, text in enumerate(texts)])
    every = np.arange(len(texts))
    kept = np.flatnonzero((repeats == every) & (lengths > 0))
    shape = (len(texts), len(vocabulary))
    counts = csr_array((np.ones(len(ids), np.int32), ids, offsets.astype(np.int32)), shape)[kept]
    counts.sum_duplicates()
    idf = np.log((1 + len(kept)) / (1 + np.bincount(counts.indices, minlength=shape[1]))) + 1
    matrix_rows = np.full(len(texts), -1)
    matrix_rows[kept] = np.arange(len(kept))
    ends = np.array([len(text) for text in texts])
    return Prepared(
        name,
        Passages(every, np.zeros_like(every), ends, repeats),
        preparation,
        Tokens(ids, offsets),
        TermMatrix(name, counts, vocabulary, idf, kept, kept),
        matrix_rows[repeats],
        np.where(ends == 0, 1, np.where(lengths == 0, 2, 0)),
    )
