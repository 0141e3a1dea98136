from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.advice import model_notices, seed_notices, suits_semantic
from topiclab.analysis.seed_words import with_seed_terms
from topiclab.core.settings.model import ModelSettings, SeedTopic
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import fit_model
from topiclab.models.semantic.files import REPOSITORY
from topiclab.models.semantic.method import ENCODER
from topiclab.text.prepare import prepare

POSTS = [
    "Delays at the gate",
    "A delay and lost bags",
    "Lost bags at the gate",
    "Rude crew, delays",
]


@pytest.fixture(scope="module")
def short():
    return prepare(api.read(pd.Series(POSTS), text="text"), TextSettings("en", phrase_length=1))


def in_german(prepared):
    return replace(prepared, preparation=replace(prepared.preparation, language="de"))


def test_semantic_is_suggested_for_short_english_texts_only(short, result):
    assert suits_semantic(short)
    assert not suits_semantic(in_german(short))
    assert not suits_semantic(result.prepared)


def test_the_english_encoder_on_another_language_is_pointed_out(result):
    model = replace(result.model, facts={ENCODER: REPOSITORY})
    assert model_notices(result.prepared, model) == []
    assert "only English" in model_notices(in_german(result.prepared), model)[0]


def test_hdp_states_its_threshold_and_remainder_and_warns_of_collapse(result):
    model = fit_model(result.prepared.matrix, ModelSettings("hdp"))
    (notice,) = model_notices(result.prepared, model)
    assert f"found {model.topics} topics with at least 1% of all words" in notice
    collapsed = replace(model, passage_topic=np.eye(model.topics)[[0] * 300])
    assert "fell into one topic" in model_notices(result.prepared, collapsed)[1]


def test_seed_words_are_cleaned_as_the_texts_were_and_unused_ones_named(short):
    typed = ModelSettings(seed_topics=(SeedTopic("Late", ("Delays", "delay", "Gates", "zebra")),))
    assert with_seed_terms(short, typed).seed_topics[0].words == ("delay", "gate", "zebra")
    assert seed_notices(short, typed) == [
        "Seed words that are not in the cleaned texts have no effect: zebra."
    ]
