"""Ids of results: a digest of their inputs and settings."""

import hashlib

import msgspec


def digest(*parts: object) -> str:
    """An id for ids, numbers, strings, settings records and containers of them."""
    plain = msgspec.to_builtins(parts, str_keys=True, builtin_types=(bytes,), order="deterministic")
    return hashlib.sha256(msgspec.json.encode(plain)).hexdigest()[:20]
