"""Cut documents into the passages that are modelled."""

from collections.abc import Sequence

import numpy as np

from topiclab.core.arrays import Ints
from topiclab.core.corpus import Corpus
from topiclab.core.prepared import Passages


def passage_texts(corpus: Corpus, passages: Passages, indices: Ints | Sequence[int]) -> list[str]:
    """The text of some passages, in the order asked for."""
    chosen = np.asarray(indices, dtype=np.intp)
    rows, places = np.unique(passages.row[chosen], return_inverse=True)
    texts = corpus.texts.iloc[rows].tolist()
    spans = zip(places, passages.start[chosen], passages.end[chosen], strict=True)
    return [texts[place][start:end] for place, start, end in spans]
