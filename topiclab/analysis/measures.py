"""The scores that users see, declared as data."""

from dataclasses import dataclass

from topiclab.core.errors import TopicLabError


@dataclass(frozen=True)
class Measure:
    """`title` gives plain words, then the technical `term`."""

    name: str
    term: str
    meaning: str
    how_to_read: str

    @property
    def title(self) -> str:
        return f"{self.meaning} ({self.term})" if self.meaning else self.term


_COHERENCE = "Coherence"
MEASURES = {
    measure.name: measure
    for measure in (
        Measure(
            "npmi",
            "NPMI",
            _COHERENCE,
            "How much more often than by chance the top ten words stand close together, from −1 "
            "(never) through 0 (chance) to 1. Short texts score low throughout.",
        ),
        Measure(
            "c_v",
            "c_v",
            _COHERENCE,
            "How far the top ten words keep the same company, up to 1. Higher is better, but it "
            "can flatter words that never meet, so read it beside NPMI.",
        ),
        Measure(
            "uci",
            "UCI",
            _COHERENCE,
            "Like NPMI, with no fixed scale. Above 0, the top ten words stand close together more "
            "often than by chance.",
        ),
        Measure(
            "u_mass",
            "UMass",
            _COHERENCE,
            "How often a document with one top word also holds the next ones. It is below 0, and "
            "closer to 0 is better. It favours common words.",
        ),
        Measure(
            "tc_w2v",
            "TC-W2V",
            "Closeness in use",
            "How alike the top ten words are by Word2Vec, learnt from your texts, up to 1. Higher "
            "is better.",
        ),
        Measure(
            "exclusivity",
            "Exclusivity",
            "",
            "How much of the top ten words' weight belongs to this topic and not to others, from 0 "
            "to 1. Higher is more distinct.",
        ),
        Measure(
            "diversity",
            "Diversity",
            "",
            "The share of all the topics' top ten words that are different words. At 1, no two "
            "topics share one.",
        ),
        Measure(
            "perplexity",
            "Perplexity",
            "Surprise at new text",
            "How surprised the model is by held-out documents, which it was not trained on. Lower "
            "is better. Compare it only between models of the same cleaned texts.",
        ),
    )
}
COHERENCES = ("npmi", "c_v", "uci", "u_mass")


def measure_named(name: str, among: tuple[str, ...]) -> Measure:
    if name not in among:
        raise TopicLabError(f"There is no score “{name}” here: choose one of {', '.join(among)}.")
    return MEASURES[name]
