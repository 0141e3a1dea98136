import html
import json
from dataclasses import replace

import pandas as pd
import pytest
from selectolax.lexbor import LexborHTMLParser

from topiclab import api
from topiclab.analysis.exemplars import representative_documents
from topiclab.analysis.quotes import quotes
from topiclab.projects.exports import export
from topiclab.projects.story import add_chart, change_story


@pytest.fixture
def report(project, tmp_path):
    def write(**options):
        export(project, tmp_path / "report.html", **options)
        return (tmp_path / "report.html").read_text("utf-8")

    return write


def texts(page, selector):
    return [node.text() for node in LexborHTMLParser(page).css(selector)]


def rows_held(page, result):
    """The documents of which the page has the first six words, wherever they stand."""
    plain = html.unescape(page.split("</main>")[0]).replace("\\u003cbr\\u003e", " ")
    starts = [" ".join(text.split()[:6]) for text in result.corpus.texts[:-2]]
    return {row for row, start in enumerate(starts) if start in plain}


def test_has_the_projects_numbers_quotes_and_top_documents(report, result):
    page = report()
    sizes = json.loads(LexborHTMLParser(page).css_first(".chart").attributes["data-spec"])
    assert sizes["data"][0]["x"] == pytest.approx([t.share for t in result.topics], abs=1e-4)
    assert texts(page, "#topics td:first-child") == [topic.label for topic in result.topics]
    quoted = [quote for topic in result.topics for quote in quotes(result, topic.number)]
    assert texts(page, "blockquote p") == [f"“{result.quoted(quote)}”" for quote in quoted]
    top = [row for t in result.topics for row in representative_documents(result, t.number, 10)]
    assert texts(page, "article p") == result.corpus.texts[top].tolist()
    assert "12 quotes" in texts(page, ".held")[0] and "40 excerpts" in texts(page, ".held")[0]
    assert set(top) <= rows_held(page, result) <= {*top, *(quote.row for quote in quoted)}


def test_holds_no_text_that_it_says_it_leaves_out(report, project, result):
    add_chart(project, "document_map", {"texts": True})
    add_chart(project, "documents_by_topics", {"x": 1, "y": 2})
    add_chart(project, "document_topics", {})
    page = report(texts=False)
    assert "no quotes and no documents" in texts(page, ".held")[0]
    assert len(texts(page, "section.figure")) == 8
    assert rows_held(page, result) == set()


def test_quotes_and_documents_can_each_be_left_out(report, project):
    change_story(project, lambda story: replace(story, quotes=False))
    page = report()
    assert (len(texts(page, "blockquote")), len(texts(page, "article"))) == (0, 40)
    assert "quote" not in texts(page, ".held")[0]
    change_story(project, lambda story: replace(story, quotes=True, documents=False))
    page = report()
    assert (len(texts(page, "blockquote")), len(texts(page, "article"))) == (12, 0)


def test_names_and_notes_stay_text(report, project):
    name = '</script><b id="x">$5 & "more"'
    api.Study(project).rename(1, name)
    api.Study(project).annotate(1, name)
    page = report()
    assert texts(page, "#x") == []
    assert texts(page, ".note") == [name]
    assert texts(page, ".portrait h2")[0].startswith(f"1. {name}:")


def test_a_few_long_documents_are_shown_by_their_passages(planted, tmp_path):
    books = pd.Series(["\n\n".join(planted.texts[start::3]) for start in range(3)])
    study = api.fit(books, language="en", topics=4, notify=print)
    study.export(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    shown = texts(page, "article p")
    assert len(set(shown)) == 40
    assert all(any(text in book for book in books) for text in shown)
    assert any("of the passages are mostly" in title for title in texts(page, "h2"))
