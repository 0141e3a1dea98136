"""The root of a word: its lemma or its stem."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING

import Stemmer

from topiclab.core.settings.text import WordForms
from topiclab.text.languages import LANGUAGES

if TYPE_CHECKING:
    from simplemma.strategies import DictionaryFactory

_FEW_WORDS = 5000
_DICTIONARY_CODES = {"no": "nb", "hr": "hbs"}
_STEMMER_NAMES = {"hr": "serbian"}

# English forms that mean something else than the word that they come from.
_OWN_WORDS = frozenset(
    """
    accounting advertising aids arms banking bearing bias bios boxing building catering clothing
    computing customs data earnings economics engineering ethics evening farming fishing funding
    gaming glasses goods heating housing learning lighting manufacturing marketing mars means media
    meeting mining morning news nursing painting parking physics planning politics printing
    programming publishing reading rights savings schooling series shipping shopping species
    spending staffing statistics teaching trading training united wedding windows
    """.split()  # noqa: SIM905
)
# The dictionary files some verbs under an old or a rare spelling.
_RESPELLED = {"determin": "determine"} | {
    lemma: lemma[:-1]
    for lemma in """
    asse cancell crafte crosse deposite develope fixe formate gaine growe guarde labell masse mixe
    modell outputt playe preferr proclaime readd signall singe smoothe springe sweare swinge teethe
    thanke thinke travell unfolde winge
    """.split()  # noqa: SIM905
}
_REGULAR_ENDINGS = ("s", "ed", "ing")
# The dictionary also expands abbreviations and respells words, so only these irregulars are taken.
_IRREGULAR = frozenset(
    """
    arose ate beaten became began begun blew blown bought broke broken brought built caught children
    chose chosen dealt drawn drew driven drove eaten fallen feet flew flown forgot forgotten fought
    grew grown heard held hidden lost men met mice paid ran risen rode sang sat sent slept sold
    sought spent spoke spoken stole stolen stood struck sung taught teeth threw thrown understood
    women won wore worn written wrote
    """.split()  # noqa: SIM905
)

# Nouns that are spelled like a form of "to be" or "to have", and would go with it.
_NOUNS_LIKE_VERBS = {"es": ("estado",), "pt": ("estado",), "it": ("stato",), "fr": ("avions",)}

_KOREAN_ENDING = re.compile(
    # Forms of 하다 and 되다, which turn a noun into a verb, and of the copula.
    r"(?:(?<=..)(?:하|되|시키)(?:다|고|는|여|며|면|게|기|지|어|어야|여야|도록|였다|었다|였고|었고|"
    r"였으며|었으며|었습니다|였습니다|지만|면서|려고|기도|거나|므로|는데|세요|다는|다고|기를|기에|었던)"
    r"|(?<=..)(?:한다|된다|합니다|됩니다|했다|됐다|했습니다|했고|했으며|했던|했지만|해서|해야|해요|"
    r"했어요|한다고|했다고|한|된|할|될|해|적인|적으로|적)"
    r"|(?<=.)(?:입니다|이었다|였다|이며|였습니다|이었습니다|이라고|이라는|이에요)"
    r"|(?<=..)(?:이다|라고|라는|이고|인데|예요|이나|이란)"
    # Particles. After one syllable, only those that seldom end a noun.
    r"|(?<=.)(?:들(?:이|의|과|도|만|은|을)?|을|를|은|는|에서|에게|으로|부터|까지|처럼|보다|마다|에)"
    r"|(?<=..)(?:이|가|의|와|과|로|도|만|들에게|들에|들로|로부터|으로부터|로서|으로서|로써|으로써))"
    r"(?:는|도|의|만)?$"
)
_KOREAN_WHOLE = frozenset(
    {"마을", "가을", "노을", "어린이", "고양이", "전문가", "민주주의", "자본주의"}
)


def rooter(
    language: str, word_forms: WordForms, counts: Mapping[str, int], words: int
) -> Callable[[str], str] | None:
    """The function from a word to its root; None where words stay as they are.

    `counts` says how often the corpus uses each word, which settles doubtful cases. `words`
    says how many will be looked up.
    """
    method = method_for(language, word_forms)
    if method == "particles":
        return _korean_root
    if method == "stems":
        stemmer = Stemmer.Stemmer(_stemmer_name(language), 0)
        return lambda word: stemmer.stemWord(word.lower())
    if method != "lemmas":
        return None
    if language == "en":
        return _english_lemmatiser(counts)
    from simplemma.strategies import DefaultStrategy

    strategy = DefaultStrategy(
        dictionary_factory=_dictionaries("packed" if words < _FEW_WORDS else "other")
    )
    code = _DICTIONARY_CODES.get(language, language)
    nouns = _NOUNS_LIKE_VERBS.get(language, ())
    return lambda word: word if word in nouns else (strategy.get_lemma(word, code) or word).lower()


def method_for(language: str, word_forms: WordForms) -> str:
    """ "lemmas", "stems", "particles" or "": each stands in where a language lacks the other."""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    if word_forms == "as written":
        return ""
    available = {
        "lemmas": _DICTIONARY_CODES.get(language, language) in SUPPORTED_LANGUAGES,
        "stems": _stemmer_name(language) in Stemmer.algorithms(),
        "particles": language == "ko",
    }
    return next((method for method in (word_forms, *available) if available[method]), "")


def _stemmer_name(language: str) -> str:
    return _STEMMER_NAMES.get(language, LANGUAGES[language].lower())


@cache
def _dictionaries(kind: str) -> "DictionaryFactory":
    """English stays loaded, and one other: the largest dictionaries take hundreds of megabytes.

    For a few words, a dictionary left packed is ready in half the time.
    """
    from simplemma.strategies import DefaultDictionaryFactory, StreamDictionaryFactory

    return StreamDictionaryFactory() if kind == "packed" else DefaultDictionaryFactory(1)


def _english_lemmatiser(counts: Mapping[str, int]) -> Callable[[str], str]:
    dictionary = _dictionaries("English").get_dictionary("en")

    def lemma(word: str) -> str:
        regular = len(word) > 3 and word.endswith(_REGULAR_ENDINGS)
        if not (regular or word in _IRREGULAR) or word in _OWN_WORDS:
            return word
        found = dictionary.get(word)
        if found is None:
            plural = len(word) > 5 and word[-1] == "s" and word[-2] not in "aiosu"
            return word[:-1] if plural and counts.get(word[:-1], 0) else word
        return _RESPELLED.get(found, found.lower())

    return lemma


def _korean_root(word: str) -> str:
    if word in _KOREAN_WHOLE:
        return word
    ending = _KOREAN_ENDING.search(word)
    if ending is None:
        return word
    root = word[: ending.start()]
    # "고양이는" holds the word "고양이", though "이는" could be two particles.
    longer = word[: ending.start() + 1]
    return longer if longer in _KOREAN_WHOLE else root
