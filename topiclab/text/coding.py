"""From streams of words to streams of terms, and on to the term matrix."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats, Ints
from topiclab.core.prepared import Exclusion, Passages, Preparation, Prepared, TermMatrix, Tokens
from topiclab.text.phrases import Matches
from topiclab.text.tokeniser import Stream


def terms_at(items: Ints, matches: Matches, word_terms: Ints, phrase_terms: Ints) -> Ints:
    """The term that begins at each item, or -1."""
    terms = word_terms[items]
    terms[matches.covered()] = -1
    terms[matches.starts] = phrase_terms[matches.phrases]
    return terms


def coded(stream: Stream, matches: Matches, word_terms: Ints, phrase_terms: Ints) -> Tokens:
    terms = terms_at(stream.items, matches, word_terms, phrase_terms)
    places = np.flatnonzero(terms >= 0)
    return Tokens(terms[places], np.searchsorted(places, stream.offsets))


def count_matrix(tokens: Tokens, terms: int) -> csr_array:
    """Passages by terms."""
    ones = np.ones(len(tokens.term_ids), np.int32)
    rows = (ones, tokens.term_ids.copy(), tokens.offsets.astype(np.int32))
    counts = csr_array(rows, shape=(len(tokens.offsets) - 1, terms))
    # The way round by columns sorts each row in linear time.
    columns = counts.tocsc()
    columns.sum_duplicates()
    return columns.tocsr()


def inverse_frequencies(counts: csr_array) -> Floats:
    """Each term's IDF, smoothed as scikit-learn's is."""
    passages, terms = counts.shape
    return np.log((1 + passages) / (1 + np.bincount(counts.indices, minlength=terms))) + 1


def distinct_passages(passages: Passages, row_exclusions: Ints) -> Ints:
    """The passages whose words have to be read."""
    first = passages.repeats == np.arange(len(passages))
    return np.flatnonzero(first & (row_exclusions[passages.row] == Exclusion.NONE))


def assemble(
    name: str,
    passages: Passages,
    row_exclusions: Ints,
    preparation: Preparation,
    pieces: Sequence[Tokens],
    vocabulary: tuple[str, ...],
    idf: Floats | None = None,
) -> Prepared:
    """`pieces` hold the distinct passages' terms. Without `idf`, it is computed from them."""
    distinct = distinct_passages(passages, row_exclusions)
    term_ids = np.concatenate([piece.term_ids for piece in pieces])
    lengths = np.zeros(len(passages), np.int64)
    lengths[distinct] = np.concatenate([np.diff(piece.offsets) for piece in pieces])
    starts = np.cumsum(lengths) - lengths
    modelled = np.flatnonzero(lengths).astype(np.int32)
    counts = count_matrix(
        Tokens(term_ids, np.append(starts[modelled], len(term_ids))), len(vocabulary)
    )
    if idf is None:
        idf = inverse_frequencies(counts)

    matrix_rows = np.full(len(passages), -1, np.int32)
    matrix_rows[modelled] = np.arange(len(modelled))
    matrix_rows = matrix_rows[passages.repeats]
    copies = np.bincount(matrix_rows[matrix_rows >= 0], minlength=len(modelled))
    exclusions = row_exclusions[passages.row]
    exclusions[(exclusions == Exclusion.NONE) & (matrix_rows < 0)] = Exclusion.NO_TERMS

    lengths = lengths[passages.repeats]
    offsets = np.append(0, np.cumsum(lengths))
    if offsets[-1] > len(term_ids):
        sources = np.repeat((starts[passages.repeats] - offsets[:-1]).astype(np.int32), lengths)
        term_ids = term_ids[sources + np.arange(len(sources), dtype=np.int32)]
    matrix = TermMatrix(name, counts, vocabulary, idf, modelled, passages.row[modelled], copies)
    tokens = Tokens(term_ids, offsets)
    return Prepared(name, passages, preparation, tokens, matrix, matrix_rows, exclusions)
