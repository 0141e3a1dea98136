"""What users should be told about a method, given their texts."""

import numpy as np

from topiclab.analysis.seed_words import unused_seed_words
from topiclab.core.model import TopicModel
from topiclab.core.prepared import Prepared
from topiclab.core.prose import joined
from topiclab.core.settings.model import ModelSettings
from topiclab.models.hdp import REMAINDER
from topiclab.models.semantic.files import REPOSITORY
from topiclab.models.semantic.method import ENCODER

_SHORT_TERMS = 12
_COLLAPSED_SHARE = 0.8


def suits_semantic(prepared: Prepared) -> bool:
    """Whether the texts are in English, and too short for word counts to say much."""
    lengths = prepared.matrix.counts.sum(axis=1)
    english = prepared.preparation.language == "en"
    return bool(english and len(lengths) and np.median(lengths) <= _SHORT_TERMS)


def seed_notices(prepared: Prepared, settings: ModelSettings) -> list[str]:
    if unused := unused_seed_words(prepared, settings):
        return [f"Seed words that are not in the cleaned texts have no effect: {joined(unused)}."]
    return []


def model_notices(prepared: Prepared, model: TopicModel) -> list[str]:
    """Sentences to show with a model, on the screen and on the command line."""
    notices = seed_notices(prepared, model.settings)
    if REMAINDER in model.facts and not model.parent:
        notices.append(
            f"HDP found {model.topics} {'topic' if model.topics == 1 else 'topics'} with at least "
            f"{100 * float(model.settings.options['smallest_share']):g}% of all words. Smaller "
            f"ones held {float(model.facts[REMAINDER]):.1%} of the words and are not shown."
        )
        if model.passage_topic[:, 0].mean() > _COLLAPSED_SHARE:
            notices.append(
                "Nearly all the text fell into one topic, which HDP can do even where there are "
                "several: try LDA with a number of topics."
            )
    if model.facts.get(ENCODER) == REPOSITORY and prepared.preparation.language != "en":
        notices.append(
            "The standard language model knows only English, and these texts are in another "
            "language: name a folder with a multilingual model, or choose LDA."
        )
    return notices
