import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.text import TextSettings
from topiclab.text.tokeniser import Tokeniser

PIECES = [
    *("cat", "Dog", "l'école", "don’t", "c++", "C#", ".net", "U.S.", "3.5", "e-mail", "covid-19"),
    *("@ann", "a@b.org", "http://a.io/x", "www.a.com", "<b>", '<a href="x">', "&amp;", "#tag"),
    *("猫", "学习中文", "です", "น้ำ", "पानी", "😀", "\u0301", "\xad", "\ufe0f", "\x00", "_", "-"),
    *(" ", " ", " ", "\n", "\r\n", "\t", "\xa0", "\u3000", "\x1c", "\x85", ".", ",", "'", ">"),
    *("From: ", "Subject: ", " writes:", "On 3 May ", " wrote:", "A/B"),
]


@pytest.mark.parametrize(
    "settings",
    [
        TextSettings(),
        TextSettings(kept_words=("A/B", "习中"), remove_links=False, remove_markup=False),
        TextSettings(word_pattern=r"\w\w+"),
    ],
)
@given(texts=st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), max_size=5))
def test_a_column_is_read_as_its_texts_are_read_one_by_one(settings, texts):
    tokeniser = Tokeniser(settings)
    forms, stream = tokeniser.encode(pa.array(texts, pa.string()))
    assert len(stream.offsets) == len(texts) + 1
    for place, text in enumerate(texts):
        spans = list(tokeniser.spans(text))
        items = stream.items[stream.offsets[place] : stream.offsets[place + 1]]
        assert [forms[item] for item in items] == [word for *_, word in spans] + [""]
        assert all(text[start:end] == word for start, end, word in spans)


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("C++, c# and .NET on 5G", ["c++", "c#", ".net", "5g"]),
        ("asp.net or node.js; R&D at AT&amp;T", ["asp.net", "node.js", "r&d", "at&t"]),
        ("an x-ray for COVID-19", ["x-ray", "covid-19"]),
        ("long-term mod_rewrite #fail", ["long", "term", "mod", "rewrite", "fail"]),
        ("cheap,labour.Border", ["cheap", "labour", "border"]),
        ("Amazon.com sold it", ["amazon", "sold"]),
        ("mp3 at 10am for 3.50 on the 21st, 1,000 in 2024", ["mp3"]),
        ("the eﬃcient environ\xadment", ["efficient", "environment"]),
        ("ＦＵＬＬ width ❤️", ["full", "width"]),
        ("caf&eacute; isn&#39;t open&nbsp;late", ["café", "open", "late"]),
    ],
)
def test_what_counts_as_a_word(cleaned, text, terms):
    assert cleaned(text, word_forms="as written") == terms


@pytest.mark.parametrize(
    ("setting", "text", "when_kept"),
    [
        ("remove_links", "https://t.co/Ab1", ["https://t.co/ab1"]),
        ("remove_links", "ftp.cs.example.edu/pub", ["ftp.cs.example.edu/pub"]),
        ("remove_emails", "ann.lee@example.org", ["ann.lee@example.org"]),
        ("remove_handles", "@Some_Name", ["@some_name"]),
        ("remove_numbers", "2024 3.5", ["2024", "3.5"]),
        ("remove_markup", '<div class="wide"></div>', ["div", "class", "wide", "div"]),
        ("remove_mail_headers", "Organization: Acme\n", ["organization", "acme"]),
    ],
)
def test_each_removal_can_be_turned_off(cleaned, setting, text, when_kept):
    assert cleaned(f"{text} tea") == ["tea"]
    assert cleaned(f"{text} tea", **{setting: False}) == [*when_kept, "tea"]


def test_a_post_loses_its_headers_and_keeps_its_subject_and_quotes(cleaned):
    post = (
        "From: sender@example.org (Some Sender)\nSubject: Re: Brake fluid\nLines: 12\n"
        "NNTP-Posting-Host: relay\n\nIn article <1a@example.org> other@example.org writes:\n"
        "> Date: Monday\n> Change it yearly\nOn 3 May 2020, Other Person wrote:\n"
        f"M{'A>' * 30}\nAgreed\nSent from my phone"
    )
    assert cleaned(post) == ["brake", "fluid", "change", "yearly", "agreed"]


@pytest.mark.parametrize(
    "text",
    [
        "Soil erosion. © 2020 Some Press Ltd. All rights reserved.",
        "© 2020 Some Press B.V. We see soil erosion" + " again" * 30,
        "Soil (Applause.) [inaudible] erosion",
        f"Soil {'x' * 500} erosion",
    ],
)
def test_what_publishers_and_transcribers_add_goes(cleaned, text):
    assert cleaned(text) == ["soil", "erosion"]


def test_prose_that_only_looks_like_markup_or_mail_stays(cleaned):
    assert cleaned("List<String> when x <a limit> holds") == ["list", "string", "limit", "holds"]
    assert cleaned("To: improve parking") == ["improve", "parking"]
    assert "minister" in cleaned("In a letter the minister wrote:\nresign")


def test_an_own_pattern_alone_decides_what_a_word_is(cleaned):
    terms = cleaned("Mail bob@site.org 2024 ox", word_pattern=r"\b\w\w\w+\b")
    assert terms == ["mail", "bob", "site", "org", "2024"]


def test_a_broken_pattern_is_refused(cleaned):
    with pytest.raises(TopicLabError, match="not a regular expression"):
        cleaned("tea", word_pattern="(")
