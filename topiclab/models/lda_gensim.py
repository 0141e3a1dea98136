"""gensim's online variational LDA."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from topiclab.core.arrays import Floats
from topiclab.core.progress import Progress, part
from topiclab.models import dirichlet, nmf
from topiclab.models.method import Fitted, Inputs, Method, Option
from topiclab.models.weights import shares

_REPORT_EVERY_ROWS = 200
_START_ITERATIONS = 30
_START_SHARE = 0.05


@dataclass
class _Bags:
    """The rows as gensim reads them. gensim has no progress callback, so reading reports."""

    counts: csr_array
    passes: int
    progress: Progress
    done: int = 0

    def __len__(self) -> int:
        return int(self.counts.shape[0])

    def __iter__(self) -> Iterator[list[tuple[int, int]]]:
        terms, counts = self.counts.indices, self.counts.data
        for row, (start, end) in enumerate(pairwise(self.counts.indptr)):
            if row % _REPORT_EVERY_ROWS == 0:
                fraction = (self.done + row / len(self)) / self.passes
                self.progress(fraction, f"Pass {self.done + 1} of {self.passes}")
            yield list(zip(terms[start:end].tolist(), counts[start:end].tolist(), strict=True))
        self.done += 1


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    from gensim.models import LdaModel

    options = inputs.options
    model = LdaModel(
        num_topics=inputs.topics,
        id2word=dict(enumerate(inputs.matrix.vocabulary)),
        passes=options["passes"],
        iterations=options["iterations"],
        chunksize=options["chunk_size"],
        alpha=options["alpha"] or "auto",
        eta=options["eta"] or "auto",
        eval_every=None,
        random_state=inputs.seed,
    )
    if options["start"] == "nmf":
        model.state.sstats += _start(inputs, part(progress, 0, _START_SHARE))
        model.sync_state()
    # With one topic there is no alpha to learn, and gensim divides by zero in trying.
    with np.errstate(invalid="ignore"):
        model.update(
            _Bags(inputs.matrix.counts, options["passes"], part(progress, _START_SHARE, 1))
        )
    mean_alpha = round(float(model.alpha.mean()), 4)
    return dirichlet.fitted(model.get_topics(), model.alpha, inputs, {"mean alpha": mean_alpha})


def _start(inputs: Inputs, progress: Progress) -> Floats:
    """Topics by terms, in words. From a random start, gensim often ends with topics mixed up."""
    short = replace(inputs, options={"weighting": "tf-idf", "iterations": _START_ITERATIONS})
    return (inputs.matrix.counts.T @ shares(nmf.METHOD.fit(short, progress).passage_topic)).T


METHOD = Method(
    name="lda-gensim",
    title="LDA by gensim",
    description="The online LDA of many tutorials, with its usual settings. Slow.",
    sentence="latent Dirichlet allocation, fitted by online variational Bayes (gensim)",
    citation=(
        "Hoffman, M. D., Blei, D. M., & Bach, F. (2010). Online learning for latent Dirichlet "
        "allocation. Advances in Neural Information Processing Systems, 23, 856–864."
    ),
    fit=_fit,
    infer=dirichlet.infer,
    options=(
        Option("passes", "Passes", "How many times the whole corpus is read.", 10, 1, 500),
        Option(
            "iterations",
            "Iterations",
            "The most steps spent on one document's shares in one pass.",
            50,
            1,
            2000,
        ),
        Option(
            "chunk_size",
            "Chunk size",
            "How many documents are read between updates of the topics.",
            2000,
            1,
            100_000,
        ),
        Option(
            "alpha",
            "Topics in a document (alpha)",
            "Lower gives each document fewer topics. 0 learns it from the documents.",
            0.0,
            0.0,
            50.0,
        ),
        Option(
            "eta",
            "Words in a topic (eta)",
            "Lower gives each topic fewer, more particular words. 0 learns it from the documents.",
            0.0,
            0.0,
            10.0,
        ),
        Option(
            "start",
            "Start",
            "A short NMF leads to much better topics. Random is gensim's own start.",
            "nmf",
            choices=("nmf", "random"),
        ),
    ),
    libraries=("gensim",),
    slow=True,
)
