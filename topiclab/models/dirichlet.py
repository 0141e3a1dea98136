"""What the libraries' Dirichlet models share: their topics and prior are all that is kept."""

from topiclab.core.arrays import Floats
from topiclab.models.folding import fold_in
from topiclab.models.method import Arrays, Fitted, Inputs
from topiclab.models.weights import shares


def fitted(
    topic_term: Floats, prior: Floats, inputs: Inputs, facts: dict[str, int | float | str]
) -> Fitted:
    """Training passages are placed as new ones are, so that a text's shares never vary."""
    arrays = {"topic_term": shares(topic_term), "prior": prior}
    return Fitted(arrays["topic_term"], infer(arrays, inputs), arrays, facts)


def infer(arrays: Arrays, inputs: Inputs) -> Floats:
    return fold_in(inputs.matrix.counts, arrays["topic_term"], arrays["prior"])
