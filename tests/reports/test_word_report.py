from dataclasses import replace

import docx

from topiclab.analysis.quotes import quotes
from topiclab.reports.outline import Quotation
from topiclab.reports.word_report import write_word_report


def styled(document, style):
    return [paragraph.text for paragraph in document.paragraphs if paragraph.style.name == style]


def test_has_the_projects_topics_quotes_figures_and_methods(told, result, tmp_path):
    write_word_report(told, tmp_path / "report.docx")
    document = docx.Document(tmp_path / "report.docx")
    assert styled(document, "Quote") == [
        f"“{result.quoted(quote)}”" for t in result.topics for quote in quotes(result, t.number)
    ]
    *word_tables, overview = document.tables
    for topic, words, row in zip(result.topics, word_tables, overview.rows[1:], strict=True):
        assert tuple(cell.text for cell in words.columns[0].cells[1:]) == topic.words
        cells = [topic.label, f"{topic.share:.1%}", str(topic.documents)]
        assert [cell.text for cell in row.cells[:3]] == cells
    figures = [text for text in styled(document, "Caption") if text.startswith("Figure")]
    assert len(figures) == 5
    assert len(document.inline_shapes) == len(figures) + len(result.topics)
    assert {part.text for part in told.methods.paragraphs} <= set(styled(document, "Normal"))
    assert tuple(styled(document, "Bibliography")) == told.methods.references


def test_control_characters_are_dropped_and_arabic_runs_from_the_right(told, tmp_path):
    said = (Quotation("form\x0cfeed\x00", "a\x01.csv"), Quotation("قالت الوزارة", "b.csv"))
    sections = (replace(told.sections[3], quotes=said),)
    write_word_report(replace(told, sections=sections), tmp_path / "report.docx")
    found = [
        p for p in docx.Document(tmp_path / "report.docx").paragraphs if p.style.name == "Quote"
    ]
    assert [paragraph.text for paragraph in found] == ["“form feed ”", "“قالت الوزارة”"]
    assert [bool(paragraph._p.xpath("w:pPr/w:bidi")) for paragraph in found] == [False, True]
