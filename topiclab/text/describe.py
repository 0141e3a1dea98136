"""What was really done to the text, in plain sentences."""

from importlib.metadata import version

from topiclab.core.prepared import Fate, Preparation, Prepared
from topiclab.core.prose import counted, joined, quoted
from topiclab.core.settings.text import RowFilter
from topiclab.text.checkup import DocumentCounts, document_counts
from topiclab.text.languages import LANGUAGES, UNKNOWN
from topiclab.text.parts_of_speech import spacy_model
from topiclab.text.stop_words import function_words, has_own_list

_MOST_WORDS = 40
_MIXED_FROM_SHARE = 0.05
_SEGMENTERS = {"zh": "jieba", "ja": "ICU's dictionary", "th": "ICU's dictionary"}


def describe(prepared: Prepared) -> list[str]:
    """For a methods section."""
    preparation, documents = prepared.preparation, document_counts(prepared)
    matrix = prepared.matrix
    sentences = [
        *_selection(preparation),
        _passages(preparation, documents),
        _language(preparation),
        *_words(preparation),
        *_stop_words(preparation),
        *_roots(preparation),
        _phrases(preparation),
        *_limits(preparation, documents),
        _repeats(preparation, documents),
        f"This left {counted(len(matrix.vocabulary), 'term')}, used "
        f"{counted(int(matrix.counts.data.sum()), 'time')}, in {documents.modelled:,} of "
        f"{counted(documents.total, 'document')}{_excluded(documents)}.",
    ]
    return [sentence for sentence in sentences if sentence]


def notices(prepared: Prepared) -> list[str]:
    """What a user should know before reading the topics."""
    preparation = prepared.preparation
    found = [_passages(preparation, document_counts(prepared))]
    shares = list(preparation.languages.values())
    if sum(shares[1:]) >= _MIXED_FROM_SHARE:
        found.append(
            f"The texts are in several languages: {languages_in_words(preparation)}. Each one's "
            "stop words are removed, but topics will tend to keep the languages apart: to avoid "
            "that, filter the rows to one language or translate them first."
        )
    if not function_words(preparation.language):
        found.append(
            "There is no stop list for this language: add its commonest words to the words to "
            "ignore."
        )
    return [notice for notice in found if notice]


def languages_in_words(preparation: Preparation) -> str:
    if len(preparation.languages) < 2:
        return LANGUAGES[preparation.language]
    return joined(
        [
            f"{LANGUAGES[code]} ({f'{share:.0%}' if share >= 0.01 else 'under 1%'})"
            for code, share in preparation.languages.items()
        ]
    )


def filter_in_words(row_filter: RowFilter) -> str:
    values = quoted(row_filter.values)
    either = "any of " * (len(row_filter.values) > 1)
    return f"“{row_filter.column}” {row_filter.comparison} {either}{values}"


def _selection(preparation: Preparation) -> list[str]:
    settings = preparation.settings
    tests = [filter_in_words(one) for one in settings.filters if one.values]
    evenly = f", spread evenly across “{settings.sample_by}”," if settings.sample_by else ""
    return [
        f"Only rows where {joined(tests)} were used." if tests else "",
        f"A random sample of at most {counted(settings.sample_size, 'row')}{evenly} was drawn."
        if settings.sample_size
        else "",
    ]


def _passages(preparation: Preparation, documents: DocumentCounts) -> str:
    if not documents.split:
        return ""
    limits = preparation.limits
    return (
        f"{counted(documents.split, 'document')} of over {limits.split_above:,} words "
        f"{'was' if documents.split == 1 else 'were'} split into passages of about "
        f"{limits.passage_words:,} words, whose topics add up to each document's."
    )


def _language(preparation: Preparation) -> str:
    if preparation.language == UNKNOWN:
        return ""
    how = "set to" if preparation.settings.language else "detected as"
    return f"The language was {how} {languages_in_words(preparation)}."


