"""The methods section, written from what was really done."""

from collections.abc import Iterator

import numpy as np

from topiclab.analysis.findings import caveats, method_sentences
from topiclab.analysis.matching import FOUND_ABOVE, TOP_WORDS
from topiclab.core.prepared import Exclusion
from topiclab.core.prose import counted, joined, listed, numbered
from topiclab.core.result import Result
from topiclab.models.registry import method_named
from topiclab.reports import references
from topiclab.reports.evidence import Evidence
from topiclab.reports.outline import Methods, Paragraph
from topiclab.reports.phrases import in_quotes
from topiclab.reports.references import Citations
from topiclab.text.describe import describe

_MOST_NAMED = 5


def methods(evidence: Evidence, document_map: bool = False, topic_map: bool = False) -> Methods:
    """The maps are described only where the report shows them."""
    cited, result = Citations(), evidence.result
    parts = {
        "Corpus": _corpus(evidence),
        "Preparation": describe(result.prepared),
        "Model": _model(evidence, cited),
        "Number of topics": _number(evidence, cited),
        "Stability": _stability(evidence),
        "Validation": _validation(evidence, cited),
        "Edits": _edits(evidence),
        "Comparisons": _comparisons(evidence),
        "Maps": _maps(document_map, topic_map, cited),
        "Software": _software(evidence),
    }
    paragraphs = [
        Paragraph(heading, text, tuple(evidence.edits) if heading == "Edits" else ())
        for heading, sentences in parts.items()
        if (text := " ".join(sentences))
    ]
    return Methods(tuple(paragraphs), cited.references())


def exclusions(result: Result) -> str:
    """How many documents were left out and why; empty if none was."""
    counts = np.bincount(result.exclusions, minlength=len(Exclusion))
    reasons = [f"{why.reason}: {counts[why]:,}" for why in Exclusion if why and counts[why]]
    total = int(counts[1:].sum())
    verb = "was" if total == 1 else "were"
    return f"{counted(total, 'document')} {verb} excluded ({'; '.join(reasons)})." if total else ""


def flags(evidence: Evidence) -> str:
    """Which topics the automatic checks doubt; empty if none."""
    doubted: dict[str, list[int]] = {}
    for topic in evidence.result.topics:
        for doubt in evidence.doubts(topic.number):
            doubted.setdefault(doubt, []).append(topic.number)
    parts = [f"{numbered('topic', numbers)} as {doubt}" for doubt, numbers in doubted.items()]
    return f"Automatic checks flagged {'; '.join(parts)}." if parts else ""


def how_chosen(evidence: Evidence) -> str:
    """Completes "The number of topics ..."."""
    # Ignoring a word keeps the number, but calls for a new search.
    still = evidence.search is not None and evidence.search.topics == evidence.fitted_topics
    return {
        "user": "was set by hand",
        "guess": "was a first guess from the size of the corpus",
        "suggestion": f"was suggested by {'a' if still else 'an earlier'} search",
        "method": "was found by the method itself",
    }[evidence.chosen_by]


def number_sentences(evidence: Evidence) -> list[str]:
    """How the number of topics came about, and whether a search had any part in it."""
    sentences = [f"The number of topics, {evidence.fitted_topics}, {how_chosen(evidence)}."]
    if evidence.search is None and evidence.chosen_by in ("user", "guess"):
        sentences.append("No search for a suggested number was run.")
    return sentences


def _corpus(evidence: Evidence) -> Iterator[str]:
    result = evidence.result
    corpus = result.corpus
    files = [file.name for file in corpus.files if not file.problem]
    source = joined(files) if len(files) <= _MOST_NAMED else counted(len(files), "file")
    yield f"The corpus had {counted(len(corpus), 'document')}{f' from {source}' * bool(files)}."
    if corpus.origins["row"].any():
        columns = corpus.columns.text
        names = joined([in_quotes(name) for name in columns])
        yield f"The text was that of the column{'s' * (len(columns) > 1)} {names}."
    if unread := [file.name for file in corpus.files if file.problem]:
        yield f"{counted(len(unread), 'file')} could not be read ({listed(unread, _MOST_NAMED)})."
    if excluded := exclusions(result):
        yield f"{excluded} That left {evidence.modelled:,}."
    else:
        yield "No document was excluded."


