"""A sentence encoder that gives each word a random vector, so that tests download nothing."""

import json

import numpy as np

DIMENSIONS = 64
_FLOAT, _INT64 = 1, 7


def write_encoder(folder, words, seed=0):
    folder.mkdir(parents=True, exist_ok=True)
    vocabulary = {word: number for number, word in enumerate(["[UNK]", *words])}
    tokeniser = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokeniser), encoding="utf-8")
    table = np.random.default_rng(seed).normal(size=(len(vocabulary), DIMENSIONS))
    (folder / "model.onnx").write_bytes(_lookup_network(table.astype("<f4")))
    return folder


def _lookup_network(table):
    """An ONNX model of one Gather node. The numbers are the fields of onnx.proto."""

    def declared(name, kind):
        return _message((1, name), (2, _message((1, _message((1, kind))))))

    rows, columns = table.shape
    weights = _message((1, rows), (1, columns), (2, _FLOAT), (8, b"table"), (9, table.tobytes()))
    graph = _message(
        (1, _message((1, b"table"), (1, b"input_ids"), (2, b"pieces"), (4, b"Gather"))),
        (2, b"lookup"),
        (5, weights),
        (11, declared(b"input_ids", _INT64)),
        (12, declared(b"pieces", _FLOAT)),
    )
    return _message((1, 8), (7, graph), (8, _message((2, 13))))


def _message(*fields):
    return b"".join(
        _varint(number << 3) + _varint(value)
        if isinstance(value, int)
        else _varint(number << 3 | 2) + _varint(len(value)) + value
        for number, value in fields
    )


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
