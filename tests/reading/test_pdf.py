import io
import os
import pickle
import textwrap
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pymupdf_fonts
import pypdfium2
import pytest
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.reading import ReadSettings
from topiclab.projects.pools import process_pool
from topiclab.reading.files import read_files
from topiclab.reading.pdf.legibility import is_garbled, mended
from topiclab.reading.pdf.ocr import ocr_languages

SUBJECTS = ["rivers", "forests", "harbours", "markets", "bridges"]
CITATIONS = [
    "Adams, B. (2019). Rivers of the north. Water Review, 12, 1-20.",
    "Brown, C., & Clark, D. (2021). Forests and fire. Oxford: Field",
    "Press.",
]


def prose(subject, width=80):
    text = " ".join(
        f"The {count} survey of {subject} found that little had changed along the coast."
        for count in ("first", "second", "third")
    )
    return textwrap.wrap(text, width)


def flowing(*columns):
    return " ".join(line for column in columns for line in column)


def words(corpus, row=0):
    return " ".join(corpus.texts[row].split())


@pytest.fixture(scope="module")
def unicode_font():
    pdfmetrics.registerFont(TTFont("FiraGO", io.BytesIO(pymupdf_fonts.myfont("figo"))))
    return "FiraGO"


@pytest.fixture
def scan(pdf):
    """Draws a picture of a page of text."""
    with pypdfium2.PdfDocument(pdf(prose("forests"))) as document:
        image = ImageReader(document[0].render(scale=2.5, grayscale=True).to_pil())
    return lambda canvas: canvas.drawImage(image, 0, 0, 595, 842)


