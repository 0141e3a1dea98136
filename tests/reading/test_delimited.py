import csv
import io

import pytest

from topiclab.core.errors import TopicLabError

TEXTS = ["The room was clean, and the staff kind", "Breakfast was cold", "Great view of the sea"]
ROWS = [["id", "text", "day"], *([f"00{n}", t, f"2024-01-1{n}"] for n, t in enumerate(TEXTS))]


def written(rows, **options):
    csv.writer(buffer := io.StringIO(), **{"lineterminator": "\n"} | options).writerows(rows)
    return buffer.getvalue()


def cells(corpus):
    return [list(corpus.table.columns), *corpus.table.to_numpy().tolist()]


def notices(corpus):
    return " ".join(corpus.files[0].notices)


@pytest.mark.parametrize("name", ["data.csv", "data.txt", "DATA.TSV", "export.xls"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends(read, name, separator, line_end):
    corpus = read(written(ROWS, delimiter=separator, lineterminator=line_end), name)
    assert cells(corpus) == ROWS
    assert list(corpus.sources()) == [f"{name}, row {row}" for row in (2, 3, 4)]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "L’hôtel était très agréable, près de la forêt où nous dînions à Noël"),
        ("utf-8-sig", "Mixed scripts: Привет 你好 ✅"),
        ("utf-16", "Mixed scripts: Привет 你好 ✅"),
        ("cp1251", "Гостиница была очень чистой, а персонал всегда вежливым и внимательным"),
        ("gb18030", "这家酒店的房间非常干净，工作人员的服务态度也很好，我们下次还会再来。"),
        ("cp932", "このホテルの部屋はとても清潔で、スタッフの対応も親切でした。"),
    ],
)
def test_encodings(read, encoding, text):
    corpus = read(written([["id", "text"], [1, text], [2, text]]).encode(encoding))
    assert cells(corpus) == [["id", "text"], ["1", text], ["2", text]]


def test_a_chosen_encoding_wins(read):
    assert read("text\nżółć\n".encode("iso8859-2"), encoding="iso8859-2").texts[0] == "żółć"
    with pytest.raises(TopicLabError, match="not an encoding"):
        read("text\nwords\n", encoding="klingon")


def test_bytes_that_the_encoding_lacks_are_reported(read):
    corpus = read(b"id,text\n1,caf\xe9 au lait\n2,tea\n", encoding="utf-8")
    assert "could not be decoded" in notices(corpus)


@pytest.mark.parametrize(
    "above",
    [
        "Hotel survey\n\n",
        "Hotel survey,,\n,,\n",
        "Exported by,Front desk\nDate,2024-05-01\n\n",
        "# Source: kiosk\n# Rows: 3\n",
        "sep=,\n",
        "Comments\n",
        "Guests, as asked in May\n",
        ",Answers,\n",
    ],
)
def test_what_is_above_the_header_is_left_out(read, above):
    corpus = read(above + written(ROWS))
    assert cells(corpus) == ROWS
    assert corpus.origins["row"][0] == above.count("\n") + 2
    assert "above it was left out" in notices(corpus)


@pytest.mark.parametrize("above", ["", "Hotel survey\n\n", "# Source: kiosk\n"])
@pytest.mark.parametrize(
    "texts",
    [
        ["nice hotel", "bad food"],
        ["nice hotel, good food", "bad bed, thin walls", "fine, thanks"],
        ["cheap,clean", "paid 1,000 dollars", "no comma here", "one; two; three"],
    ],
)
def test_one_column_keeps_its_commas(read, above, texts):
    assert cells(read(above + "\n".join(["text", *texts]))) == [["text"], *([t] for t in texts)]


@pytest.mark.parametrize(
    ("content", "first"),
    [
        (
            "The bed was hard, but clean.\nLovely staff, poor food.\n",
            "The bed was hard, but clean.",
        ),
        ("1,the bed was hard\n2,lovely staff here\n", "the bed was hard"),
        ("ham\tsee you at noon\nspam\twin a prize now\nham\ton my way\n", "see you at noon"),
    ],
)
def test_a_table_without_a_header_loses_no_row(read, content, first):
    corpus = read(content)
    assert (len(corpus), corpus.texts[0]) == (content.count("\n"), first)
    assert "no header" in notices(corpus)


