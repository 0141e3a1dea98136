"""Charts of how far topics can be trusted: resamples, people's answers and known truth."""

from collections.abc import Sequence

from topiclab.analysis.intrusion import KINDS
from topiclab.analysis.matching import FOUND_ABOVE
from topiclab.analysis.recovery import Recovered
from topiclab.analysis.stability import Stability
from topiclab.analysis.validation import Answer, score
from topiclab.core.result import Result
from topiclab.figures.chart import Axis, Bars, Intervals, Series
from topiclab.figures.palette import NEUTRAL, topic_colour


def stability_bars(result: Result, stability: Stability) -> Bars:
    numbers = [topic.number for topic in result.topics]
    return Bars(
        title="How often each topic comes back (stability)",
        how_to_read=(
            f"The model was fitted again {stability.resamples} times, each from its own start on "
            f"{stability.sample}. A short bar means that the topic depends on the sample."
        ),
        categories=[topic.label for topic in result.topics],
        series=[
            Series(
                "Resamples",
                [stability.found[number] for number in numbers],
                [topic_colour(number) for number in numbers],
                hover=[stability.badge(number) for number in numbers],
            )
        ],
        axis=Axis("Resamples in which it was found", "integer", (0, stability.resamples)),
        category_title="Topic",
        show_values=True,
    )


def intrusion_intervals(result: Result, answers: Sequence[Answer]) -> Intervals:
    """`answers` are one or more, of one kind, about this result's topics."""
    by_topic = {
        topic: score(own)
        for topic in result.topics
        if (own := [answer for answer in answers if answer.members == topic.members])
    }
    low, high = zip(*(one.interval for one in by_topic.values()), strict=True)
    return Intervals(
        title=f"{KINDS[answers[0].kind]}: how often people found the odd one out",
        how_to_read=(
            "Each mark is a topic's share of right answers, with its 95% interval. "
            "The line is what guessing gives."
        ),
        categories=[topic.label for topic in by_topic],
        series=[
            Series(
                "Right answers",
                [one.share for one in by_topic.values()],
                [topic_colour(topic.number) for topic in by_topic],
                low=low,
                high=high,
                hover=[f"{one.right} of {one.answers}" for one in by_topic.values()],
            )
        ],
        axis=Axis("Right answers", "percent", (0, 1)),
        category_title="Topic",
        reference=score(answers).chance,
    )


def recovery_bars(recovered: Sequence[Recovered]) -> Bars:
    return Bars(
        title="How closely each true topic was recovered",
        how_to_read=(
            "The cosine between the top words of a true topic and of its partner in the model. "
            f"1 is a perfect copy, and above {FOUND_ABOVE} counts as found."
        ),
        categories=[
            f"{one.name} → {one.partner.label if one.partner else 'no partner'}"
            for one in recovered
        ],
        series=[
            Series(
                "Cosine",
                [one.cosine for one in recovered],
                [topic_colour(one.partner.number) if one.partner else NEUTRAL for one in recovered],
            )
        ],
        axis=Axis("Cosine"),
        category_title="True topic",
        show_values=True,
    )
