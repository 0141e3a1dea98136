"""Scores as tables, for screens and downloads."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from topiclab.analysis.coherence import TOP_TERMS
from topiclab.analysis.embedding import VectorCoherence
from topiclab.analysis.measures import MEASURES
from topiclab.analysis.scores import TopicScores
from topiclab.analysis.trials import Trial
from topiclab.core.result import Result
from topiclab.models.registry import METHODS
from topiclab.models.weights import heaviest


def scores_table(
    result: Result, scores: TopicScores, closeness: VectorCoherence | None = None
) -> pd.DataFrame:
    """A row for each topic. Score columns are named by their measure's `term`."""
    values = scores.values | ({} if closeness is None else {"tc_w2v": tuple(closeness.topics)})
    return pd.DataFrame(
        {
            "Topic": [topic.label for topic in result.topics],
            **{MEASURES[name].term: column for name, column in values.items()},
            "Flags": scores.flag_kinds,
        }
    )


def trials_table(trials: Sequence[Trial]) -> pd.DataFrame:
    """A row for each method."""
    return pd.DataFrame(
        {
            "Method": METHODS[trial.settings.method].title,
            "Topics": len(trial.scores.numbers),
            **{MEASURES[name].term: value for name, value in trial.scores.overall.items()},
            MEASURES["perplexity"].term: trial.perplexity.value,
            "Flagged": sum(map(bool, trial.scores.flags)),
            "Seconds": trial.seconds,
        }
        for trial in trials
    )


def trial_topics_table(trial: Trial, vocabulary: Sequence[str]) -> pd.DataFrame:
    """A compared model's topics, to read before adopting it."""
    scores, rows = trial.scores, []
    for place, (number, flags) in enumerate(zip(scores.numbers, scores.flag_kinds, strict=True)):
        words = trial.top_words[[place]]
        terms = words.indices[heaviest(np.abs(words.data), TOP_TERMS)]
        rows.append((number, ", ".join(vocabulary[term] for term in terms), flags))
    return pd.DataFrame(rows, columns=["Topic", "Top words", "Flags"])
