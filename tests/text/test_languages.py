# ruff: noqa: E501
import pytest

from topiclab.core.errors import TopicLabError
from topiclab.text.describe import notices
from topiclab.text.languages import detect_languages, language_code
from topiclab.text.new_text import terms_for

# Two sentences, two forms of one word in them, and one of their function words.
SAMPLES = {
    "en": ("The children are reading books in the library.|This book is on the table and it is new.", "books book", "the"),
    "de": ("Die Kinder lesen Bücher in der Bibliothek.|Das Buch liegt auf dem Tisch und ist neu.", "Bücher Buch", "auf"),
    "fr": ("Les enfants lisent des journaux dans l'école.|Le journal est sur la table et il est neuf.", "journaux journal", "dans"),
    "es": ("Los niños leen libros en la biblioteca del pueblo.|El libro está sobre la mesa y es muy nuevo.", "libros libro", "sobre"),
    "pt": ("As crianças não leem os jornais na biblioteca.|O jornal está em cima da mesa e é muito novo.", "jornais jornal", "não"),
    "it": ("I bambini leggono i libri nella biblioteca.|Il libro è sul tavolo ed è molto nuovo.", "libri libro", "nella"),
    "nl": ("De kinderen lezen kranten in de bibliotheek.|De krant ligt op de tafel en het is nieuw.", "kranten krant", "het"),
    "sv": ("Barnen läser böcker på biblioteket och i skolan.|En bok ligger på bordet och den är inte ny.", "böcker bok", "och"),
    "da": ("Børnene læser mange bøger på biblioteket efter skole.|Der ligger en bog på bordet, og den er meget ny.", "bøger bog", "efter"),
    "no": ("Barna leser mange bøker på biblioteket etter skolen.|Det ligger en bok på bordet, og den er ikke veldig ny.", "bøker bok", "etter"),
    "fi": ("Lapset lukevat kirjoja ja lehtiä, kun he ovat koulussa.|Tämä kirja on pöydällä ja se on uusi.", "kirjoja kirja", "kun"),
    "pl": ("Dzieci czytają książki w bibliotece i nie chcą się bawić.|Ta książka jest na stole i jest bardzo nowa.", "książki książka", "jest"),
    "cs": ("Děti čtou knihy v knihovně, protože jsou ve škole.|Tato kniha je na stole a je velmi nová.", "knihy kniha", "jsou"),
    "hu": ("A gyerekek könyveket olvasnak, és nem az udvaron játszanak.|Ez egy új könyv, és az asztalon van.", "könyveket könyv", "egy"),
    "ro": ("Copiii citesc cărți în bibliotecă și la școală.|Această carte este pe masă și este foarte nouă.", "cărți carte", "este"),
    "el": ("Τα παιδιά διαβάζουν βιβλία στη βιβλιοθήκη και στο σχολείο.|Το βιβλίο είναι πάνω στο τραπέζι.", "βιβλία βιβλίο", "είναι"),
    "tr": ("Çocuklar kütüphanede kitapları ve dergileri okuyor.|Bu kitap çok yeni ve masanın üzerinde.", "kitapları kitap", "çok"),
    "id": ("Anak itu membaca bukunya di perpustakaan dengan teman.|Buku yang baru itu ada di atas meja.", "bukunya buku", "yang"),
    "ru": ("Дети читают книги в библиотеке, когда они не в школе.|Эта книга лежит на столе, и она новая.", "книги книга", "когда"),
    "uk": ("Діти читають книжки у бібліотеці, коли вони не в школі.|Ця книжка лежить на столі, і вона нова.", "книжки книжка", "коли"),
    "ar": ("تعمل الشركات في المدينة مع الحكومة.|هذه شركة جديدة في السوق من مصر.", "الشركات شركة", "في"),
    "fa": ("کودکان کتاب‌ها را در کتابخانه می‌خوانند.|این کتاب روی میز است و تازه است.", "کتاب‌ها کتاب", "است"),
    "he": ("הילדים קוראים ספרים עם המורה של הכיתה.|זה ספר חדש והוא על השולחן.", "ספרים ספר", "של"),
    "hi": ("बच्चे पुस्तकालय में किताबें पढ़ते हैं।|यह किताब मेज़ पर है और नई है।", "किताबें किताब", "में"),
    "ko": ("아이들이 도서관에서 책을 읽습니다.|그리고 그 책은 학교에 있습니다.", "책을 책은", "그리고"),
    "vi": ("Trẻ em đọc sách ở trong thư viện của trường.|Quyển sách này rất mới và đang ở trên bàn.", "sách Sách", "của"),
    "zh": ("孩子们在图书馆里读书。|我们的图书馆是新建的。", "图书馆 图书馆", "我们"),
    "ja": ("子供たちは学校で本を読んでいます。|この学校はとても新しいです。", "学校 学校", "この"),
    "th": ("เด็กอ่านหนังสือในห้องสมุด|หนังสือของเขาอยู่บนโต๊ะ", "หนังสือ หนังสือ", "ของ"),
}  # fmt: skip


