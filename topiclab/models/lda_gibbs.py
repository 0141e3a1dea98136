"""LDA by collapsed Gibbs sampling with an optimised prior: MALLET's method, through tomotopy."""

import numpy as np

from topiclab.core.progress import Progress
from topiclab.models import dirichlet
from topiclab.models.method import Fitted, Inputs, Method, Option
from topiclab.models.sampling import sample, sampler_options, smoothed_counts

_BURN_IN_SHARE = 0.1


def _fit(inputs: Inputs, progress: Progress) -> Fitted:
    import tomotopy

    options, counts = inputs.options, inputs.matrix.counts
    sampler = tomotopy.LDAModel(
        k=inputs.topics, alpha=options["alpha"], eta=options["eta"], seed=inputs.seed
    )
    sampler.optim_interval = options["optimise_every"]
    sampler.burn_in = int(_BURN_IN_SHARE * options["sweeps"])
    sample(sampler, counts, options["sweeps"], progress)
    prior = np.array(sampler.alpha)
    topic_term = smoothed_counts(sampler, range(inputs.topics), counts.shape[1])
    return dirichlet.fitted(
        topic_term, prior, inputs, {"mean alpha": round(float(prior.mean()), 4)}
    )


METHOD = Method(
    name="lda-gibbs",
    title="LDA by Gibbs sampling",
    description="MALLET's method, which many published studies use. Slow, and needs no Java.",
    sentence="latent Dirichlet allocation, fitted by collapsed Gibbs sampling (tomotopy)",
    citation=(
        "Griffiths, T. L., & Steyvers, M. (2004). Finding scientific topics. Proceedings of the "
        "National Academy of Sciences, 101(suppl. 1), 5228–5235."
    ),
    fit=_fit,
    infer=dirichlet.infer,
    options=(
        *sampler_options(sweeps=1000, eta=0.05),
        Option(
            "optimise_every",
            "Sweeps between updates of alpha",
            "Learning alpha lets topics differ in size. 0 keeps it fixed.",
            10,
            0,
            1000,
        ),
    ),
    libraries=("tomotopy",),
    slow=True,
)