def _words(preparation: Preparation) -> list[str]:
    settings = preparation.settings
    changes = ["lower-cased"] * settings.lower_case
    changes += ["stripped of accents"] * settings.fold_accents
    changed = f" and {joined(changes)}" if changes else ""
    short = _met(preparation, Fate.TOO_SHORT)
    removed = {f"words of under {settings.min_word_length} letters": short}
    if settings.word_pattern:
        split = f"Words were matched by the regular expression {settings.word_pattern}{changed}."
    else:
        tools = [
            f"{LANGUAGES[code]} with {tool}"
            for code, tool in _SEGMENTERS.items()
            if code in preparation.languages
        ]
        split = f"Texts were split into words{f' ({joined(tools)})' if tools else ''}{changed}."
        removed = {
            "links": settings.remove_links,
            "e-mail addresses": settings.remove_emails,
            "@names": _met(preparation, Fate.HANDLE),
            "markup, copyright lines": settings.remove_markup,
            "e-mail headers": settings.remove_mail_headers,
            "numbers": _met(preparation, Fate.NUMBER),
        } | removed
    names = [name for name, done in removed.items() if done]
    return [split, f"Any {joined(names)} were removed." if names else ""]


def _stop_words(preparation: Preparation) -> list[str]:
    settings = preparation.settings
    kind = "function words" + " and common fillers" * (settings.stop_list == "standard")
    own = {has_own_list(code) for code in preparation.languages if function_words(code)}
    lists = [f"TopicLab's list of {kind}"] * (True in own) + ["Stopwords ISO"] * (False in own)
    if settings.stop_list == "scikit-learn":
        lists = ["scikit-learn's English list"]
    removing = lists and settings.stop_list != "none"
    ignored, kept = (
        quoted(one, _MOST_WORDS) for one in (settings.ignored_words, settings.kept_words)
    )
    return [
        f"Stop words were removed ({joined(lists)})." if removing else "No stop list was applied.",
        f"These were left out in all their forms: {ignored}." if ignored else "",
        f"These were kept as written: {kept}." if kept else "",
    ]


def _roots(preparation: Preparation) -> list[str]:
    methods = set(preparation.words["method"].unique())
    sentences = []
    if "lemmas" in methods:
        sentences.append(f"Words were reduced to lemmas (simplemma {version('simplemma')}).")
    if "stems" in methods:
        sentences.append("Words were reduced to Snowball stems, shown as their commonest word.")
    if "particles" in methods:
        sentences.append("Particles and common verb endings were removed from Korean words.")
    if parts := preparation.settings.parts_of_speech:
        model = spacy_model(preparation.language)
        tagger = f"spaCy's {model}" if model else "TextBlob's lexicon"
        sentences.append(f"Only words that are usually {joined(parts)} were kept ({tagger}).")
    return sentences


def _phrases(preparation: Preparation) -> str:
    settings = preparation.settings
    if settings.phrase_length < 2:
        return ""
    found = sum(phrase.term >= 0 for phrase in preparation.phrases)
    return (
        f"Runs of {'two' if settings.phrase_length == 2 else 'two or three'} words that occurred "
        f"at least {counted(preparation.limits.phrase_min_count, 'time')} with a normalised "
        f"pointwise mutual information of {settings.phrase_threshold:g} or more were joined into "
        f"phrases ({found:,} in all)."
    )


def _limits(preparation: Preparation, documents: DocumentCounts) -> list[str]:
    limits, unit = preparation.limits, "passage" if documents.split else "document"
    tests = [f"in fewer than {counted(limits.min_documents, unit)}"] * (limits.min_documents > 1)
    if limits.max_document_share < 1:
        tests.append(f"in more than {100 * limits.max_document_share:g}% of {unit}s")
    cap = f"The vocabulary was cut to the {preparation.settings.max_terms:,} most widespread terms."
    return [
        f"Terms {' or '.join(tests)} were dropped." if tests else "",
        cap if _met(preparation, Fate.OVER_THE_CAP) else "",
    ]


def _repeats(preparation: Preparation, documents: DocumentCounts) -> str:
    if preparation.settings.keep_repeats:
        return "Repeated texts were each counted."
    if not documents.repeats:
        return ""
    return (
        f"Repeated texts counted once in training ({counted(documents.repeats, 'repeat')}), and "
        "every copy was given its topics."
    )


def _excluded(documents: DocumentCounts) -> str:
    parts = [f"{reason.reason}: {count:,}" for reason, count in documents.excluded.items()]
    return f" ({'; '.join(parts)})" if parts else ""


def _met(preparation: Preparation, fate: Fate) -> bool:
    words = preparation.words
    return bool(((words["fate"] == fate) & (words["count"] > 0)).any())
