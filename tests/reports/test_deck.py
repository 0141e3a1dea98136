import io
import shutil
import subprocess
import zipfile
from dataclasses import replace
from itertools import combinations

import numpy as np
import openpyxl
import pptx
import pypdfium2
import pytest
from pptx.util import Pt

from topiclab.analysis.quotes import quotes
from topiclab.analysis.terms import top_terms
from topiclab.core.errors import TopicLabError
from topiclab.figures.chart import (
    Bars,
    Flow,
    HeatMap,
    Intervals,
    Label,
    Line,
    Lines,
    Link,
    Mark,
    Node,
    Points,
    Scatter,
    Series,
)
from topiclab.figures.palette import topic_colour
from topiclab.projects.exports import export
from topiclab.projects.story import add_chart
from topiclab.reports.deck.layouts import Box
from topiclab.reports.deck.slides import write_deck
from topiclab.reports.outline import Figure, Quotation

CAPTION = {"title": "Chart", "how_to_read": "A hollow mark could be chance."}
HARD_TEXTS = [
    "A very long name with <b>tags</b> & more words than anyone needs " * 4,
    "中国股市与基金市场的长期走势, 以及投资者 2024 年的预期" * 6,
    "أسعار النفط والأسواق العالمية في المنطقة " * 6,
]


@pytest.fixture(scope="module")
def deck(told, tmp_path_factory):
    path = tmp_path_factory.mktemp("deck") / "deck.pptx"
    write_deck(told, path)
    return pptx.Presentation(path)


@pytest.fixture
def written(told, tmp_path):
    def write(*sections, template=None):
        write_deck(replace(told, sections=sections), tmp_path / "deck.pptx", template)
        return pptx.Presentation(tmp_path / "deck.pptx")

    return write


@pytest.fixture
def drawn(written):
    return lambda chart: named(written(Figure(title="T", chart=chart)).slides[0])


@pytest.fixture
def hard_sections(told):
    names = [f"{n}. {HARD_TEXTS[n % 3]}" for n in range(40)]
    charts = [
        Bars(**CAPTION, categories=names, series=[Series("", np.arange(40.0))], show_values=True),
        HeatMap(**CAPTION, rows=names[:20], columns=names[:6], values=np.ones((20, 6))),
    ]
    return [
        replace(told.sections[1], title=HARD_TEXTS[0], points=tuple(HARD_TEXTS)),
        *(Figure(title="T", chart=chart, findings=tuple(HARD_TEXTS)) for chart in charts),
        *(
            replace(told.sections[3], title=text, quotes=(Quotation(text * 2, "a.csv"),) * 3)
            for text in HARD_TEXTS
        ),
    ]


def named(slide):
    return {shape.name: shape for shape in slide.shapes}


def test_is_wide_with_titles_notes_and_everything_in_placeholders(deck, told):
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert [slide.shapes.title.text for slide in deck.slides] == [s.title for s in told.sections]
    for slide in list(deck.slides)[1:]:
        assert slide.notes_slide.notes_text_frame.text
        assert all(shape.text for shape in slide.placeholders if shape.has_text_frame)
        assert [shape.name for shape in slide.shapes if not shape.is_placeholder] in (
            [],
            ["Documents"],
        )


def test_numbers_names_and_quotes_are_the_projects(deck, result):
    sizes = named(deck.slides[2])["Chart"].chart.plots[0]
    assert list(sizes.categories) == [topic.label for topic in result.topics]
    assert sizes.series[0].values == pytest.approx([t.share for t in result.topics], rel=1e-5)
    for topic in result.topics:
        shapes = named(deck.slides[2 + topic.number])
        words = shapes["Chart"].chart.plots[0]
        assert tuple(words.categories) == topic.words
        weights = top_terms(result, topic.number)["weight"].tolist()
        assert words.series[0].values == pytest.approx(weights, rel=1e-5)
        assert f"#{words.series[0].format.fill.fore_color.rgb}" == topic_colour(topic.number)
        assert shapes["Cloud"].image.content_type == "image/png"
        for place, quote in enumerate(quotes(result, topic.number), 1):
            source = result.corpus.source(quote.row)
            assert shapes[f"Quote {place}"].text == f"“{result.quoted(quote)}”\n{source}"


