"""Texts' vectors, kept in memory so that refits and resamples embed nothing again."""

import hashlib
import os
import re
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.fanout import fan_out
from topiclab.core.progress import Progress, silent
from topiclab.models.semantic.encoder import Encoder

_BATCH = 16
_MOST_KEPT = 1_200_000
_MESSAGE = "Reading the texts with the language model"
# Who is addressed and what is linked would otherwise group posts more than what they say.
_ADDRESSES = re.compile(r"https?://\S+|www\.\S+|(?<!\w)@\w+")

_kept: dict[bytes, bytes] = {}
_lock = threading.Lock()


def embed(encoder: Encoder, texts: Sequence[str], progress: Progress = silent) -> Floats:
    """Texts by dimensions. Concurrent callers take turns, so no text is embedded twice."""
    keys = [_key(encoder, text) for text in texts]
    while not _lock.acquire(timeout=0.2):
        progress(0.0, _MESSAGE)
    try:
        if len(_kept) > _MOST_KEPT:
            _kept.clear()
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in _kept}
        _add(encoder, list(missing.items()), progress)
        packed = b"".join(_kept[key] for key in keys)
    finally:
        _lock.release()
    return np.frombuffer(packed, np.float16).reshape(len(keys), -1).astype(np.float32)


def _key(encoder: Encoder, text: str) -> bytes:
    return hashlib.blake2b((encoder.id + text).encode(errors="replace"), digest_size=16).digest()


def _add(encoder: Encoder, missing: list[tuple[bytes, str]], progress: Progress) -> None:
    def add_batch(start: int) -> None:
        keys, texts = zip(*missing[start : start + _BATCH], strict=True)
        vectors = encoder.encode([_ADDRESSES.sub(" ", text) for text in texts])
        _kept.update(zip(keys, map(bytes, vectors.astype(np.float16)), strict=True))

    with ThreadPoolExecutor(os.cpu_count()) as executor:
        fan_out(add_batch, range(0, len(missing), _BATCH), executor, progress, _MESSAGE)
