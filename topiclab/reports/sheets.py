"""The summary tables of the Excel workbook."""

import pandas as pd

from topiclab.analysis.comparison import Comparison
from topiclab.analysis.terms import top_terms
from topiclab.analysis.trend_tables import difference_table, share_table
from topiclab.core.result import Result
from topiclab.reports.evidence import Evidence
from topiclab.reports.phrases import in_quotes
from topiclab.reports.tables import topics_table
from topiclab.reports.workbook import Sheet

_TERMS = 30
_FRACTIONS = ("share", "low", "high", "first_share", "second_share", "difference")


def summary_sheets(evidence: Evidence) -> list[Sheet]:
    result = evidence.result
    sheets = [_topics(evidence), _terms(result)]
    if groups := evidence.groups:
        basis = f"for each value of {in_quotes(groups.grouping.column)}"
        sheets += _comparison(result, groups, ("Groups", "Group differences"), basis)
    if timeline := evidence.timeline:
        sheets += _comparison(result, timeline, ("Time", "Time changes"), "in each period")
    return sheets


def _topics(evidence: Evidence) -> Sheet:
    topics = evidence.result.topics
    table = topics_table(evidence.result, evidence.stability_shares()).assign(
        documents=[topic.documents for topic in topics], note=[topic.note for topic in topics]
    )
    about = (
        "Each topic's share of all words, its ten top words, the fraction of resamples in which it "
        "was found again, the number of documents that it leads, and your note."
    )
    return Sheet("Topics", about, table, ("share", "stability"))


def _terms(result: Result) -> Sheet:
    parts = [
        top_terms(result, topic.number, _TERMS).assign(
            topic=topic.number, name=topic.name, rank=lambda terms: range(1, len(terms) + 1)
        )
        for topic in result.topics
    ]
    table = pd.concat(parts)[["topic", "name", "rank", "term", "weight", "count"]]
    about = (
        f"Each topic's {_TERMS} top terms, with their weight in it and their count in the corpus."
    )
    return Sheet("Terms", about, table)


def _comparison(
    result: Result, compared: Comparison, names: tuple[str, str], basis: str
) -> list[Sheet]:
    measure = "fraction of documents led" if result.signed else "mean share over documents"
    shares = (
        f"Each topic's {measure} {basis}, with its 95% interval. Thin rows rest on few documents."
    )
    sheets = [Sheet(names[0], shares, share_table(result, compared), _FRACTIONS)]
    if compared.contrasts:
        about = "First minus second, with intervals and p-values corrected for the whole sheet."
        sheets.append(Sheet(names[1], about, difference_table(result, compared), _FRACTIONS))
    return sheets