@pytest.mark.parametrize(
    "header", [",text", ",0", "2023,text", "id,What did you think of your stay with us?", "a,b"]
)
def test_unusual_headers(read, header):
    assert list(read(f"{header}\n0,nice hotel\n1,bad food\n").texts) == ["nice hotel", "bad food"]


def test_values_stay_as_written(read):
    rows = [["id", "text"], ["007", "NA"], ["1e3", "None"], ["0.50", "#1 fan"], ["x", " null "]]
    assert cells(read(written(rows))) == rows


def test_empty_answers_keep_their_place(read):
    assert list(read("text\nsport\n\ncooking\n\n\n").texts) == ["sport", "", "cooking"]
    corpus = read("id,text\n1,good sport\n\n,\n2,\n3,home cooking\n")
    assert list(corpus.texts) == ["good sport", "", "home cooking"]
    assert list(corpus.origins["row"]) == [2, 5, 6]
    assert "2 empty rows" in notices(corpus)


@pytest.mark.parametrize("header", ["id,text", "id,text,"])
def test_a_trailing_separator_shifts_nothing(read, header):
    corpus = read(f"{header}\n1,hello,\n2,world,\n3,again,\n")
    assert cells(corpus) == [["id", "text"], ["1", "hello"], ["2", "world"], ["3", "again"]]


def test_uneven_rows_are_mended_and_reported(read):
    corpus = read("id,text,stars\n1,a fine stay,5\n2,too short\n3,cheap, clean, quiet,4\n")
    assert cells(corpus)[2:] == [["2", "too short", ""], ["3", "cheap, clean, quiet", "4"]]
    assert "empty (row 3)" in notices(corpus)
    assert "longest column (row 4)" in notices(corpus)


def test_unquoted_commas_in_every_row(read):
    texts = ["cheap, clean", "old, dark", "loud, hot", "fine, thanks"]
    corpus = read("id,text\n" + "".join(f"{n},{text}\n" for n, text in enumerate(texts)))
    assert list(corpus.texts) == texts


@pytest.mark.parametrize("opinion", ["old, dark, loud, hot, far", "old,dark"])
def test_unquoted_commas_do_not_move_the_header(read, opinion):
    corpus = read(f"name,opinion\nann,it was fine\nbob,{opinion}\ncy,all good\ndi,no view\n")
    assert list(corpus.texts) == ["it was fine", opinion, "all good", "no view"]


def test_a_header_that_names_few_columns(read):
    corpus = read("id,why,,,\n" + "".join(f"{n},bed was hard,a,b,c\n" for n in range(3)))
    assert (len(corpus), corpus.columns.text) == (3, ("why",))


def test_row_names_without_a_header_cell_shift_nothing(read):
    corpus = read('"text"\t"stars"\n' + "".join(f'"{n}"\t"fine stay"\t5\n' for n in (1, 2, 3)))
    assert cells(corpus)[:2] == [["column 1", "text", "stars"], ["1", "fine stay", "5"]]


@pytest.mark.parametrize(
    "texts",
    [
        ['"so called suite', "fine stay", 'a screen of 20"'],
        ['"never closed', "fine stay", "good food"],
        ['"Great" was the word', "fine stay", "good food"],
    ],
)
def test_a_stray_quotation_mark_swallows_no_row(read, texts):
    corpus = read("id,text\n" + "".join(f"{n},{text}\n" for n, text in enumerate(texts)))
    assert list(corpus.texts) == texts
    assert "Stray quotation marks were kept as text (row 2)" in notices(corpus)