@pytest.mark.parametrize("code", SAMPLES)
def test_a_language_is_detected_and_has_stop_words_and_lemmas(prepared_from, terms_of, code):
    sentences, forms, function_word = SAMPLES[code]
    prepared = prepared_from(sentences.split("|"))
    assert prepared.preparation.languages == {code: 1.0}
    assert function_word in set(prepared.preparation.words["word"])
    assert function_word not in prepared.matrix.vocabulary
    [(term,)] = set(terms_for(forms.split(), prepared).values())
    assert term in terms_of(prepared, 0)
    assert term in terms_of(prepared, 1)


@pytest.mark.parametrize(
    ("language", "text", "terms"),
    [
        ("hi", "किताब पानी", ["किताब", "पानी"]),
        ("th", "เงิน น้ำ", ["เงิน", "น้ำ"]),
        ("zh", "我喜欢学习中文", ["喜欢", "学习", "中文"]),
        ("zh", "我的猫和iPhone", ["猫", "iphone"]),
        ("ja", "民主党の委員会はスマートフォンです", ["民主党", "委員会", "スマートフォン"]),
        ("ko", "고양이는 마을에서 사람들이", ["고양이", "마을", "사람"]),
        ("ru", "Новый iPhone из Москвы", ["новый", "iphone", "москвы"]),
        ("ar", "مَدِينَة مدينـــة", ["مدينة", "مدينة"]),
        ("fr", "l’école d'été qu'il aime", ["école", "aime"]),
        ("tr", "İstanbul'da IŞIKLI", ["istanbul", "ışıklı"]),
        ("en", "caf\u00e9 cafe\u0301", ["café", "café"]),
        ("es", "el estado y Irán", ["estado", "irán"]),
    ],
)
def test_words_stay_whole_in_every_script(cleaned, language, text, terms):
    assert cleaned(text, language=language) == terms


def test_a_mixed_corpus_is_noticed_and_loses_every_language_s_function_words(prepared_from):
    codes = ("en", "de", "fr", "ru", "zh")
    prepared = prepared_from([text for code in codes for text in SAMPLES[code][0].split("|")])
    assert prepared.preparation.languages == dict.fromkeys(codes, 0.2)
    assert not {SAMPLES[code][2] for code in codes} & set(prepared.matrix.vocabulary)
    assert {"book", "buch", "journal", "книга"} <= set(prepared.matrix.vocabulary)
    assert "several languages" in notices(prepared)[0]


def test_a_minor_language_s_function_word_stays_where_it_is_a_real_word(prepared_from):
    english = [f"The war was long and the {thing} was lost." for thing in ("city", "ship", "army")]
    prepared = prepared_from([*english, "Das war nicht der Tag, an dem sie nach Hause kamen."])
    assert set(prepared.preparation.languages) == {"en", "de"}
    assert "war" in prepared.matrix.vocabulary
    assert "nicht" not in prepared.matrix.vocabulary


def test_one_text_in_a_script_of_its_own_is_enough():
    english = ["the report is about the budget and it was written for the council"] * 200
    assert list(detect_languages([*english, "这是我们的城市的报告"])) == ["en", "zh"]


def test_short_texts_without_function_words_are_classified_together():
    answers = ["illegal workers", "jobs, taxes", "border security", "cheap labor", "welfare"]
    assert detect_languages(answers) == {"en": 1.0}


def test_a_language_may_be_given_by_code_or_name():
    assert [language_code(name) for name in ("DE", "pt-BR", "Chinese", "nb")] == [
        *("de", "pt", "zh", "no")
    ]
    with pytest.raises(TopicLabError, match="“xx” is not a language"):
        language_code("xx")
