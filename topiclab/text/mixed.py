"""Which language each word of a mixed corpus belongs to."""

import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from topiclab.core.arrays import Floats
from topiclab.text.stop_words import function_words
from topiclab.text.tokeniser import Stream


def language_shares(
    words: Sequence[str], streams: Sequence[Stream], languages: Sequence[str]
) -> Floats:
    """Words by languages: the share of each word's uses that lie in passages of each language.

    A passage is in the language of most of its function words. A word that no such passage holds
    goes to the first language that is written in its script.
    """
    uses = np.zeros((len(words), len(languages)), np.float32)
    if len(languages) == 1:
        return uses + 1
    listed = [
        np.array([word in function for word in words])
        for function in map(function_words, languages)
    ]
    for stream in streams:
        votes = np.array(
            [np.add.reduceat(own[stream.items], stream.offsets[:-1], dtype=int) for own in listed]
        )
        winners = np.where(votes.any(axis=0), votes.argmax(axis=0), -1)
        of_item = np.repeat(winners.astype(np.int8), np.diff(stream.offsets))
        for place in range(len(languages)):
            uses[:, place] += np.bincount(stream.items[of_item == place], minlength=len(words))
    scripts = [_script_of_language(language) for language in languages]
    for row in np.flatnonzero(~uses.any(axis=1)).tolist():
        script = _script(words[row][:1])
        uses[row, scripts.index(script) if script in scripts else 0] = 1
    return uses / uses.sum(axis=1, keepdims=True)


def _script_of_language(language: str) -> str:
    words = sorted(function_words(language)) or [""]
    return _script(words[len(words) // 2][:1])


@cache
def _script(letter: str) -> str:
    return unicodedata.name(letter or "a", "").partition(" ")[0]
