"""A sentence encoder on ONNX Runtime."""

import hashlib
import os
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.core.errors import TopicLabError
from topiclab.models.semantic.files import EncoderFiles
from topiclab.models.weights import unit_rows

MOST_PIECES = 256
_MOST_CHARACTERS = 20 * MOST_PIECES


class Encoder:
    """`id` is a digest of the network, so that vectors of different encoders are never mixed."""

    def __init__(self, files: EncoderFiles) -> None:
        # ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import tokenizers

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._truncation = tokenizers.Truncation(MOST_PIECES)
        try:
            self._tokeniser = tokenizers.Tokenizer.from_file(str(files.tokeniser)).compile()
            self._session = onnxruntime.InferenceSession(
                files.network, options, providers=["CPUExecutionProvider"]
            )
            self._inputs = [node.name for node in self._session.get_inputs()]
            self.dimensions = len(self._vector("A trial."))
        # Neither library's errors have a narrower base class.
        except Exception as error:
            raise TopicLabError(
                "The language model's files are damaged or are not a sentence encoder: "
                "name a folder with another model."
            ) from error
        with files.network.open("rb") as file:
            self.id = hashlib.file_digest(file, "sha256").hexdigest()[:20]

    def encode(self, texts: Sequence[str]) -> Floats:
        """Texts by dimensions, each of length 1."""
        # One at a time: a quantised network scales a batch as a whole, so that a text's vector
        # would depend on its neighbours.
        return unit_rows(np.array([self._vector(text) for text in texts]))

    def _vector(self, text: str) -> Floats:
        encoding = self._tokeniser.encode(
            text[:_MOST_CHARACTERS], padding=None, truncation=self._truncation
        )
        ids = np.array([encoding.ids], dtype=np.int64)
        feed = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        pieces = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        # The sum points the way of the mean, and is defined for a text with no pieces.
        return np.atleast_2d(pieces).sum(axis=0)


@lru_cache(maxsize=1)
def load(files: EncoderFiles) -> Encoder:
    return Encoder(files)