def test_pages_keep_their_numbers(read, pdf):
    corpus = read(pdf(prose("rivers"), [], prose("forests")), "a.pdf")
    assert words(corpus) == flowing(prose("rivers"), prose("forests"))
    assert corpus.source(0, corpus.texts[0].index("rivers")) == "a.pdf, page 1"
    assert corpus.source(0, corpus.texts[0].index("forests")) == "a.pdf, page 3"
    assert corpus.files[0].notices == ()


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("drawn", ["by column", "by row", "last column first"])
def test_columns_are_read_one_after_another(read, pdf, drawn, count):
    columns = [prose(subject, 78 // count) for subject in SUBJECTS[:count]]
    lines = [
        (60 + 480 // count * place, 700 - 14 * row, line)
        for place, column in enumerate(columns)
        for row, line in enumerate(column)
    ]
    if drawn != "by column":
        lines.sort(key=lambda line: -line[1] if drawn == "by row" else -line[0])
    title = "A title that is long enough to run across every column of this page from side to side"
    assert words(read(pdf([(60, 740, title), *lines]), "a.pdf")) == flowing([title], *columns)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page(read, pdf, degrees):
    left, right = prose("rivers", 32), prose("forests", 32)

    def draw(canvas):
        canvas.translate(297, 421)
        canvas.rotate(degrees)
        for row, pair in enumerate(zip(left, right, strict=True)):
            for x, line in zip((-220, 10), pair, strict=True):
                canvas.drawString(x, 100 - 14 * row, line)

    assert words(read(pdf(draw), "a.pdf")) == flowing(left, right)


def test_ligatures_and_hyphens(read, pdf, unicode_font):
    first = ["An ef\ufb01cient and well-known environ-", "mental plan is a well-", "known post-"]
    pages = [*first, "Brexit aim of govern-"], ["ment today."]
    assert words(read(pdf(*pages, font=unicode_font), "a.pdf")) == (
        "An efficient and well-known environmental plan is a well-known post-Brexit aim of "
        "government today."
    )


def test_chinese_lines_join_without_spaces(read, pdf):
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    content = pdf(["人 人 生 而 自", "由在尊严上平等"], font="STSong-Light")
    assert read(content, "a.pdf").texts[0] == "人人生而自由在尊严上平等"


def test_right_to_left_text_reads_forwards_and_comes_with_a_warning(read, pdf, unicode_font):
    corpus = read(pdf(["שלום עולם"[::-1]], font=unicode_font), "a.pdf")
    assert corpus.texts[0] == "שלום עולם"
    assert "right-to-left" in corpus.files[0].notices[0]


@pytest.mark.parametrize("footer", ["{}", "Page {} of 5", "- {} -", "Coast Report | {}"])
def test_running_headers_and_page_numbers(write, pdf, footer):
    pages = [
        [(72, 790, "Annual Review 2024"), *prose(subject), (280, 40, footer.format(number))]
        for number, subject in enumerate(SUBJECTS, 1)
    ]
    paths = write({"a.pdf": pdf(*pages)})
    corpus = read_files(paths)
    assert words(corpus) == flowing(*map(prose, SUBJECTS))
    assert "“Annual Review 2024”" in corpus.files[0].notices[0]
    kept = read_files(paths, ReadSettings(keep_running_headers=True))
    assert kept.texts[0].count("Annual Review 2024") == 5


@pytest.mark.parametrize("top", [720, 800])
def test_a_body_that_repeats_is_no_header(read, pdf, top):
    lines = [[f"Part {number} of the survey.", *prose("rivers")] for number in range(1, 6)]
    pages = [[(72, top - 14 * row, line) for row, line in enumerate(page)] for page in lines]
    assert words(read(pdf(*pages), "a.pdf")) == flowing(*lines)


def test_the_reference_list_is_left_out_but_not_the_appendix(write, pdf):
    after = ["Appendix A", *prose("forests")]
    paths = write({"a.pdf": pdf([*prose("rivers"), "7. References", *CITATIONS], after)})
    corpus = read_files(paths)
    assert words(corpus) == flowing(prose("rivers"), after)
    assert corpus.files[0].notices == ("Left out the reference list (page 1).",)
    assert "Adams" in read_files(paths, ReadSettings(keep_references=True)).texts[0]


def test_prose_under_the_word_references_stays(read, pdf):
    lines = ["References", "Since 2019 employers have asked for two of them.", *prose("markets")]
    assert words(read(pdf(lines), "a.pdf")) == flowing(lines)


def test_a_locked_file_needs_its_password(write, pdf):
    paths = write({"a.pdf": pdf(prose("rivers"), encrypt="sesame"), "b.pdf": pdf(prose("forests"))})
    without = read_files(paths)
    assert [(file.locked, file.documents) for file in without.files] == [(True, 0), (False, 1)]
    assert "does not open" in read_files(paths, passwords={"a.pdf": "wrong"}).files[0].problem
    opened = read_files(paths, passwords={"a.pdf": "sesame"})
    assert words(opened) == flowing(prose("rivers"))
    assert opened.id != without.id
    assert "sesame" not in repr(opened)


def test_scans_are_named_with_their_pages(write, pdf, scan):
    corpus = read_files(write({"a.pdf": pdf(prose("rivers"), scan, scan), "b.pdf": pdf(scan)}))
    partly, wholly = corpus.files
    assert (len(corpus), words(corpus)) == (1, flowing(prose("rivers")))
    assert "scan" in partly.notices[0] and "pages 2–3" in partly.notices[0]
    assert "page 1" in wholly.problem and "OCR" in wholly.problem
    assert (partly.unread_pages, wholly.unread_pages) == (2, 1)


@pytest.mark.skipif("eng" not in ocr_languages(), reason="Tesseract is not installed")
def test_ocr_reads_a_scan(write, pdf, scan):
    paths = write({"a.pdf": pdf(prose("rivers"), scan)})
    corpus = read_files(paths, ReadSettings(ocr=True))
    assert words(corpus) == flowing(prose("rivers"), prose("forests"))
    assert corpus.page(0, corpus.texts[0].index("forests")) == 2
    with pytest.raises(TopicLabError, match="does not have the language"):
        read_files(paths, ReadSettings(ocr=True, ocr_language="none"))


def test_a_garbled_page_is_left_out(read, pdf):
    codes = ["(cid:12)(cid:7)(cid:44) (cid:9)(cid:31)(cid:2)"] * 3
    corpus = read(pdf(prose("rivers"), codes), "a.pdf")
    assert words(corpus) == flowing(prose("rivers"))
    assert corpus.files[0].notices[0].startswith("Garbled text was left out (page 2)")


@pytest.mark.parametrize(
    ("text", "garbled"),
    [
        ("".join(chr(ord(letter) - 29) for letter in flowing(prose("rivers"))), True),
        ("".join(chr(0xF000 + ord(letter)) for letter in flowing(prose("rivers"))), True),
        ("\n".join(line.replace(" ", "") for line in prose("rivers")), True),
        ("The iPhone and McDonald's sold 1,200 units (see https://example.org/aB1x).", False),
        ("人人生而自由，在尊严和权利上一律平等。他们赋有理性和良心。", False),
        ("भारत का इतिहास बहुत पुराना है। " * 5, False),
        ("भा रत का इति हा स बहुत पुरा ना है। " * 5, True),
        ("2019 12.5 14.1 9.8 2020 13.0 15.2 10.4 2021 11.7", False),
    ],
)
def test_telling_garbled_text(text, garbled):
    assert is_garbled(text) == garbled


def test_unknown_characters_are_counted():
    assert mended("\uf0b7 e\x1ecient o\ue001ce") == ("efficient oce", 1)


def test_a_broken_file_among_good_ones(write, pdf):
    good = pdf(prose("rivers"))
    corpus = read_files(write({"a.pdf": good, "b.pdf": good[:200], "c.pdf": b"not a PDF"}))
    assert [file.documents for file in corpus.files] == [1, 0, 0]
    assert all("download it again" in file.problem for file in corpus.files[1:])


@pytest.mark.parametrize("step", ["unlock", "read_pages"])
def test_a_file_that_kills_the_reading_process_spares_the_others(write, pdf, step):
    fatal = pdf(prose("fatal")) + b"%fatal"
    files = {f"{subject}.pdf": pdf(prose(subject)) for subject in SUBJECTS[:3]}
    first, *others = write(files)
    session = os.getpid()

    def crash_or_do(work, arguments):
        if work.args[0].__name__ == step and b"%fatal" in pickle.dumps(arguments):
            assert os.getpid() != session
            os._exit(139)
        return work(arguments)

    with process_pool() as pool:
        executor = SimpleNamespace(submit=partial(pool.submit, crash_or_do))
        corpus = read_files([first, *write({"fatal.pdf": fatal}), *others], executor=executor)
    assert [file.documents for file in corpus.files] == [1, 0, 1, 1]
    assert "stopped the reader" in corpus.files[1].problem
    assert list(corpus.texts) == list(read_files([first, *others]).texts)


def test_one_long_file_spreads_over_the_executor(write, pdf):
    class Counting(ThreadPoolExecutor):
        pieces = 0

        def submit(self, *arguments) -> Future:
            self.pieces += 1
            return super().submit(*arguments)

    paths = write({"a.pdf": pdf(*map(prose, SUBJECTS * 20))})
    with Counting(2) as executor:
        assert words(read_files(paths, executor=executor)) == flowing(*map(prose, SUBJECTS * 20))
    assert executor.pieces >= 4


def test_threads_and_processes_give_what_one_thread_does(write, pdf):
    paths = write({f"{subject}.pdf": pdf(*[prose(subject)] * 14) for subject in SUBJECTS})
    alone = read_files(paths)
    with ThreadPoolExecutor(4) as sessions, process_pool() as pool:
        others = [*sessions.map(read_files, [paths] * 4), read_files(paths, executor=pool)]
    assert all(other.id == alone.id and other.table.equals(alone.table) for other in others)
