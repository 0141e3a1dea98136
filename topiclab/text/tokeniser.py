"""Find the words of a text, as they are written."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from topiclab.core.arrays import Ints
from topiclab.core.errors import TopicLabError
from topiclab.core.settings.text import TextSettings
from topiclab.text import boilerplate
from topiclab.text.segmentation import UNSPACED, UNSPACED_LETTER, segment

BREAK = ""
"""Stands where punctuation or a link was, so that no phrase reaches across it."""

_PATTERN_SECONDS = 2.0

_START = rf"[a-zA-Z0-9[[\p{{L}}\p{{Nd}}]--[{UNSPACED}]]]"
_LETTER = rf"[a-zA-Z0-9[[\p{{L}}\p{{M}}\p{{Nd}}\xad\u200c\u200d]--[{UNSPACED}\ufe0f]]]"
_ESCAPED_LETTER = r"&(?:[A-Za-z](?:acute|grave|uml|circ|tilde|cedil|ring|slash)|szlig);"
_APOSTROPHE = r"(?:['’ʼ´`]|&(?:#0?39|#x27|#8217|apos|rsquo);)"
_ENDS = rf"(?!{_LETTER})"
_WORDS = (
    r"(?<![a-zA-Z0-9])[@＠]\w++",
    # Names whose punctuation belongs to them: c++, c#, .net, node.js, R&D, U.S., e-mail, covid-19.
    r"[A-Za-z](?:\+\+|#(?!\w)|(?:\.[A-Za-z])+" + _ENDS + ")",
    rf"(?:(?:[Aa][Ss][Pp]|[Vv][Bb]|[Aa][Dd][Oo]|(?<![\w.]))\.(?:net|Net|NET)){_ENDS}",
    rf"[A-Z]{{1,2}}&(?:amp;)?[A-Z]{{1,2}}{_ENDS}",
    rf"[0-9]++(?:[.,:][0-9]++)++{_LETTER}*+",
    rf"(?:(?:[A-Za-z]|[Cc]o|[Nn]on|[Aa]nti|[Pp]re|[Rr]e)-(?=[a-zA-Z]{{3}}))?"
    rf"{_START}{_LETTER}*+(?:(?:{_APOSTROPHE}{_START}|{_ESCAPED_LETTER}){_LETTER}*+)*+"
    rf"(?:(?<=[A-Za-z])(?:\.js|-[0-9]{{1,3}}|-[Cc](?![+#])){_ENDS})?",
    rf"[[{UNSPACED}]&&[\p{{L}}\p{{M}}]]++",
)
_DOMAIN = r"\.(?:com|org|net|edu|gov|mil|io|info|uk|de|fr|ca|au|ly|co)(?![a-zA-Z0-9])"
_LINK = (
    r"(?:https?://|ftp://|HTTPS?://|www\.|doi:10\.|10\.[0-9]{4,9}/)[!-~]++"
    rf"|[a-zA-Z0-9-]{{1,40}}+(?:(?:\.[a-zA-Z0-9-]{{1,40}}+){{1,5}}{_DOMAIN}|{_DOMAIN}(?=/))"
    r"(?:/[!-~]*+)?"
)
_EMAIL = r"[a-zA-Z0-9][a-zA-Z0-9._%+!-]{0,80}+@[a-zA-Z0-9-]++(?:\.[a-zA-Z0-9-]++)++"
_ENTITY = r"&(?:[a-zA-Z]{2,8}|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});"
# A hyphen or an underscore parts two words but leaves them free to form a phrase.
_AFTER_WORD = rf"(?:[-_](?=\w)|{_DOMAIN})?"
_PUNCTUATION = r"[^\w\s@＠.&#]++|\S"


@dataclass(frozen=True, eq=False)
class Stream:
    """Text `t` is `items[offsets[t] : offsets[t + 1]]`, and ends with a break, which is item 0."""

    items: Ints
    offsets: Ints


@dataclass(frozen=True)
class Tokeniser:
    """`japanese` says how to read Chinese characters that stand without kana."""

    settings: TextSettings
    japanese: bool = False

    def spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Each word or break of a text, with its position."""
        if self.settings.word_pattern:
            yield from self._own_spans(text)
            return
        text = boilerplate.blanked(text, self.settings)
        for match in self._pattern.finditer(text):
            start = match.start()
            if match[1] != "\n":
                for word in self._words(match[1] or BREAK):
                    yield start, start + len(word), word
                    start += len(word)

    def encode(self, texts: pa.Array) -> tuple[list[str], Stream]:
        """The distinct words of many texts, the break first, and the texts as their numbers."""
        if self.settings.word_pattern:
            found = [[word for *_, word in self._own_spans(text)] for text in texts.to_pylist()]
            lists = pa.array(found, pa.list_(pa.string()))
            forms, items = _numbered(lists.flatten())
            offsets = lists.offsets.to_numpy()
        else:
            forms, items, offsets = self._encode_by_chunk(texts)
        ends = offsets[1:]
        return forms, Stream(np.insert(items, ends, 0), offsets + np.arange(len(offsets)))

    def _encode_by_chunk(self, texts: pa.Array) -> tuple[list[str], Ints, Ints]:
        """No word holds a space, so the pattern need read each distinct chunk only once."""
        texts = boilerplate.without(texts, self.settings)
        split = pc.ascii_split_whitespace(texts)
        chunks = split.flatten().dictionary_encode()
        listing = "\n".join([*chunks.dictionary.to_pylist(), ""]) if len(chunks) else ""
        # Otherwise two threads pass the interpreter lock to and fro at every word.
        found = self._pattern.findall(listing, concurrent=False)
        if not listing.isascii() and UNSPACED_LETTER.search(listing):
            found = [word for run in found for word in self._words(run)]
        words = pa.array(found, pa.string())
        is_end = pc.equal(words, "\n")
        ends = np.flatnonzero(is_end.to_numpy(zero_copy_only=False))
        forms, numbers = _numbered(words.filter(pc.invert(is_end)))
        bounds = np.concatenate([[0], ends - np.arange(len(ends))]).astype(np.int32)
        in_order = pa.ListArray.from_arrays(bounds, numbers).take(chunks.indices)
        offsets = in_order.offsets.to_numpy()[split.offsets.to_numpy()]
        return forms, in_order.flatten().to_numpy(), offsets

    def _words(self, found: str) -> list[str]:
        if found.isascii() or not UNSPACED_LETTER.match(found):
            return [found]
        if not self.settings.kept_words:
            return segment(found, self.japanese)
        parts = enumerate(self._kept.split(found))
        return [
            word
            for place, part in parts
            for word in ([part] if place % 2 else segment(part, self.japanese))
        ]

    @cached_property
    def _kept(self) -> regex.Pattern[str]:
        return regex.compile(f"({_any_of(self.settings.kept_words)})")

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        settings = self.settings
        addresses = {_EMAIL: settings.remove_emails, _LINK: settings.remove_links}
        removed = [pattern for pattern, remove in addresses.items() if remove]
        removed += [_ENTITY] * settings.remove_markup
        words = [pattern for pattern, remove in addresses.items() if not remove] + [*_WORDS]
        marked = tuple(word for word in settings.kept_words if not word.strip().isalnum())
        kept = rf"(?i:{_any_of(marked)}){_ENDS}" if marked else "(?!)"
        # Most words are plain letters, and need none of the other tests.
        plain = r"[a-zA-Z]++(?=[.,;:!?)\"]*+\s)"
        return regex.compile(
            rf"(?|(\n|{kept}|{plain})|(?:{'|'.join(removed) or '(?!)'})()"
            rf"|({'|'.join(words)}){_AFTER_WORD}|(?:{_PUNCTUATION})())",
            regex.VERSION1,
        )

    def _own_spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        flags = regex.IGNORECASE if self.settings.lower_case else 0
        end = 0
        try:
            pattern = regex.compile(self.settings.word_pattern, flags)
            matches = list(pattern.finditer(text, timeout=_PATTERN_SECONDS + len(text) / 1e5))
        except regex.error as error:
            raise TopicLabError(
                f"The word pattern is not a regular expression ({error}): correct it or clear it."
            ) from error
        except TimeoutError as error:
            raise TopicLabError(
                "The word pattern takes too long to match: simplify it or clear it."
            ) from error
        for match in matches:
            if text[end : match.start()].strip():
                yield end, end, BREAK
            end = match.end()
            yield match.start(), end, " ".join(match[0].split())


def tokeniser_for(settings: TextSettings, languages: tuple[str, ...]) -> Tokeniser:
    return Tokeniser(settings, japanese="ja" in languages and "zh" not in languages)


def _any_of(words: tuple[str, ...]) -> str:
    """A pattern for those of the words that hold no space, longest first."""
    single = sorted({word.strip() for word in words if len(word.split()) == 1})
    return "|".join(map(regex.escape, sorted(single, key=len, reverse=True))) or "(?!)"


def _numbered(words: pa.Array) -> tuple[list[str], Ints]:
    encoded = pa.concat_arrays([pa.array([BREAK]), words]).dictionary_encode()
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy()[1:]
