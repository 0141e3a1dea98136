"""Which languages a corpus is written in."""

from collections import Counter
from collections.abc import Sequence

import regex

from topiclab.core.errors import TopicLabError
from topiclab.text.stop_words import function_words

LANGUAGES = {
    "af": "Afrikaans", "ar": "Arabic", "hy": "Armenian", "eu": "Basque", "bn": "Bengali",
    "bg": "Bulgarian", "ca": "Catalan", "zh": "Chinese", "hr": "Croatian", "cs": "Czech",
    "da": "Danish", "nl": "Dutch", "en": "English", "eo": "Esperanto", "et": "Estonian",
    "fi": "Finnish", "fr": "French", "gl": "Galician", "de": "German", "el": "Greek",
    "gu": "Gujarati", "ha": "Hausa", "he": "Hebrew", "hi": "Hindi", "hu": "Hungarian",
    "id": "Indonesian", "ga": "Irish", "it": "Italian", "ja": "Japanese", "ko": "Korean",
    "ku": "Kurdish", "la": "Latin", "lv": "Latvian", "lt": "Lithuanian", "ms": "Malay",
    "mr": "Marathi", "no": "Norwegian", "fa": "Persian", "pl": "Polish", "pt": "Portuguese",
    "ro": "Romanian", "ru": "Russian", "sk": "Slovak", "sl": "Slovenian", "so": "Somali",
    "es": "Spanish", "sw": "Swahili", "sv": "Swedish", "tl": "Tagalog", "th": "Thai",
    "tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese", "yo": "Yoruba",
    "zu": "Zulu",
    "sq": "Albanian", "ka": "Georgian", "is": "Icelandic", "mk": "Macedonian", "ml": "Malayalam",
    "ne": "Nepali", "sr": "Serbian", "ta": "Tamil", "cy": "Welsh", "und": "another language",
}  # fmt: skip
UNKNOWN = "und"

SAMPLE_TEXTS = 600
_SAMPLE_CHARACTERS = 240
_POOL_CHARACTERS = 20_000
# Varieties that share a written standard's function words.
_WRITTEN_AS = {
    "wuu": "zh", "yue": "zh", "nb": "no", "nn": "no", "bs": "hr", "ary": "ar", "arz": "ar",
    "pcm": "en",
}  # fmt: skip
# A script, and the share of a text's letters that it must have. A few kana make Han Japanese.
_SCRIPTS = {
    "ja": (regex.compile(r"[\p{Hiragana}\p{Katakana}]"), 0.05),
    "ko": (regex.compile(r"\p{Hangul}"), 0.15),
    "th": (regex.compile(r"\p{Thai}"), 0.15),
    "zh": (regex.compile(r"\p{Han}"), 0.15),
}
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_ADDRESS = regex.compile(r"(?<!\S)\S*?(?:@|://)\S*")


def language_code(name: str) -> str:
    """The code for what a user typed: "de", "pt-BR" or "German"."""
    typed = name.strip().lower()
    by_name = {title.lower(): code for code, title in LANGUAGES.items()}
    code = by_name.get(typed) or typed.replace("_", "-").partition("-")[0]
    code = _WRITTEN_AS.get(code, code)
    if code not in LANGUAGES:
        raise TopicLabError(
            f"“{name}” is not a language that TopicLab knows: give a code such as en, de or zh, "
            f"{UNKNOWN} for any other language, or leave the language to be detected."
        )
    return code


def detect_languages(sample: Sequence[str]) -> dict[str, float]:
    """The share of the texts that is in each language, largest first.

    A classifier often errs on one short text. So a text counts for a language only if its script
    or its function words bear that out, and the texts left in doubt are classified together.
    """
    texts = [excerpt for text in sample if _WORD.search(excerpt := _excerpt(text))]
    guesses = [_by_script(text) or _classified(text) for text in texts]
    if not texts:
        return {"en": 1.0}
    leader = _classified(" ".join(texts)[:_POOL_CHARACTERS])
    borne_out = [_borne_out(*pair, leader) for pair in zip(texts, guesses, strict=True)]
    counts = Counter(guess for guess, sure in zip(guesses, borne_out, strict=True) if sure)
    least = 1 if len(texts) < 100 else 3
    # A script leaves no doubt, so one text is enough.
    counts = Counter({code: n for code, n in counts.items() if n >= least or code in _SCRIPTS})
    doubtful = [text for text, sure in zip(texts, borne_out, strict=True) if not sure]
    if len(doubtful) > counts.total():
        counts[_classified(" ".join(doubtful)[:_POOL_CHARACTERS])] += len(doubtful)
    if counts["zh"] < counts["ja"] / 10:
        # Short Japanese texts often have no kana.
        counts["ja"] += counts.pop("zh", 0)
    return {code: count / counts.total() for code, count in counts.most_common()} or {leader: 1.0}


def _excerpt(text: str) -> str:
    """From the middle, since texts begin with titles and headers."""
    start = max(0, (len(text) - _SAMPLE_CHARACTERS) // 2)
    return _ADDRESS.sub("", text[start : start + _SAMPLE_CHARACTERS]).lower()


def _by_script(text: str) -> str | None:
    if text.isascii():
        return None
    letters = sum(map(len, _WORD.findall(text)))
    found = (
        code
        for code, (script, share) in _SCRIPTS.items()
        if len(script.findall(text)) > share * letters
    )
    return next(found, None)


def _classified(text: str) -> str:
    import py3langid

    code = py3langid.classify(text)[0]
    code = _WRITTEN_AS.get(code, code)
    return code if code in LANGUAGES else UNKNOWN


def _borne_out(text: str, guess: str, leader: str) -> bool:
    if guess in _SCRIPTS:
        return guess == _by_script(text)
    words = {word for word in _WORD.findall(text) if len(word) > 1}
    own = len(words & function_words(guess))
    return own >= 2 + (0 if guess == leader else len(words & function_words(leader)))
