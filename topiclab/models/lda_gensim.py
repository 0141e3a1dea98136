"""gensim's online variational LDA."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from scipy.sparse import csr_array

from topiclab.core.progress import Progress
from topiclab.models import dirichlet
from topiclab.models.method import Fitted, Inputs, Method, Option

_REPORT_EVERY_ROWS = 200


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
        _Bags(inputs.matrix.counts, options["passes"], progress),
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
    mean_alpha = round(float(model.alpha.mean()), 4)
    return dirichlet.fitted(model.get_topics(), model.alpha, inputs, {"mean alpha": mean_alpha})


METHOD = Method(
    name="lda-gensim",
    title="LDA by gensim",
    description="The online LDA of many tutorials. Choose it to match work done with gensim.",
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
    ),
    libraries=("gensim",),
    slow=True,
)
