import pandas as pd
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.reading import Columns
from topiclab.reading.columns import choose_columns
from topiclab.reading.files import read_files

ROWS = range(12)
PROSE = [f"we measured how the river changed over {n} dry summers" for n in ROWS]
CITED = [f"Adams B., Rivers of the north and their banks, Water Review, ({n}); " * 30 for n in ROWS]


@pytest.fixture
def table(read):
    return lambda **columns: read(pd.DataFrame(columns).to_csv(index=False))


@pytest.mark.parametrize(
    ("wanted", "longer"),
    [("Abstract", "References"), ("AB", "CR"), ("Abstract Note", "Authors with affiliations")],
)
def test_the_abstract_beats_longer_lists(table, wanted, longer):
    assert table(**{longer: CITED, "Title": PROSE, wanted: PROSE}).columns.text == (wanted,)


@pytest.mark.parametrize(
    "texts", [PROSE, [text.upper() for text in PROSE], [f"这条河在{n}年里变化很大" for n in ROWS]]
)
def test_free_text_beats_links_names_and_fixed_answers(table, texts):
    corpus = table(
        a=[f"https://example.org/a/very/long/path/with-many-words-in-it/{n}" * 2 for n in ROWS],
        b=["Neither agree nor disagree with this statement"] * 12,
        c=[f"Ann {letter}ord" for letter in "BCDFGHJKLMNP"],
        d=texts,
    )
    assert corpus.columns.text == ("d",)


def test_a_table_without_text_is_read_but_refused_until_a_column_is_named(table):
    corpus = table(age=[31, 45, 52], smoker=["yes", "no", "no"])
    with pytest.raises(TopicLabError, match=r"No column seems to hold text.*“age”, “smoker”"):
        choose_columns(corpus)
    assert choose_columns(corpus, ["age"]).text == ("age",)


def test_a_column_named_text_is_the_text_even_when_it_is_empty(table):
    assert table(name=["Ann Lee", "Bo Chan"], text=["", ""]).columns.text == ("text",)


def test_date_and_group_guesses(table):
    corpus = table(
        id=[2000 + n for n in ROWS],
        modified=[f"2024-05-{n + 1:02}" for n in ROWS],
        year=[2010 + n // 2 for n in ROWS],
        stars=[1, 2, 3] * 4,
        colour=["red", "blue"] * 6,
        region=["north", "south"] * 6,
        text=PROSE,
    )
    assert corpus.columns == Columns(("text",), "year", "region")
    assert table(id=[2000 + n for n in ROWS], text=PROSE).columns == Columns(("text",))


def test_names_are_resolved_in_any_case_and_texts_combine(table):
    corpus = table(Title=["One", "", "Three"], Body=["first text", "second text", ""])
    columns = choose_columns(corpus, ["title", " BODY "], group="title")
    assert (columns.text, columns.group) == (("Title", "Body"), "Title")
    combined = type(corpus)(corpus.id, corpus.table, corpus.origins, columns)
    assert list(combined.texts) == ["One\n\nfirst text", "second text", "Three"]


def test_naming_a_tables_column_does_not_drop_whole_documents(write):
    corpus = read_files(write({"a.csv": "id,why\n1,bad bed\n", "b.txt": "A letter."}))
    assert choose_columns(corpus, ["why"]).text == ("why", "text")


def test_unknown_names_get_advice(table):
    corpus = table(comment=PROSE, stars=list(ROWS))
    with pytest.raises(TopicLabError, match="did you mean “comment”"):
        choose_columns(corpus, ["coment"])
    with pytest.raises(TopicLabError, match="choose from “comment”, “stars”"):
        choose_columns(corpus, group="party")
    with pytest.raises(TopicLabError, match="“stars” holds no dates"):
        choose_columns(corpus, date="stars")


def test_unclear_dates_are_never_guessed_at(table):
    corpus = table(when=["01/02/2024", "03/04/2024"] * 6, text=PROSE)
    assert corpus.columns.date == "when"
    assert choose_columns(corpus).date is None
    assert choose_columns(corpus, day_first=True) == Columns(("text",), "when", None, True)
    with pytest.raises(TopicLabError, match="day first or month first"):
        choose_columns(corpus, date="when")
