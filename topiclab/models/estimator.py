"""The default engine as a scikit-learn estimator."""

from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import Tags, check_random_state
from sklearn.utils._param_validation import Interval, StrOptions
from sklearn.utils.validation import check_is_fitted, check_non_negative, validate_data

from topiclab.core.arrays import Floats
from topiclab.models.lda.fit import SEARCHES, fit_lda
from topiclab.models.lda.fold_in import fold_in
from topiclab.models.weights import shares


class LDA(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):
    """Latent Dirichlet allocation over a documents-by-terms matrix of counts.

    Parameters
    ----------
    n_components : the number of topics.
    search : "full", or "quick" for about half the time and more variation between seeds.
    n_jobs : the most threads to use; None or -1 for every core. It never changes the result.
    random_state : a seed, a `RandomState`, or None for a different search each time.

    Attributes
    ----------
    components_ : (n_components, n_features) expected counts plus `topic_word_prior_`. Scale the
        rows to sum to 1 for probabilities. The largest topic comes first.
    doc_topic_prior_ : (n_components,) the learnt α.
    topic_word_prior_ : the learnt β.
    n_iter_ : the number of sweeps.
    """

    _parameter_constraints: ClassVar[dict[str, list[Any]]] = {
        "n_components": [Interval(Integral, 1, None, closed="left")],
        "search": [StrOptions(set(SEARCHES))],
        "n_jobs": [None, Interval(Integral, -1, None, closed="left")],
        "random_state": ["random_state"],
    }

    def __init__(
        self,
        n_components: int = 10,
        *,
        search: str = "full",
        n_jobs: int | None = None,
        random_state: int | np.random.RandomState | None = None,
    ) -> None:
        self.n_components = n_components
        self.search = search
        self.n_jobs = n_jobs
        self.random_state = random_state

    def fit(self, X: Any, y: object = None) -> Self:
        self._validate_params()
        counts = self._counts(X, reset=True)
        if not counts.count_nonzero():
            raise ValueError("X holds no words: every count is zero.")
        seed = self.random_state
        if not isinstance(seed, Integral):
            seed = check_random_state(seed).randint(2**31 - 1)
        found = fit_lda(
            counts, int(self.n_components), int(seed), SEARCHES[self.search], threads=self._threads
        )
        order = np.argsort(-found.weights.sum(axis=1), kind="stable")
        self.components_ = found.weights[order]
        self.doc_topic_prior_ = found.alpha[order]
        self.topic_word_prior_ = found.beta
        self.n_iter_ = found.sweeps
        self._n_features_out = self.n_components
        return self

    def transform(self, X: Any) -> Floats:
        """Documents by topics; each row sums to 1."""
        check_is_fitted(self)
        counts = self._counts(X, reset=False)
        found = fold_in(
            counts, shares(self.components_), self.doc_topic_prior_, threads=self._threads
        ).astype(np.float64)
        return found / found.sum(axis=1, keepdims=True)

    @property
    def _threads(self) -> int | None:
        return None if self.n_jobs == -1 else self.n_jobs

    def _counts(self, X: Any, reset: bool) -> csr_array:
        X = validate_data(self, X, reset=reset, accept_sparse="csr", dtype=np.float32)
        check_non_negative(X, "LDA")
        return csr_array(X)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.positive_only = True
        return tags
