"""Get the engine's kernels ready before anyone waits for them."""

import numpy as np
from scipy.sparse import csr_array

from topiclab.models.lda.fit import SEARCHES, fit_lda
from topiclab.models.lda.fold_in import fold_in

# One number of topics for each width of table.
COMMON, RARER = (2, 16), (32, 48)


def warm(sizes: tuple[int, ...] = COMMON) -> None:
    """Compile, or load from the disk cache, the kernels for these numbers of topics."""
    counts = csr_array(np.eye(max(RARER)))
    for topics in sizes:
        found = fit_lda(counts, topics, 0, SEARCHES["quick"], threads=1)
        fold_in(counts, found.topic_term, found.alpha, threads=1)
