"""The numbers behind pyLDAvis (Sievert and Shirley 2014).

They equal those of `pyLDAvis.prepare`, which is far slower and fails on zero weights and on
identical topics.
"""

from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats, Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.result import Result
from topiclab.models.weights import heaviest

SHOWN_TERMS = 30
BALANCE_STEP = 0.01
_LEAST_WEIGHT = 1e-12


@dataclass(frozen=True, eq=False)
class TopicMap:
    """`terms` are the ids of all terms that can appear; other fields refer to places in it.

    `uses` is topics by terms: the model's estimate of how often each topic uses each term.
    `salient` lists the terms shown while no topic is chosen. Topic `topics[i]` can show the term
    `relevant[i]`, which it ranks by `log_weight[i]` and `log_lift[i]`.
    """

    positions: Floats
    terms: Ints
    uses: Floats
    salient: Ints
    topics: Ints
    relevant: Ints
    log_weight: Floats
    log_lift: Floats


def check_topic_map(result: Result) -> None:
    if result.signed:
        raise TopicLabError(
            "pyLDAvis needs shares, and this method's weights can be negative: "
            "see its maps of documents and words under Two topics."
        )
    if len(result.topics) < 2:
        raise TopicLabError("A map of topics needs two or more: ask for more on the Topics screen.")


def map_topics(topic_term: Floats, words: Floats) -> TopicMap:
    """`words` is the number of words that each topic accounts for."""
    weights = np.maximum(topic_term, _LEAST_WEIGHT, dtype=np.float64)
    words = np.maximum(words, _LEAST_WEIGHT)
    overall = np.einsum("t,tw->w", words, weights) / words.sum()
    log_weight = np.log(weights)
    log_lift = log_weight - np.log(overall)
    given_term = weights / weights.sum(axis=0)
    distinctness = (given_term * np.log(given_term / (words / words.sum())[:, None])).sum(axis=0)
    salient = heaviest(overall * distinctness, SHOWN_TERMS)
    lists = [_ever_relevant(*pair) for pair in zip(log_weight, log_lift, strict=True)]
    topics = np.repeat(np.arange(len(lists)), [len(one) for one in lists])
    relevant = np.concatenate(lists)
    terms = np.union1d(salient, relevant)
    return TopicMap(
        positions=_principal_coordinates(_divergences(weights)),
        terms=terms,
        uses=weights[:, terms] * words[:, None],
        salient=np.searchsorted(terms, salient),
        topics=topics,
        relevant=np.searchsorted(terms, relevant),
        log_weight=log_weight[topics, relevant],
        log_lift=log_lift[topics, relevant],
    )


def _ever_relevant(log_weight: Floats, log_lift: Floats) -> Ints:
    """The terms that are among the most relevant at some position of the slider."""
    found = []
    for balances in np.array_split(np.arange(0, 1 + BALANCE_STEP / 2, BALANCE_STEP)[:, None], 4):
        # Relevance is linear in the balance, so a term that trails a full list of leaders at both
        # ends of a stretch trails them all along it.
        ends = log_lift + balances[[0, -1]] * (log_weight - log_lift)
        leaders = heaviest(ends.sum(axis=0, keepdims=True), SHOWN_TERMS)[0]
        rivals = np.flatnonzero((ends >= ends[:, leaders].min(axis=1, keepdims=True)).any(axis=0))
        relevance = log_lift[rivals] + balances * (log_weight[rivals] - log_lift[rivals])
        found.append(rivals[heaviest(relevance, SHOWN_TERMS)].ravel())
    return np.unique(np.concatenate(found))


def _divergences(weights: Floats) -> Floats:
    """The Jensen-Shannon divergence of each pair of topics."""
    halves = (weights / 2).astype(np.float32)

    def entropy(shares: Floats) -> float:
        return -float((shares * np.log(shares)).sum())

    own = [entropy(half + half) for half in halves]
    divergences = np.zeros((len(own), len(own)))
    for one, other in zip(*np.triu_indices(len(own), 1), strict=True):
        divergences[one, other] = entropy(halves[one] + halves[other]) - (own[one] + own[other]) / 2
    return divergences + divergences.T


def _principal_coordinates(distances: Floats) -> Floats:
    """Classical scaling to two axes. The symmetric solver never gives complex numbers."""
    centring = np.eye(len(distances)) - 1 / len(distances)
    values, vectors = np.linalg.eigh(-centring @ distances**2 @ centring / 2)
    axes = vectors[:, :-3:-1] * np.sqrt(values[:-3:-1].clip(min=0))
    # An axis's sign is arbitrary: put the first topic at the top left on every machine.
    return axes * np.where(axes[0] < 0, -1, 1) * (-1, 1)
