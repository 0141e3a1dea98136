"""Learn α (one for each topic) and β by Minka's fixed point for the Dirichlet-multinomial.

The fixed point wants whole counts. An expected count of 2.3 is read as 2 or 3, with chances 0.7
and 0.3, so a column of counts comes down to how many of them pass 0, 1, 2 and so on.
"""

import numpy as np
from scipy.special import digamma

from topiclab.core.arrays import Floats
from topiclab.models.lda.lanes import kernel

_LEAST = 1e-3
# With few words the likeliest priors are huge ones, under which all topics are alike. So α may
# weigh only this much of a mean document, and β this much of a mean topic.
_MOST_OF_DOCUMENT, _MOST_OF_TOPIC = 0.25, 0.15

_LEVELS = 256
_STEPS = 10
_MOST_DOCUMENTS = 50_000


def learnt_alpha(documents: Floats, lengths: Floats, alpha: Floats) -> Floats:
    stride = -(-len(documents) // _MOST_DOCUMENTS) | 1
    passing = _passing(documents, len(alpha), stride)
    sizes, repeats = np.unique(np.ceil(lengths[::stride]), return_counts=True)
    for _ in range(_STEPS):
        exposure = (repeats * (digamma(sizes + alpha.sum()) - digamma(alpha.sum()))).sum()
        alpha = np.maximum(_first_uses(passing, alpha) / max(exposure, 1e-9), _LEAST)
    return alpha * min(1, _MOST_OF_DOCUMENT * float(lengths[lengths > 0].mean()) / alpha.sum())


def learnt_beta(terms: Floats, sizes: Floats, beta: float) -> float:
    passing = _passing(terms, len(sizes), 1).sum(axis=1, keepdims=True)
    for _ in range(_STEPS):
        mass = len(terms) * beta
        exposure = len(terms) * (digamma(sizes + mass) - digamma(mass)).sum()
        beta = max(float(_first_uses(passing, beta)[0] / exposure), _LEAST)
    return min(beta, most_beta(sizes.sum(), len(terms), len(sizes)))


def most_beta(words: float, terms: int, topics: int) -> float:
    return float(_MOST_OF_TOPIC * words / (terms * topics))


def _first_uses(passing: Floats, prior: Floats | float) -> Floats:
    """The sum over counts n of prior · (ψ(n + prior) − ψ(prior)), for each column."""
    levels = np.arange(_LEVELS)[:, None]
    return prior * ((passing[:-1] / (levels + prior)).sum(axis=0) + passing[-1])


def _passing(counts: Floats, columns: int, stride: int) -> Floats:
    """How many counts pass each level; the last row sums 1 / level over all higher levels."""
    tally = np.zeros((2, _LEVELS + 1, columns))
    _tally(counts, stride, tally)
    stopping, passing = tally
    passing[:-1] += stopping[:0:-1].cumsum(axis=0)[::-1]
    return passing


@kernel
def _tally(counts: Floats, stride: int, tally: Floats) -> None:
    for row in range(0, len(counts), stride):
        for column in range(tally.shape[2]):
            count = counts[row, column]
            if count < 1:
                tally[1, 0, column] += count
            else:
                level = min(int(count), _LEVELS)
                tally[0, level, column] += 1
                tally[1, level, column] += (
                    count - level if level < _LEVELS else np.log(count / _LEVELS)
                )
