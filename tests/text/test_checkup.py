import pytest

from topiclab.core.prepared import Exclusion, Fate
from topiclab.core.settings.text import RowFilter, TextSettings
from topiclab.text import checkup
from topiclab.text.describe import describe, notices
from topiclab.text.prepare import prepare

TEXTS = [
    "The tea costs 3 pounds, @ann",
    "Tea and cake and more tea, please",
    "Cake with tea, and a scone",
    "Cake with tea, and a scone",
    "",
    "unicorn",
]


@pytest.fixture(scope="module")
def prepared(prepared_from):
    return prepared_from(TEXTS, ignored_words=("pound",), min_documents=2)


def test_documents_are_all_accounted_for(prepared):
    assert checkup.document_counts(prepared) == checkup.DocumentCounts(
        total=6,
        modelled=4,
        excluded={Exclusion.EMPTY: 1, Exclusion.NO_TERMS: 1},
        passages=4,
        repeats=1,
        split=0,
    )


def test_words_are_all_accounted_for(prepared):
    fates = checkup.word_fates(prepared)
    assert fates["words"].to_dict() == {
        Fate.KEPT: 6,
        Fate.STOP_WORD: 8,
        Fate.IGNORED: 1,
        Fate.HANDLE: 1,
        Fate.NUMBER: 1,
        Fate.TOO_RARE: 3,
    }
    assert fates["examples"][Fate.KEPT] == ["tea", "cake"]


def test_lengths_and_commonest_terms(prepared):
    assert checkup.length_spread(prepared) == ({"1": 1, "2": 1, "3–4": 1}, 2)
    assert checkup.commonest_terms(prepared, 5) == {"tea": 1.0, "cake": pytest.approx(2 / 3)}


def test_each_dropped_word_of_a_text_has_its_reason(prepared):
    dropped = checkup.dropped_words(TEXTS[0], prepared)
    assert {TEXTS[0][start:end]: fate for start, end, fate in dropped} == {
        "The": Fate.STOP_WORD,
        "costs": Fate.TOO_RARE,
        "3": Fate.NUMBER,
        "pounds": Fate.IGNORED,
        "@ann": Fate.HANDLE,
    }


def test_the_description_gives_the_resolved_settings_and_the_counts(prepared):
    text = " ".join(describe(prepared))
    assert "detected as English" in text
    assert "left out in all their forms: “pound”" in text
    assert "Terms in fewer than 2 documents were dropped" in text
    assert "counted once in training (1 repeat)" in text
    assert "2 terms, used 6 times, in 4 of 6 documents (no text: 1;" in text
    assert notices(prepared) == []


def test_the_description_claims_nothing_that_was_not_done(corpus_of):
    corpus = corpus_of(["孩子们在图书馆", "图书馆是新建的", "猫"], kind=["a", "a", "b"])
    settings = TextSettings(
        language="zh",
        phrase_length=1,
        remove_links=False,
        filters=(RowFilter("kind", "is", ("a",)),),
    )
    text = " ".join(describe(prepare(corpus, settings)))
    assert "Only rows where “kind” is “a” were used" in text
    assert "set to Chinese" in text
    assert "jieba" in text
    assert not [word for word in ("lemma", "phrase", "links", "dropped", "passage") if word in text]


def test_a_language_without_a_stop_list_is_pointed_out(prepared_from):
    assert "no stop list" in notices(prepared_from(["ab cd", "cd ef"], language="und"))[0]
