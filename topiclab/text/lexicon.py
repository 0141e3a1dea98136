"""Each distinct word's root, and whether it may become a term."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import regex

from topiclab.core.accents import folded
from topiclab.core.arrays import Floats, Ints, Mask
from topiclab.core.prepared import Fate
from topiclab.core.settings.text import TextSettings
from topiclab.text.capitals import names_in
from topiclab.text.lemmas import method_for, rooter
from topiclab.text.mixed import language_shares
from topiclab.text.parts_of_speech import parts_of_speech
from topiclab.text.spelling import Speller
from topiclab.text.stop_words import stop_words
from topiclab.text.tokeniser import BREAK
from topiclab.text.wording import Wording

# In capitals these are names, though in small letters some language has them as function words.
_ACRONYMS = ("US", "WHO", "IT", "UN", "EU", "AI", "MIT", "ETA")
_NUMBER = regex.compile(
    r"(?!(?:[48]k|401k)$)\d[\d.,:]*"
    r"(?:st|nd|rd|th|s|[ap]m?|[mkhx]|bn|tn|mn|hrs?|hours?|mins?|yrs?|[kcm]m|[km]g|mph|ft|lbs?|"
    r"e|er|re|ème|o|\p{Hangul}{1,4})?"
    r"|\P{L}+"
)
# One such character is a whole word.
_DENSE_SCRIPT = regex.compile(r"[\p{Han}\p{Hangul}]")
# What is left of Japanese verb endings and particles once a text is cut into words.
_KANA_ENDING = regex.compile(
    r"\p{Hiragana}{1,2}|(?=\p{Hiragana}+$)(?:こと|[にとでら]|.*(?:[っまなれ][しすせたてかく]|てい|てお)).*"
)
_LONGEST_WORD = 100
_HANDLE_USES = 20
_STOP_SHARE = 0.3
_UNINFLECTED_NAMES = {"en", "es", "fr", "it", "pt", "ca", "gl", "nl"}


def find_acronyms(written: Wording, settings: TextSettings, languages: Sequence[str]) -> list[str]:
    """The stop words that the corpus writes in capitals far more often than it shouts."""
    if settings.word_pattern:
        return []
    listed = frozenset().union(*(stop_words(code, settings.stop_list) for code in languages))
    counts = dict(zip(written.words, written.counts.tolist(), strict=True))

    def capitals_share(words: Sequence[str]) -> float:
        capitals = sum(counts.get(word, 0) + counts.get(".".join(word), 0) for word in words)
        return capitals / max(1, capitals + sum(counts.get(word.lower(), 0) for word in words))

    candidates = [word for word in _ACRONYMS if word.lower() in listed]
    others = [word.upper() for word in listed if len(word) > 1 and word.upper() != word]
    shouting = capitals_share([word for word in others if word not in candidates])
    found = {word for word in candidates if capitals_share([word]) > 5 * shouting}
    kept = {word for word in settings.kept_words if word.isupper() and word.lower() in listed}
    return sorted(found | kept)


@dataclass(frozen=True, eq=False)
class Judge:
    """The rules, with the training text's word `counts` to settle doubtful lemmas."""

    speller: Speller
    counts: Mapping[str, int]
    kept: frozenset[str]

    def table(self, wording: Wording, context: Sequence[str] = ()) -> pd.DataFrame:
        """A row for each of the wording's words: `word`, `root`, `method` and `fate`."""
        settings, languages = self.speller.settings, self.speller.languages
        words = wording.words
        lower = words if settings.lower_case else list(map(self.speller.lowered, words))
        shares = language_shares(lower, wording.streams, languages)
        homes = shares.argmax(axis=1)
        fates = self._fates(lower, shares)
        as_is = np.array([word in self.kept for word in words])
        fates[as_is] = Fate.KEPT
        roots = np.array(words, object)
        methods = np.full(len(words), "", object)
        names = names_in(wording)
        peoples = np.array([len(word) > 6 and word.endswith("ans") for word in lower])
        nouns = 2 * wording.capitalised > wording.counts
        for place, language in enumerate(languages):
            changes = (homes == place) & (fates == Fate.KEPT) & ~as_is
            if language in _UNINFLECTED_NAMES and settings.word_forms == "lemmas":
                changes &= ~names | peoples
            self._set_roots(language, np.flatnonzero(changes), lower, nouns, roots, fates)
            methods[changes] = method_for(language, settings.word_forms)
        if settings.parts_of_speech:
            rows = np.flatnonzero((homes == 0) & (fates == Fate.KEPT) & ~as_is)
            forms = {words[row]: words[row].title() if names[row] else words[row] for row in rows}
            parts = parts_of_speech(forms, languages[0], context)
            fates[rows[~np.isin(parts, settings.parts_of_speech)]] = Fate.PART_OF_SPEECH
        if settings.fold_accents:
            roots[~as_is] = list(map(folded, roots[~as_is]))
        table = pd.DataFrame({"word": words, "root": roots, "method": methods}, dtype="str")
        return table.assign(fate=fates)

    def unmet(self, words: Sequence[str]) -> pd.DataFrame:
        """The same for words that the training text does not have."""
        none = np.zeros(len(words) + 1, np.int64)
        return self.table(Wording([BREAK, *words], none, none, [])).iloc[1:]

    def roots_of(self, words: set[str], table: pd.DataFrame) -> dict[str, str]:
        rows = table[table["word"].isin(words)]
        if unmet := words.difference(rows["word"]):
            rows = pd.concat([rows, self.unmet(sorted(unmet))])
        return dict(zip(rows["word"], rows["root"], strict=True))

    def _fates(self, words: Sequence[str], shares: Floats) -> Ints:
        settings, languages = self.speller.settings, self.speller.languages
        column = pd.Series(words, dtype="str")
        fates = np.zeros(len(words), np.int8)
        short = np.flatnonzero(column.str.len() < max(1, settings.min_word_length)).tolist()
        fates[[row for row in short if not _DENSE_SCRIPT.match(words[row])]] = Fate.TOO_SHORT
        fates[column.str.len() > _LONGEST_WORD] = Fate.TOO_LONG
        if settings.remove_numbers and not settings.word_pattern:
            rows = [row for row, word in enumerate(words) if not word.isalpha()]
            fates[[row for row in rows if _NUMBER.fullmatch(words[row])]] = Fate.NUMBER
        listing = np.zeros(len(words))
        for place, language in enumerate(languages):
            listing += shares[:, place] * column.isin(self._listed(language)).to_numpy()
        fates[listing >= _STOP_SHARE] = Fate.STOP_WORD
        if "ja" in languages and settings.stop_list != "none":
            fates[[bool(_KANA_ENDING.fullmatch(word)) for word in words]] = Fate.STOP_WORD
        if settings.remove_handles and not settings.word_pattern:
            fates[self._handles(column) & (fates == Fate.KEPT)] = Fate.HANDLE
        fates[0] = Fate.TOO_SHORT
        return fates

    def _handles(self, words: pd.Series) -> Mask:
        """The @names, and the words that are one of them with its @ forgotten."""
        marked = words.str.startswith("@")
        count = self.counts.get
        bare = [
            handle[1:]
            for handle in words[marked].tolist()
            if count(handle, 0) >= max(_HANDLE_USES, 3 * count(handle[1:], 0))
        ]
        return np.asarray(marked | words.isin(bare))

    def _listed(self, language: str) -> frozenset[str]:
        settings = self.speller.settings
        listed = stop_words(language, settings.stop_list)
        return listed | set(map(folded, listed)) if settings.fold_accents else listed

    def _set_roots(
        self,
        language: str,
        rows: Ints,
        lower: Sequence[str],
        nouns: Mask,
        roots: np.ndarray,
        fates: Ints,
    ) -> None:
        word_forms = self.speller.settings.word_forms
        root_of = rooter(language, word_forms, self.counts, len(rows)) if len(rows) else None
        if root_of is None:
            return
        # In German the capital tells a noun from a verb: "Tagen" from "tagen".
        cased = nouns & (language == "de")
        found = {
            lower[row]: root_of(lower[row].capitalize() if cased[row] else lower[row])
            for row in rows.tolist()
        }
        method = method_for(language, word_forms)
        own = self._headwords(found) if method == "lemmas" else set()
        listed = self._listed(language)
        # The English list has every form of its words. Other lists rely on the lemmas.
        inherits = language != "en" and method != "stems"
        for row in rows.tolist():
            word = lower[row]
            root = found[word]
            if root == word or word in own or word in self.speller.acronyms:
                continue
            if root not in listed:
                roots[row] = root if roots[row] == word else _cased_like(roots[row])(root)
            elif inherits and not nouns[row]:
                fates[row] = Fate.STOP_WORD

    def _headwords(self, lemmas: Mapping[str, str]) -> set[str]:
        """Words that have forms of their own: "meetings" shows that "meeting" is no verb."""
        count = self.counts.get
        return {
            lemma
            for word, lemma in lemmas.items()
            if lemma != word and count(word, 0) * 50 >= count(lemma, 0) > 0
        }


def _cased_like(word: str) -> Callable[[str], str]:
    return str.upper if word.isupper() else str.capitalize