def test_labels_stay_text_in_a_charts_own_workbook(drawn):
    labels = ["=1+1", "{=A1}", "a<b&\x0cc"]
    chart = drawn(Bars(**CAPTION, categories=labels, series=[Series("=x", [1, np.nan, -3])]))
    native = chart["Chart"].chart
    assert native.plots[0].series[0].values == (1, None, -3)
    sheet = openpyxl.load_workbook(io.BytesIO(native.part.chart_workbook.xlsx_part.blob)).active
    cells = [sheet["B1"], *sheet["A"][1:]]
    assert [cell.value for cell in cells] == ["=x", "=1+1", "{=A1}", "a<b& c"]
    assert {cell.data_type for cell in cells} == {"s"}


def test_intervals_keep_both_ends_and_their_caption(drawn):
    series = Series("", [0.2], low=[0.15], high=[0.4], hollow=[True])
    shapes = drawn(Intervals(**CAPTION, categories=["a"], series=[series], reference=0.1))
    ends = shapes["Chart"].chart._chartSpace.xpath("//c:errBars//c:v/text()")
    assert ends == ["0.2", "0.05"]
    assert shapes["How to read"].text == CAPTION["how_to_read"]
    assert shapes["Chart"].chart._chartSpace.xpath("//c:dPt/c:spPr[a:noFill]/a:ln/a:solidFill")


def test_an_added_chart_with_no_bars_is_left_out_with_a_notice(project, tmp_path):
    add_chart(project, "collocation_ranking", {"fewest": 10_000})
    [notice] = export(project, tmp_path / "deck.pptx")
    assert "nothing to show" in notice


def test_a_gap_in_time_stays_a_gap_even_before_1900(drawn):
    years = np.array(["1790", "1800", "1810"], "datetime64[s]")
    chart = Lines(
        **CAPTION, lines=[Line("a", years, [1, np.nan, 3])], volume=Line("n", years, [5, 0, 7])
    )
    shapes = drawn(chart)
    assert list(shapes["Chart"].chart.plots[0].categories) == ["1790", "1800", "1810"]
    assert shapes["Chart"].chart.plots[0].series[0].values == (1, None, 3)
    assert shapes["n"].chart.plots[0].series[0].values == (5, 0, 7)


def test_two_rules_can_be_told_apart(drawn):
    marks = [Mark("In use", 2), Mark("Suggested", 4)]
    native = drawn(Lines(**CAPTION, lines=[Line("a", [2, 4], [1, 2])], marks=marks))["Chart"].chart
    _, first, second = (series.marker for series in native.plots[0].series)
    assert first.style != second.style
    assert first.format.fill.fore_color.rgb != second.format.fill.fore_color.rgb


def test_marks_stand_at_their_places(drawn):
    marks = [Mark("Suggested", 4), Mark("Range", 3, 6)]
    native = drawn(Lines(**CAPTION, lines=[Line("a", [2, 4, 8], [1, 2, 1])], marks=marks))["Chart"]
    places = {s.name: s._element.xpath("c:xVal//c:v/text()") for s in native.chart.plots[0].series}
    assert (places["Suggested"], places["Range"]) == (["4.0"], ["3.0", "6.0"])


def test_a_map_is_native_and_its_first_series_is_the_longest(drawn):
    series = [Points("a", [0], [0], hover=["secret"]), Points("b", [1, 2, 3], [1, 2, 3])]
    native = drawn(Scatter(**CAPTION, series=series, labels=[Label("b", 2, 2)]))["Chart"].chart
    assert [s.values for s in native.plots[0].series][:2] == [(0, None, None), (1, 2, 3)]
    assert native._chartSpace.xpath("//c:dLbl//a:t/text()") == ["b"]
    assert "secret" not in native._chartSpace.xml


