import gzip
import io
import textwrap

import docx
import pytest
from docx.oxml import parse_xml

from topiclab.core.errors import TopicLabError
from topiclab.reading.files import read_files
from topiclab.reading.pasted import write_pasted

ANSWERS = ["Too slow, and dear", "nothing", "The staff were kind, the rooms less so.", "More tea"]
PARAGRAPH = (
    "The harbour was rebuilt after the storm, and trade came back within a year. Merchants paid "
    "for the new wall, while the town gave the stone. Few ships were lost after that."
)
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def test_one_short_text_on_each_line(read):
    corpus = read("\r\n".join(["comment", *ANSWERS, ""]), "answers.txt")
    assert list(corpus.texts) == ANSWERS
    assert corpus.source(0) == "answers.txt, row 2"


def test_lines_that_all_hold_a_comma_are_no_table(read):
    lines = ["Cheap, clean", "Old, dark", "Loud, hot and far", "Fine, thanks"]
    assert list(read("\n".join(lines), "answers.txt").texts) == lines


@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join([PARAGRAPH] * 4),
        textwrap.fill(PARAGRAPH * 4),
        "\n".join(["The harbour", *[PARAGRAPH] * 4]),
        "\n\t".join(["The harbour", *[PARAGRAPH] * 4]),
    ],
    ids=["paragraphs", "wrapped", "titled", "indented"],
)
def test_one_long_document(read, text):
    corpus = read(text, "essay.txt")
    assert (list(corpus.texts), corpus.source(0)) == ([text], "essay.txt")


@pytest.mark.parametrize("control", "\x02\x08\x1b\x1e")
def test_control_characters_do_not_make_a_text_binary(read, control):
    assert read(f"A typi{control}o.", "a.txt").texts[0] == f"A typi{control}o."


@pytest.mark.parametrize(
    "content", [bytes(range(256)), bytes(500), gzip.compress(b"Words.", mtime=0)]
)
def test_a_binary_file_is_refused(read, content):
    with pytest.raises(TopicLabError, match="does not hold plain text"):
        read(content, "a.txt")


def test_the_user_can_choose_what_a_document_is(read):
    text = "one\ntwo\n\nthree"
    assert list(read(text, "a.txt", split="file").texts) == [text]
    assert list(read(text, "a.txt", split="lines").texts) == ["one", "two", "three"]
    paragraphs = read(text, "a.txt", split="paragraphs")
    assert list(paragraphs.texts) == ["one\ntwo", "three"]
    assert list(paragraphs.origins["row"]) == [1, 4]


def test_among_other_text_files_each_is_one_document(write):
    texts = ["\n".join(ANSWERS), "Ann\tHow was it?\nBob\tIt was a long day.\nAnn\tWhy is that?"]
    assert list(read_files(write({"a.txt": texts[0], "b.txt": texts[1]})).texts) == texts


@pytest.mark.parametrize(
    ("pasted", "documents"),
    [
        ("\n".join(ANSWERS), ANSWERS),
        ("one\ntwo\n\nthree\n\n\nfour", ["one\ntwo", "three", "four"]),
        ("\n".join([PARAGRAPH] * 3), [PARAGRAPH] * 3),
        ("id\tcomment\n1\ttoo slow\n2\tvery kind", ["too slow", "very kind"]),
        ("```csv\nid,comment\n1,too slow\n2,very kind\n```", ["too slow", "very kind"]),
        (PARAGRAPH, [PARAGRAPH]),
    ],
)
def test_pasted_text(tmp_path, pasted, documents):
    paths = [write_pasted(pasted, tmp_path), write_pasted(pasted, tmp_path)]
    assert list(read_files(paths).texts) == documents * 2


def test_pasting_nothing(tmp_path):
    with pytest.raises(TopicLabError, match="Nothing was pasted"):
        write_pasted(" \n", tmp_path)


def test_a_web_page_gives_its_running_text(read):
    page = (
        "<title>Site</title><style>p {}</style><nav><a>Home</a><script>x()</script></nav>"
        "<h1>Tea &amp; cake</h1><p>Un<b>beat</b>able\n value<br>daily</p>"
        "<table><tr><td>cup</td><td>pot</td></tr></table><footer>Imprint</footer>"
    )
    assert read(page, "page.html").texts[0] == "Tea & cake\n\nUnbeatable value daily\n\ncup pot"


def test_markdown_loses_its_marks(read):
    text = "---\nlayout: post\n---\n# Tea\n\nSee **the** [menu](https://example.org/m).\n\n- pot\n"
    assert read(text, "notes.md").texts[0] == "Tea\n\nSee the menu.\n\npot"


def test_word_insertions_tables_and_text_boxes_appear_once(read):
    document = docx.Document()
    paragraph = document.add_paragraph("Kept ")._p
    paragraph.append(parse_xml(f'<w:ins {WORD} w:id="1"><w:r><w:t>inserted</w:t></w:r></w:ins>'))
    paragraph.append(parse_xml(f"<w:del {WORD}><w:r><w:delText>deleted</w:delText></w:r></w:del>"))
    box = "<w:txbxContent><w:p><w:r><w:t>boxed</w:t></w:r></w:p></w:txbxContent>"
    shape = (
        f'<v:shape xmlns:v="urn:schemas-microsoft-com:vml"><v:textbox>{box}</v:textbox></v:shape>'
    )
    paragraph.append(parse_xml(f"<w:r {WORD}><w:pict>{shape}</w:pict></w:r>"))
    table = document.add_table(1, 3)
    table.cell(0, 0).merge(table.cell(0, 2)).text = "merged"
    document.save(buffer := io.BytesIO())
    words = read(buffer.getvalue(), "report.docx").texts[0].split()
    assert words == ["Kept", "inserted", "boxed", "merged"]
