"""Ids of results: a digest of their inputs and settings."""

import hashlib

import msgspec


def digest(*parts: object) -> str:
    """An id for ids, numbers, strings, settings records and containers of them."""
    return hashlib.sha256(msgspec.json.encode(parts, order="deterministic")).hexdigest()[:20]
