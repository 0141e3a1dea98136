"""Words that say nothing about a topic.

A list in stop_lists/ has a language's function words, then a line "--", then its fillers:
reporting verbs, light verbs and adverbs that are frequent under every topic. Languages without
such a list take the Stopwords ISO collection's, which is less careful to spare content words.
"""

from functools import cache
from importlib.resources import files

from topiclab.core.settings.text import StopList
from topiclab.text.spelling import standardised

# English is quoted in every language, too sparsely to be detected.
_QUOTED_ENGLISH = frozenset({"the", "and", "of", "with", "that", "this", "you", "from"})


@cache
def stop_words(language: str, stop_list: StopList = "standard") -> frozenset[str]:
    if stop_list == "none":
        return frozenset()
    if stop_list == "scikit-learn":
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

        return frozenset(ENGLISH_STOP_WORDS)
    function, fillers = _lists(language)
    return function | _QUOTED_ENGLISH | (fillers if stop_list == "standard" else frozenset())


def function_words(language: str) -> frozenset[str]:
    """The words by which a language can be recognised; none if it has no list."""
    return _lists(language)[0]


def has_own_list(language: str) -> bool:
    return files(__package__).joinpath(f"stop_lists/{language}.txt").is_file()


@cache
def _lists(language: str) -> tuple[frozenset[str], frozenset[str]]:
    if has_own_list(language):
        text = files(__package__).joinpath(f"stop_lists/{language}.txt").read_text("utf-8")
    else:
        import stopwordsiso

        text = " ".join(word for word in stopwordsiso.stopwords(language) if " " not in word)
    function, _, fillers = standardised(text).partition("\n--\n")
    return frozenset(function.split()), frozenset(fillers.split())
