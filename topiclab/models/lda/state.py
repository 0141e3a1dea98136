"""The expected counts of a fit in progress, and the steps that renew them."""

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.models.lda.lanes import padded, rows, table, width_for
from topiclab.models.lda.seeds import Anchors
from topiclab.models.lda.shards import Shard, ShardedCounts
from topiclab.models.lda.sweep import TILE, renew_terms, sweep_documents

# A topic of about this many words has nothing to stand on once each word's own share is left out.
_FEW_WORDS = 30


class State:
    """`documents` and `terms` hold words in each topic, one lane for each.

    Lanes to spare have a scale of zero, so no word ever enters them.
    """

    def __init__(
        self, data: ShardedCounts, shares: Floats, alpha: float, beta: float, anchors: Anchors = ()
    ) -> None:
        """Start with each document's words dealt to topics by its row of `shares`."""
        self.data = data
        self.topics = shares.shape[1]
        self.alpha: Floats = np.full(self.topics, alpha)
        self.beta = beta
        self.anchors = anchors
        words = float(data.frequencies.sum()) / self.topics
        self.left_out = words / (words + _FEW_WORDS)
        width = width_for(self.topics)
        self.documents = padded(shares, width)
        self.sums = data.term_tables(width)
        data.spread(self.documents, self.sums)
        self.documents *= data.lengths[:, None]
        self.documents_ahead = padded(self.documents, width)
        self.terms = table(len(data.frequencies), width)
        self.terms_ahead = table(len(data.frequencies), width)
        self.constants = table(2, width)
        self._scratch = [(table(TILE, width), np.zeros(TILE, np.float32)) for _ in data.shards]
        self.renew()

    def sweep(self, momentum: float = 0) -> None:
        """Deal every word out again. `renew` completes the step."""

        def work(shard: Shard) -> None:
            shares, factors = self._scratch[shard.number]
            sweep_documents(
                *self.data.entries(shard),
                rows(self.documents[shard.documents]),
                rows(self.documents_ahead[shard.documents]),
                rows(self.terms_ahead),
                rows(self.sums[shard.number]),
                rows(self.constants),
                rows(shares),
                factors,
                np.float32(self.beta),
                np.float32(momentum),
                np.float32(self.left_out),
            )

        self.data.each(work)

    def renew(self, momentum: float = 0) -> float:
        """Take up the shards' sums and the priors. Gives the share of words that changed topic."""
        self._anchor()
        totals = np.zeros((len(self.data.shards), *self.constants.shape), np.float32)
        self.data.each(
            lambda shard: renew_terms(
                shard.terms.start,
                shard.terms.stop,
                *map(rows, (self.sums, self.terms, self.terms_ahead, totals[shard.number])),
                np.float32(self.beta),
                np.float32(momentum),
            )
        )
        self.sizes, moved = totals.sum(axis=0, dtype=np.float64)[:, : self.topics]
        self.constants[0, : self.topics] = self.alpha
        self.constants[1, : self.topics] = 1 / (self.sizes + len(self.terms) * self.beta)
        return float(moved.sum() / self.sizes.sum())

    def weights(self) -> Floats:
        """Topics by terms: expected counts plus β."""
        return self.terms[:, : self.topics].T.astype(np.float64, order="C") + self.beta

    def _anchor(self) -> None:
        """Count every use of a seed word towards the topics that it seeds, evenly."""
        for terms in self.anchors:
            self.sums[:, terms] = 0
        for topic, terms in enumerate(self.anchors):
            owners = np.bincount(np.concatenate(self.anchors))[terms]
            self.sums[0, terms, topic] = self.data.frequencies[terms] / owners
