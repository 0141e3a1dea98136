import os
import shutil
import socket
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import normalized_mutual_info_score

from tests.models.tiny_encoder import write_encoder
from topiclab import api
from topiclab.core.errors import TopicLabError
from topiclab.core.progress import silent
from topiclab.core.settings.model import ModelSettings
from topiclab.models.registry import check_settings, fetch_files, fit_model, infer
from topiclab.models.semantic import embeddings, files
from topiclab.models.semantic.encoder import Encoder, load
from topiclab.projects.tasks.semantic import fitting_texts

hub = pytest.importorskip("huggingface_hub", reason="the semantic extra is not installed")


@pytest.fixture
def settings(planted, tmp_path):
    folder = write_encoder(tmp_path / "encoder", planted.words)
    return ModelSettings("semantic", 4, options={"folder": str(folder)})


@pytest.fixture
def embedded(monkeypatch):
    """The texts that reach an encoder, from an empty memory."""
    seen, encode = [], Encoder.encode
    monkeypatch.setattr(embeddings, "_kept", {})
    monkeypatch.setattr(
        Encoder, "encode", lambda self, some: seen.extend(some) or encode(self, some)
    )
    return seen


@pytest.fixture
def nothing_downloaded(monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.delenv(files.FOLDER_VARIABLE, raising=False)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("A request was made"))


@pytest.mark.usefixtures("nothing_downloaded")
def test_a_missing_model_is_refused_and_never_fetched_unasked(planted):
    with pytest.raises(TopicLabError, match="needs its language model"):
        fit_model(planted.matrix, ModelSettings("semantic", 4), texts=planted.texts)


@pytest.mark.usefixtures("nothing_downloaded")
def test_asking_downloads_once_and_without_the_users_token(monkeypatch, tmp_path, settings):
    asked = []

    def download(repository, name, revision, token, tqdm_class):
        asked.append((name, token))
        path = tmp_path / "hub" / f"models--{repository.replace('/', '--')}/snapshots" / revision
        (path / "onnx").mkdir(parents=True, exist_ok=True)
        (path / name).touch()

    monkeypatch.setattr(hub, "hf_hub_download", download)
    for needing in (settings, ModelSettings("lda"), *[ModelSettings("semantic")] * 2):
        fetch_files(needing)
    assert asked == [("tokenizer.json", False), ("onnx/model_quantized.onnx", False)]
    assert files.find("").name == files.REPOSITORY


def test_a_failed_download_says_what_to_do(monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(hub, "hf_hub_download", offline)
    with pytest.raises(TopicLabError, match="check the internet connection"):
        files.download(silent)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, planted, settings):
    monkeypatch.setattr(files, "find_spec", lambda name: None)
    with pytest.raises(TopicLabError, match="optional extra"):
        check_settings(planted.matrix, settings)


def test_a_folder_without_a_working_model_is_refused(planted, settings, tmp_path):
    (tmp_path / "encoder" / "model.onnx").write_bytes(b"not a network")
    with pytest.raises(TopicLabError, match="damaged"):
        fit_model(planted.matrix, settings, texts=planted.texts)
    shutil.rmtree(tmp_path / "encoder")
    with pytest.raises(TopicLabError, match=r"must hold tokenizer\.json"):
        check_settings(planted.matrix, settings)


def test_the_runtimes_telemetry_is_turned_off(monkeypatch, settings):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    Encoder(files.find(settings.options["folder"]))
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_refits_and_resamples_embed_nothing_again(planted, settings, embedded):
    fit_model(planted.matrix, settings, texts=planted.texts)
    fit_model(planted.matrix, replace(settings, topics=3), texts=planted.texts)
    fit_model(planted.matrix.take(np.arange(50)), settings, texts=planted.texts[:50])
    assert sorted(embedded) == sorted(planted.texts)


def test_a_project_keeps_embeddings_for_other_processes(project, settings, embedded):
    inputs = (project, project.fitted_corpus(), project.prepared(), settings)
    fitting_texts(*inputs)
    embeddings._kept.clear()
    fit_model(project.prepared().matrix, settings, texts=fitting_texts(*inputs))
    assert len(embedded) == 300


def test_links_and_handles_do_not_change_a_texts_meaning(planted, settings):
    encoder, text = load(files.find(settings.options["folder"])), planted.texts[0]
    plain, noisy, bare = embeddings.embed(encoder, [text, f"@air {text} https://a.b/c", "@air"])
    assert np.array_equal(plain, noisy)
    assert np.isfinite(bare).all()


def test_another_encoder_cannot_place_documents(planted, settings, tmp_path):
    model = fit_model(planted.matrix, settings, texts=planted.texts)
    other = {"folder": str(write_encoder(tmp_path / "other", planted.words, seed=1))}
    moved = replace(model, settings=replace(settings, options=other))
    with pytest.raises(TopicLabError, match="another language model"):
        infer(moved, planted.matrix, planted.texts)


def test_it_finds_the_tags_of_stack_overflow_titles(real_data):
    if files.needs_download(""):
        pytest.skip("the language model has not been downloaded")
    path = real_data / "corpora" / "stackoverflow_titles.csv"
    documents = api.fit(path, text="text", model="semantic", topics=20).documents
    found = documents["topic"].astype("str").fillna("")
    assert normalized_mutual_info_score(documents["label"], found) >= 0.70
