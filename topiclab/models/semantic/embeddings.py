"""Texts' vectors, kept in memory so that refits and resamples embed nothing again."""

import hashlib
import os
import re
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.fanout import fan_out
from topiclab.core.progress import Progress, silent
from topiclab.models.semantic.encoder import Encoder

_BATCH = 16
_MOST_KEPT = 200_000
_MESSAGE = "Reading the texts with the language model"
# Who is addressed and what is linked would otherwise group posts more than what they say.
_ADDRESSES = re.compile(r"https?://\S+|www\.\S+|(?<!\w)@\w+")

_kept: dict[bytes, np.ndarray] = {}
_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class Embeddings:
    """A row for each text: the bytes of a digest of it and its encoder, and its vector."""

    keys: np.ndarray
    vectors: np.ndarray


def embed(encoder: Encoder, texts: Sequence[str], progress: Progress = silent) -> Floats:
    """Texts by dimensions."""
    return embeddings_of(encoder, texts, progress).vectors.astype(np.float32)


def embeddings_of(
    encoder: Encoder, texts: Sequence[str], progress: Progress = silent
) -> Embeddings:
    """Concurrent callers take turns, so that no text is embedded twice."""
    keys = [_key(encoder, text) for text in texts]
    while not _lock.acquire(timeout=0.2):
        progress(0.0, _MESSAGE)
    try:
        _make_room(keys)
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in _kept}
        _add(encoder, list(missing.items()), progress)
        vectors = np.array([_kept[key] for key in keys])
    finally:
        _lock.release()
    return Embeddings(np.frombuffer(b"".join(keys), np.uint8).reshape(len(keys), -1), vectors)


def keep(embeddings: Embeddings) -> None:
    """Take in what another process embedded."""
    keys = list(map(bytes, embeddings.keys))
    with _lock:
        _make_room(keys)
        _kept.update(zip(keys, embeddings.vectors, strict=True))


def _make_room(keys: list[bytes]) -> None:
    """Forget other corpora's vectors only when new ones come and there are many."""
    if len(_kept) > _MOST_KEPT and any(key not in _kept for key in keys):
        for key in _kept.keys() - keys:
            del _kept[key]


def _key(encoder: Encoder, text: str) -> bytes:
    return hashlib.blake2b((encoder.id + text).encode(errors="replace"), digest_size=16).digest()


def _add(encoder: Encoder, missing: list[tuple[bytes, str]], progress: Progress) -> None:
    def add_batch(start: int) -> None:
        keys, texts = zip(*missing[start : start + _BATCH], strict=True)
        vectors = encoder.encode([_ADDRESSES.sub(" ", text) for text in texts])
        _kept.update(zip(keys, vectors.astype(np.float16), strict=True))

    with ThreadPoolExecutor(os.cpu_count()) as executor:
        fan_out(add_batch, range(0, len(missing), _BATCH), executor, progress, _MESSAGE)