def _model(evidence: Evidence, cited: Citations) -> Iterator[str]:
    result = evidence.result
    settings = result.model.settings
    method = method_named(settings.method)
    citation = cited.cite(*method.citation.splitlines())
    yield f"Topics were estimated with {method.sentence} {citation}."
    topics = counted(evidence.fitted_topics, "topic")
    yield f"The model had {topics}, and the random seed was {settings.seed}."
    chosen = {
        o.title: settings.options[o.name] for o in method.options if o.name in settings.options
    }
    # A folder's name says nothing about the analysis, and may say whose computer it was.
    chosen = {title: value for title, value in chosen.items() if not set(str(value)) & set("/\\")}
    for opening, values in (("Settings", chosen), ("The fit reported", result.model.facts)):
        if pairs := [f"{name} = {_value(value)}" for name, value in values.items() if value != ""]:
            yield f"{opening}: {'; '.join(pairs)}."
    if seeded := [f"{in_quotes(s.name)} ({', '.join(s.words)})" for s in settings.seed_topics]:
        yield f"Seed words were given for {joined(seeded)}."
    if result.signed:
        yield "A document's main topic is that of its largest absolute loading."
    else:
        yield (
            "A document's main topic is that of its largest share. A topic's share of the text "
            "counts words, so long documents weigh more."
        )


def _value(value: int | float | str) -> str:
    return f"{value:.4g}" if isinstance(value, float) and abs(value) < 1e4 else str(value)


def _number(evidence: Evidence, cited: Citations) -> Iterator[str]:
    yield from number_sentences(evidence)
    if (found := evidence.search) is None:
        return
    counts = joined([str(count) for count in found.sweep.counts])
    yield (
        f"A search fitted LDA with {counts} topics, each time "
        f"to {found.sweep.sample}, and weighed stability under resampling "
        f"{cited.cite(references.STABILITY)}, coherence and fit to held-out text."
    )
    span = f" (range {found.low} to {found.high})" if found.low < found.high else ""
    yield f"It suggested {found.topics}{span}. {found.reason}"


def _stability(evidence: Evidence) -> Iterator[str]:
    if evidence.stability is None:
        yield "Stability under resampling was not measured for these topics."
        return
    yield evidence.stability.summary
    if evidence.stability.resamples:
        yield (
            f"Each resample was {evidence.stability.sample}, fitted from its own start. A topic "
            f"came back when its one-to-one match had a cosine above {FOUND_ABOVE} on their "
            f"{TOP_WORDS} {'top' if evidence.result.signed else 'most distinctive'} words."
        )


def _validation(evidence: Evidence, cited: Citations) -> Iterator[str]:
    overall = evidence.scores.overall if evidence.scores else {}
    if overall and np.isfinite(overall["c_v"] + overall["npmi"]):
        yield (
            f"The mean coherence of the topics' top words {cited.cite(references.COHERENCE)}, "
            f"measured on the corpus itself, was c_v = {overall['c_v']:.3f} and "
            f"NPMI = {overall['npmi']:.3f}."
        )
    if flagged := flags(evidence):
        yield flagged
    if evidence.validation:
        yield f"People took intrusion tests {cited.cite(references.INTRUSION)}."
        yield from (score.sentence for score in evidence.validation)
    else:
        yield "No intrusion test was taken on these topics."


def _edits(evidence: Evidence) -> Iterator[str]:
    yield "Topics were first named automatically, from their distinctive terms."
    yield "These edits followed, in order:" if evidence.edits else "No edits were made."


def _comparisons(evidence: Evidence) -> Iterator[str]:
    sentences = (
        sentence
        for compared in evidence.comparisons
        for told in (method_sentences, caveats)
        for sentence in told(evidence.result, compared)
    )
    yield from dict.fromkeys(sentences)


def _maps(document_map: bool, topic_map: bool, cited: Citations) -> Iterator[str]:
    if document_map:
        yield f"Documents were mapped by their topics with t-SNE {cited.cite(references.TSNE)}."
    if topic_map:
        yield f"The topic map is that of LDAvis {cited.cite(references.LDAVIS)}."


def _software(evidence: Evidence) -> Iterator[str]:
    names = [f"{name.replace('topiclab', 'TopicLab')} {v}" for name, v in evidence.versions.items()]
    if names:
        names.sort(key=lambda name: "TopicLab" not in name)
        yield f"The model was fitted with {joined(names)}."
