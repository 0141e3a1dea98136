import pytest

from topiclab.core.errors import TopicLabError
from topiclab.text.parts_of_speech import spacy_model


def test_meaningful_words_survive_the_default_stop_list(cleaned):
    words = "fire bill interest system computer telecommunications 5g uk research world state"
    assert cleaned(words.upper()) == words.split()


@pytest.mark.parametrize("apostrophe", ["'", "’"])
def test_contractions_leave_no_fragments(cleaned, apostrophe):
    text = "We've said it didn't; they'll can't the pilot's".replace("'", apostrophe)
    assert cleaned(text) == ["pilot"]


@pytest.mark.parametrize(
    ("stop_list", "terms"),
    [
        ("standard", ["fire"]),
        ("function words", ["said", "fire"]),
        ("scikit-learn", ["said"]),
        ("none", ["she", "said", "fire"]),
    ],
)
def test_stop_lists(cleaned, stop_list, terms):
    assert cleaned("she said fire", stop_list=stop_list) == terms


def test_forms_of_a_word_count_as_its_lemma(cleaned):
    text = "delays delayed delay children child playing played plays"
    assert cleaned(text) == ["delay"] * 3 + ["child"] * 2 + ["play"] * 3


def test_lemmas_do_not_mangle(cleaned):
    text = "The US funds AIDS media, training and data for Texas"
    others = "They gave us aid, a medium train and the rest of it for them"
    assert cleaned(text, others) == ["US", "funds", "aids", "media", "training", "data", "texas"]


def test_shouting_does_not_make_a_pronoun_a_country(cleaned):
    assert cleaned("PLEASE HELP US WITH THE BAG", "THEY LOST IT") == ["help", "bag"]


def test_the_united_states_is_one_term_with_or_without_its_dots(cleaned):
    assert cleaned("the U.S. and the US, but not us") == ["US", "US"]


def test_a_name_is_not_taken_for_a_plural(cleaned):
    text = "we asked Gates, then Gates, then Gates about the airport gate"
    filler = "nothing written around these parts carries capital letters anywhere"
    assert cleaned(text, filler, phrase_length=1) == ["gates"] * 3 + ["airport", "gate"]


def test_a_word_with_a_plural_of_its_own_is_not_taken_for_a_verb(cleaned):
    assert cleaned("partido partidos partir", language="es") == ["partido", "partido", "partir"]


def test_a_stem_is_shown_as_its_commonest_word(cleaned):
    terms = cleaned("connected connection connection universities", word_forms="stems")
    assert terms == ["connection"] * 3 + ["universities"]


def test_case_and_accents(cleaned):
    assert cleaned("The Café cafe", lower_case=False) == ["Café", "cafe"]
    assert cleaned("The Café cafe", fold_accents=True) == ["cafe", "cafe"]
    assert cleaned("किताब", language="hi", fold_accents=True) == ["किताब"]


def test_minimum_word_length_spares_chinese(cleaned):
    assert cleaned("x ox fox 猫", min_word_length=3) == ["fox", "猫"]


def test_an_ignored_word_goes_in_all_its_forms_however_it_was_typed(cleaned):
    text = "Flights flight delayed delays café luggage"
    typed = ("\ufeffFLIGHT", "  delaying ", "cafe\u0301")
    assert cleaned(text, ignored_words=typed) == ["luggage"]


def test_kept_words_are_not_dropped_changed_or_split(cleaned):
    kept = ("said", "R", "2020", "flights", "A/B", "IT")
    terms = cleaned("it said R 2020 flights flight A/B IT", kept_words=kept)
    assert terms == ["said", "r", "2020", "flights", "flight", "a/b", "IT"]
    assert cleaned("我喜欢学习中文", language="zh", kept_words=("学习中文",)) == [
        "喜欢",
        "学习中文",
    ]


def test_a_handle_goes_also_where_its_at_sign_was_forgotten(prepared_from):
    texts = [f"@FlyFast lost, bag {n}" for n in range(25)] + ["flyfast seat @seat"]
    assert set(prepared_from(texts, min_documents=1).matrix.vocabulary) == {"lost", "bag", "seat"}


def test_the_part_of_speech_filter_works_in_english_at_once(cleaned):
    text = "The careful driver quickly opened the heavy door"
    assert cleaned(text, parts_of_speech=("nouns",)) == ["driver", "door"]
    others = ("a beautiful day", "an enormous tree")
    assert cleaned(text, *others, parts_of_speech=("adjectives",)) == ["careful", "heavy"]


@pytest.mark.skipif(spacy_model("de") is not None, reason="a German spaCy model is installed")
def test_parts_of_speech_without_a_tagger_say_what_to_install(cleaned):
    with pytest.raises(TopicLabError, match="German need TopicLab's spacy extra"):
        cleaned("Haus", language="de", parts_of_speech=("nouns",))


def test_names_keep_their_usual_spelling_for_titles(prepared_from):
    things = ("rocket", "budget", "station", "launch", "satellite")
    texts = [f"so NASA is in New York, with some rather ordinary {thing}" for thing in things]
    prepared = prepared_from([*texts, "Rocket engines are new at Nasa"], language="en")
    assert prepared.preparation.capitalised == {"nasa": "NASA", "new york": "New York"}


def test_a_term_can_be_ignored_as_it_is_shown(cleaned):
    settings = {"language": "es", "fold_accents": True}
    assert cleaned("logró logro artículos", **settings) == ["logro", "logro", "articulos"]
    assert cleaned("logró logro artículos", ignored_words=("logro", "articulos"), **settings) == []