def test_a_heat_map_is_a_table_and_a_flow_is_a_picture(drawn):
    values, flagged = np.array([[0.5, np.nan]]), np.array([[True, False]])
    chart = HeatMap(**CAPTION, rows=["r"], columns=["a", "b"], values=values, flagged=flagged)
    rows = [[cell.text.strip() for cell in row.cells] for row in drawn(chart)["Chart"].table.rows]
    assert rows == [["", "a", "b"], ["r", "0.5*", ""]]
    nodes = [Node(0, "a", 1), Node(1, "b", 1)]
    flow = Flow(**CAPTION, stages=["1", "2"], nodes=nodes, links=[Link(0, 1, 1)])
    assert drawn(flow)["Chart"].image.content_type == "image/png"


def test_long_column_names_stay_distinct(drawn):
    names = [f"comp.sys.{maker}.hardware" for maker in "abcdefghij"]
    chart = HeatMap(**CAPTION, rows=HARD_TEXTS, columns=names, values=np.ones((3, 10)))
    headings = list(drawn(chart)["Chart"].table.rows[0].cells)[1:]
    assert [cell.text.replace("\n", "") for cell in headings] == names


def test_arabic_quotes_run_from_the_right(written, hard_sections):
    slides = written(*hard_sections[-2:]).slides
    directions = [named(s)["Quote 1"].element.xpath(".//a:pPr/@rtl") for s in slides]
    assert directions == [[], ["1"]]


@pytest.fixture
def template(tmp_path):
    """A 4:3 .potx with a slide of its own and a mark on its content layout."""
    own = pptx.Presentation()
    own.slides.add_slide(own.slide_layouts[1]).shapes.title.text = "Confidential"
    own.slide_layouts[1].placeholders[0].element.nvSpPr.cNvPr.set("descr", "Our brand")
    own.save(source := io.BytesIO())
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(tmp_path / "own.potx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"presentation.main", b"template.main"))
    return tmp_path / "own.potx"


def test_a_template_gives_its_size_and_look_but_not_its_slides(written, told, template, tmp_path):
    deck = written(*told.sections[:4], template=template)
    assert (deck.slide_width, deck.slide_height, len(deck.slides)) == (Pt(720), Pt(540), 4)
    assert deck.slides[0].slide_layout.name == "Title Slide"
    assert "Our brand" in deck.slides[3].slide_layout.element.xml
    with zipfile.ZipFile(tmp_path / "deck.pptx") as file:
        assert not any(b"Confidential" in file.read(name) for name in file.namelist())


def test_a_file_that_is_no_template_is_refused(written, planted_csv):
    with pytest.raises(TopicLabError, match="template could not be opened"):
        written(template=planted_csv)


@pytest.mark.parametrize("own", [False, True])
def test_no_shape_leaves_the_slide_or_overlaps_another(written, hard_sections, template, own):
    deck = written(*hard_sections, template=template if own else None)
    for slide in deck.slides:
        boxes = [Box.of(shape) for shape in slide.shapes]
        assert max(box.left + box.width for box in boxes) <= deck.slide_width.pt
        assert max(box.top + box.height for box in boxes) <= deck.slide_height.pt
        for a, b in combinations(boxes, 2):
            across = min(a.left + a.width, b.left + b.width) - max(a.left, b.left)
            down = min(a.top + a.height, b.top + b.height) - max(a.top, b.top)
            assert min(across, down) < 0.1


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_sets_every_letter_inside_a_shape(written, hard_sections, tmp_path):
    deck = written(*hard_sections)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "deck.pptx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for slide, page in zip(deck.slides, pypdfium2.PdfDocument(tmp_path / "deck.pdf"), strict=True):
        boxes, text = [Box.of(shape) for shape in slide.shapes], page.get_textpage()
        assert text.count_rects() > 5
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            letters = text.get_text_bounded(left, bottom, right, top)
            assert not letters.strip() or any(
                box.left - 2 <= left <= right <= box.left + box.width + 2
                and box.top - 2 <= 540 - top <= 540 - bottom <= box.top + box.height + 2
                for box in boxes
            ), letters
