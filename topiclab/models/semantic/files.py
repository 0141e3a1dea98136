"""Where the language model's files are. Only `download` ever uses the network."""

import io
import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MEGABYTES = 24
FOLDER_VARIABLE = "TOPICLAB_ENCODER"

_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_TOKENISER = "tokenizer.json"
_NETWORK = "onnx/model_quantized.onnx"
_NETWORK_NAMES = (_NETWORK, "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_LIBRARIES = ("onnxruntime", "tokenizers", "huggingface_hub")


@dataclass(frozen=True)
class EncoderFiles:
    name: str
    tokeniser: Path
    network: Path


def extra_installed() -> bool:
    return all(find_spec(name) for name in _LIBRARIES)


def needs_download(folder: str) -> bool:
    """Whether the standard model is the one to use, and is not on this computer yet."""
    return extra_installed() and not _chosen(folder) and _downloaded() is None


def find(folder: str) -> EncoderFiles:
    """The model in `folder`, else in $TOPICLAB_ENCODER, else the downloaded one."""
    _require_extra()
    if chosen := _chosen(folder):
        return _in_folder(Path(os.path.expanduser(chosen)))
    if (files := _downloaded()) is None:
        raise TopicLabError(
            "The semantic method needs its language model: press Download in the model settings, "
            "run `topiclab fit` with `--model semantic`, or name a folder that holds one."
        )
    return files


def download(progress: Progress) -> None:
    """Fetch the standard model into the Hugging Face cache. No text is sent."""
    _require_extra()
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    message = f"Downloading the language model ({MEGABYTES} MB)"

    class Reporter(tqdm):
        def __init__(self, **arguments: object) -> None:
            super().__init__(total=arguments.get("total"), file=io.StringIO())

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            progress(min(self.n / (MEGABYTES * 1e6), 1.0), message)

    progress(0.0, message)
    try:
        for name in (_TOKENISER, _NETWORK):
            hf_hub_download(REPOSITORY, name, revision=_REVISION, token=False, tqdm_class=Reporter)
    except OSError as error:
        raise TopicLabError(
            "The language model could not be downloaded from huggingface.co: check the internet "
            "connection, or name a folder that holds the model."
        ) from error


def _chosen(folder: str) -> str:
    return folder.strip() or os.environ.get(FOLDER_VARIABLE, "")


def _require_extra() -> None:
    if not extra_installed():
        raise TopicLabError(
            "The semantic method is an optional extra: install TopicLab with "
            '`uv sync --extra semantic` or `pip install ".[semantic]"`, then start it again.'
        )


def _downloaded() -> EncoderFiles | None:
    from huggingface_hub import try_to_load_from_cache

    tokeniser, network = (
        try_to_load_from_cache(REPOSITORY, name, revision=_REVISION)
        for name in (_TOKENISER, _NETWORK)
    )
    if isinstance(tokeniser, str) and isinstance(network, str):
        return EncoderFiles(REPOSITORY, Path(tokeniser), Path(network))
    return None


def _in_folder(folder: Path) -> EncoderFiles:
    networks = [folder / name for name in _NETWORK_NAMES if os.path.isfile(folder / name)]
    if not networks or not os.path.isfile(folder / _TOKENISER):
        raise TopicLabError(
            f"The language model's folder “{folder.name}” must hold {_TOKENISER} and model.onnx "
            "(or onnx/model.onnx): name another folder."
        )
    return EncoderFiles(folder.name, folder / _TOKENISER, networks[0])
