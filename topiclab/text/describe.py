"""What was done to the text, in sentences for a methods section."""

from topiclab.core.prepared import Prepared


def describe(prepared: Prepared) -> list[str]:
    return [f"The vocabulary had {len(prepared.matrix.vocabulary):,} terms."]
