"""Charts of topics' scores and of methods side by side."""

from collections.abc import Sequence

import numpy as np

from topiclab.analysis.matching import FOUND_ABOVE
from topiclab.analysis.measures import Measure
from topiclab.analysis.scores import TopicScores
from topiclab.analysis.trials import Trial
from topiclab.core.arrays import Floats
from topiclab.core.result import Result
from topiclab.figures.chart import Axis, Bars, HeatMap, Series
from topiclab.figures.palette import MUTED, PRIMARY, topic_colour
from topiclab.models.registry import METHODS

_DIGITS = 3
_NO_RANKING = (
    "Coherence alone does not rank methods: it rewards narrow topics and frequent word pairs. "
    "Read each method's topics too."
)


def topic_scores_chart(
    result: Result, scores: TopicScores, measure: Measure, values: Sequence[float] | Floats
) -> Bars:
    """A flagged topic says so in its label, however well it scores."""
    return Bars(
        title=f"{measure.title} of each topic",
        how_to_read=measure.how_to_read,
        categories=[
            f"{topic.number}. [{kinds}] {topic.name}" if kinds else topic.label
            for topic, kinds in zip(result.topics, scores.flag_kinds, strict=True)
        ],
        series=[
            Series(
                measure.term,
                np.round(values, _DIGITS),
                colour=[topic_colour(topic.number) for topic in result.topics],
                hover=[", ".join(topic.words) for topic in result.topics],
            )
        ],
        axis=Axis(measure.term),
        category_title="Topic",
        show_values=True,
    )


def method_scores_chart(trials: Sequence[Trial], measure: Measure, current: str) -> Bars:
    methods = [trial.settings.method for trial in trials]
    values = np.round([trial.scores.overall[measure.name] for trial in trials], _DIGITS)
    better = "further right is better" if (values < 0).any() else "higher is better"
    return Bars(
        title=f"{measure.title} of each method",
        how_to_read=f"The mean over each method's topics; {better}. {_NO_RANKING}",
        categories=[
            METHODS[name].title + (", in use" if name == current else "") for name in methods
        ],
        series=[
            Series(
                measure.term,
                values,
                colour=[PRIMARY if name == current else MUTED for name in methods],
            )
        ],
        axis=Axis(measure.term),
        category_title="Method",
        show_values=True,
    )


def agreement_chart(result: Result, methods: Sequence[str], cosines: Floats) -> HeatMap:
    """`cosines` is topics by methods."""
    found = cosines > FOUND_ABOVE
    agreed = np.count_nonzero(found.mean(axis=1) > 0.5)
    return HeatMap(
        title="Which of your topics the other methods find too",
        how_to_read=(
            "Each cell says how alike the distinctive words of your topic and of its match are, "
            f"from 0 to 1. An asterisk marks the same topic (above {FOUND_ABOVE}). Most methods "
            f"find {agreed} of your {len(found)} topics."
        ),
        rows=[topic.label for topic in result.topics],
        columns=methods,
        values=cosines.round(2),
        scale=Axis("Likeness", limits=(0, 1)),
        row_title="Topic",
        column_title="Method",
        flagged=found,
    )
