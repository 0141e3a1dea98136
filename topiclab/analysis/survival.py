"""Does a finding survive? The same comparison, on models fitted to other resamples and other k."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.intervals import ERROR_RATE, Estimates, difference_intervals, sum_groups
from topiclab.analysis.resampling import Refit, plan_refits, run_refits
from topiclab.analysis.rollup import roll_up
from topiclab.analysis.signatures import closest, counterparts, signatures
from topiclab.core.arrays import Floats, Ints, Mask
from topiclab.core.errors import TopicLabError
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared
from topiclab.core.progress import Progress, silent
from topiclab.core.result import Result

# How far each refit's number of topics is from the model's, in steps of one or of a tenth.
_STEPS = (0, 0, 0, 0, 0, 0, -1, 1, -2, 2)


@dataclass(frozen=True, eq=False)
class Run:
    """One refit: its topics' `signatures`, and their weights in the `documents` that it saw."""

    signatures: csr_array
    documents: Ints
    document_topic: Floats


@dataclass(frozen=True, eq=False)
class Runs:
    runs: tuple[Run, ...]


@dataclass(frozen=True, eq=False)
class Survival:
    """A difference in each run's closest topic, which is the same topic only where `found`.

    `topics` is each run's number of topics.
    """

    original: float
    topics: tuple[int, ...]
    found: Mask
    differences: Estimates

    @property
    def agrees(self) -> Mask:
        return self.differences.value * self.original > 0

    @property
    def holds(self) -> Mask:
        return self.found & self.agrees & self.differences.clear

    @property
    def verdict(self) -> str:
        return f"holds in {self.holds.sum()} of {len(self.topics)} refits"

    @property
    def sentence(self) -> str:
        return (
            f"The topic comes back in {self.found.sum()} of {len(self.topics)}. In it or the "
            f"closest one, the difference points the same way in {self.agrees.sum()}."
        )


def refit_nearby(
    prepared: Prepared,
    model: TopicModel,
    texts: Sequence[str] | None = None,
    progress: Progress = silent,
    executor: Executor | None = None,
) -> Runs:
    """Fit resamples of the documents, most with the model's number of topics and some near it."""
    refits = plan_refits(prepared.matrix, model.settings, len(_STEPS), texts)
    if model.settings.topics is not None:
        stride, fewest = max(model.topics // 10, 1), max(len(model.settings.seed_topics), 2)
        sizes = (max(model.topics + stride * step, fewest) for step in _STEPS)
        refits = [
            replace(refit, settings=replace(refit.settings, topics=size))
            for refit, size in zip(refits, sizes, strict=True)
        ]
    kept = run_refits(refits, _keep, progress, executor)
    weights = roll_up(prepared, int(prepared.passages.row[-1]) + 1).weights
    runs = tuple(
        _by_document(weights[:, refit.rows], *fit)
        for refit, fit in zip(refits, kept, strict=True)
        if fit is not None
    )
    if not runs:
        raise TopicLabError(
            "There are too few documents to fit this many topics to a resample of them: "
            "use fewer topics or more documents."
        )
    return Runs(runs)


def survival(
    result: Result, comparison: Comparison, number: int, contrast: int, runs: Runs
) -> Survival:
    """Repeat one difference in every run, with a 95% interval of its own each time."""
    first, second = (side[[contrast]] for side in comparison.sides)
    codes, groups = comparison.grouping.codes, len(comparison.grouping.labels)
    own, topic = signatures(result.model), result.topic(number)
    estimates, found = np.zeros((3, len(runs.runs))), np.zeros(len(runs.runs), bool)
    for place, run in enumerate(runs.runs):
        [match] = counterparts(own, [topic], run.signatures)
        found[place] = match.found
        partners = list(match.places) if match.found else [closest(own, topic, run.signatures)]
        shares = _shares(run.document_topic, partners, result.signed)
        sums = sum_groups(shares, codes[run.documents], groups, comparison.sources[run.documents])
        again = difference_intervals(sums, first, second, ERROR_RATE)
        estimates[:, place] = again.value[0, 0], again.low[0, 0], again.high[0, 0]
    original = float(comparison.differences.value[contrast, result.index(number)])
    sizes = tuple(run.signatures.shape[0] for run in runs.runs)
    return Survival(original, sizes, found, Estimates(*estimates))


def _keep(refit: Refit, model: TopicModel) -> tuple[csr_array, Floats]:
    return signatures(model), model.passage_topic


def _by_document(weights: csr_array, words: csr_array, passage_topic: Floats) -> Run:
    """`weights` is documents by the resample's rows.

    A document that only shares a passage or two with the resample, such as a standard notice, was
    not drawn: it is kept only if the resample holds a good part of what it holds of the others.
    """
    seen = weights.sum(axis=1)
    documents = np.flatnonzero(seen >= np.median(seen[seen > 0]) / 2)
    document_topic = weights[documents] @ passage_topic / seen[documents, None]
    return Run(words, documents, document_topic.astype(np.float16))


def _shares(document_topic: Floats, partners: list[int], signed: bool) -> Floats:
    """Two columns: the partners together, and every other topic."""
    if signed:
        share = np.isin(np.abs(document_topic).argmax(axis=1), partners).astype(np.float32)
    else:
        share = document_topic[:, partners].sum(axis=1, dtype=np.float32).clip(0, 1)
    return np.column_stack([share, 1 - share])