@pytest.mark.parametrize(
    "content",
    ['who,text\nann,"so called\nbob,fine\ncy,of 20"\n', 'text\n"so called\nfine\nof 20"\n'],
)
def test_doubtful_quotation_marks_are_reported_and_can_be_taken_literally(read, content):
    corpus = read(content)
    assert (len(corpus), corpus.files[0].lines) == (1, 4)
    assert "treat quotation marks as ordinary text" in notices(corpus)
    assert list(read(content, literal_quotes=True).texts) == ['"so called', "fine", 'of 20"']


def test_cells_with_line_breaks_and_quotes(read):
    rows = [["id", "text"], ["1", 'She said "no",\r\nthen left'], ["2", "Costs:\n1, 2 or 3"]]
    corpus = read(written(rows))
    assert (cells(corpus), notices(corpus)) == (rows, "")


def test_repeated_and_missing_column_names(read):
    corpus = read("text,,Text,id\nsome words,x,more words,1\n")
    assert list(corpus.table.columns) == ["text", "column 2", "Text (2)", "id"]


def test_a_header_that_repeats_is_no_document(read):
    assert cells(read(written([*ROWS[:2], ROWS[0], *ROWS[2:]]))) == ROWS


@pytest.mark.parametrize("ids", [True, False])
def test_qualtrics_label_rows(read, ids):
    rows = [
        ["StartDate", "Progress", "Finished", "Q1"],
        ["Start Date", "Progress", "Finished", "Why did you leave?"],
        *[[f'{{"ImportId":"{key}"}}' for key in "abcd"]] * ids,
        *(["2024-01-05 10:00:00", "100", "1", text] for text in TEXTS),
    ]
    corpus = read(written(rows))
    assert list(corpus.texts) == TEXTS
    assert corpus.descriptions["Q1"] == "Why did you leave?"


def test_surveymonkey_answer_row(read):
    rows = [
        ["Respondent ID", "Which did you use?", "", "Anything else?"],
        ["", "Pool", "Gym", "Open-Ended Response"],
        *([str(900 + n), "Pool", "", text] for n, text in enumerate(TEXTS)),
    ]
    corpus = read(written(rows))
    assert list(corpus.texts) == TEXTS
    assert cells(corpus)[0][1:] == [
        "Which did you use?: Pool",
        "Which did you use?: Gym",
        "Anything else?",
    ]


def test_corrections(read):
    content = "a;b,c\nd;e,f\ng;h,i\n"
    assert cells(read(content, separator=",", header_row=2)) == [["d;e", "f"], ["g;h", "i"]]
    assert cells(read(content, separator="", header_row=0))[:2] == [["text"], ["a;b,c"]]
    with pytest.raises(TopicLabError, match="row 9 cannot be its header"):
        read(content, header_row=9)


@pytest.mark.parametrize(
    ("late", "texts"),
    [
        ("\n30000,last one\n", ["last one"]),
        ('30000,"two\nlines"\n', ["two\nlines"]),
        ("30000,one, two\n30001\n", ["one, two", ""]),
        ('30000,"open\n30001,shut"\n', ['"open', 'shut"']),
        ('30000,"open\n30001,never\n', ['"open', "never"]),
    ],
)
def test_a_fault_late_in_a_large_file(read, late, texts):
    start = "".join(f"{n},café number {n} was quiet and very clean\n" for n in range(30_000))
    corpus = read("\ufeffid,text\n" + start + late)
    assert corpus.texts[29_999] == "café number 29999 was quiet and very clean"
    assert list(corpus.texts[30_000:]) == texts
    assert corpus.origins["row"][30_000] == 30_002 + late.startswith("\n")


def test_one_text_of_millions_of_characters(read):
    text = "many words, and\nmany lines " * 100_000
    assert list(read(written([["id", "text"], [1, text], [2, "short"]])).texts) == [text, "short"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [("", "empty"), ("\ufeff\n \n", "empty"), (",,\n,,\n", "empty"), ("id,text\n", "no rows")],
)
def test_nothing_to_read(read, content, reason):
    with pytest.raises(TopicLabError, match=rf"“data\.csv” could not be read.*{reason}"):
        read(content)
