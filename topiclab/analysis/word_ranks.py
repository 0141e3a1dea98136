"""The corpus's terms by count and by TF-IDF, and its pairs of words by PMI.

As in training, a repeated text counts once.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from topiclab.analysis.terms import term_counts
from topiclab.core.arrays import Ints, Mask
from topiclab.core.memo import remembered
from topiclab.core.prepared import Prepared, TermMatrix
from topiclab.models.weights import heaviest, weighted_counts

FEWEST_USES = 2


@dataclass(frozen=True, eq=False)
class Collocations:
    """Columns `pair`, `count` and `pmi`, highest PMI first, for pairs used more than once."""

    table: pd.DataFrame

    def frequent(self, fewest: int, n: int) -> pd.DataFrame:
        rows = np.flatnonzero(self.table["count"].to_numpy() >= fewest)[:n]
        return self.table.iloc[rows].reset_index(drop=True)


def ranked_terms(matrix: TermMatrix, by: str, n: int) -> pd.DataFrame:
    """The first `n` terms by "count" or "tf_idf", with both figures and their number of texts.

    A term's TF-IDF is summed over the texts, each of which is scaled to length 1.
    """
    figures = remembered(("term figures", matrix.id), lambda: _term_figures(matrix))
    terms = heaviest(figures[by], n)
    names = [matrix.vocabulary[term] for term in terms]
    return pd.DataFrame({"term": names} | {name: values[terms] for name, values in figures.items()})


def usual_minimum(uses: int) -> int:
    """A frequency filter that suits this many uses: PMI flatters pairs seen once or twice."""
    return int(np.clip(uses**0.5 / 25, 3, 100))


def modelled_tokens(prepared: Prepared) -> Mask:
    """Which tokens are in the term matrix: not those of repeats, nor of rows left out."""
    kept = np.zeros(len(prepared.passages), bool)
    kept[prepared.matrix.passages] = True
    return np.repeat(kept, np.diff(prepared.tokens.offsets))


def collocations(prepared: Prepared) -> Collocations:
    """Words that follow one another in a passage once it is cleaned, by log2 of observed over
    expected. Phrases are taken apart again, or the strongest pairs would be the ones missing."""
    words, sequence, opens = _single_words(prepared)
    counts = np.bincount(sequence, minlength=len(words))
    keys = sequence[:-1].astype(np.int64) * len(words) + sequence[1:]
    keys, together = np.unique(keys[~opens[1:]], return_counts=True)
    first, second = np.divmod(keys, len(words))
    kept = np.flatnonzero((together >= FEWEST_USES) & (first != second))
    first, second, together = first[kept], second[kept], together[kept]
    pmi = np.log2(together / counts[first] / counts[second] * len(sequence))
    order = np.lexsort((-together, -pmi))
    pairs = words.take(first[order]) + " " + words.take(second[order])
    return Collocations(pd.DataFrame({"pair": pairs, "count": together[order], "pmi": pmi[order]}))


def _term_figures(matrix: TermMatrix) -> dict[str, np.ndarray]:
    return {
        "count": term_counts(matrix),
        "texts": np.bincount(matrix.counts.indices, minlength=len(matrix.vocabulary)),
        "tf_idf": weighted_counts(matrix).sum(axis=0),
    }


def _single_words(prepared: Prepared) -> tuple[pd.api.extensions.ExtensionArray, Ints, Mask]:
    """The words, the modelled text as a sequence of them, and which of those open a passage."""
    vocabulary, tokens = prepared.matrix.vocabulary, prepared.tokens
    known = set(vocabulary)
    # A stop word inside a phrase is dropped, as it is everywhere else.
    parts = [
        [word for at, word in enumerate(split) if at in (0, len(split) - 1) or word in known]
        for split in (term.split(" ") for term in vocabulary)
    ]
    flat, words = pd.array([word for part in parts for word in part], "str").factorize()
    sizes = np.array([len(part) for part in parts], np.int32)
    kept = modelled_tokens(prepared)
    first_token = np.zeros(len(kept) + 1, bool)
    first_token[tokens.offsets] = True
    terms = tokens.term_ids[kept]
    lengths = sizes[terms]
    starts = np.cumsum(lengths) - lengths
    places = np.arange(lengths.sum()) + np.repeat(
        (np.cumsum(sizes) - sizes)[terms] - starts, lengths
    )
    opens = np.zeros(len(places), bool)
    opens[starts[first_token[:-1][kept]]] = True
    return words, flat.astype(np.int32)[places], opens
