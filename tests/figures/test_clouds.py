import io
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont, features

from topiclab.analysis.terms import top_terms
from topiclab.figures import fonts
from topiclab.figures.clouds import CLOUD_WORDS, cloud_png, cloud_svg, topic_cloud, word_cloud
from topiclab.figures.outlines import EM, outline
from topiclab.figures.palette import LIGHT, PRIMARY, readable, topic_colour

SCRIPTS = {
    "ar": "الاقتصاد",
    "fa": "پژوهش‌گر",
    "he": "שלום",
    "hi": "शिक्षार्थी",
    "th": "น้ำที่ดิน",
    "zh": "经济发展",
    "ja": "ひらがな漢字",
    "ko": "한국어",
    "ru": "государство",
    "el": "γλώσσα",
    "vi": "nghiệp",
    "ka": "ქართული",
    "hy": "հայերեն",
}


def ink(picture):
    return np.asarray(picture.crop(picture.getbbox()).resize((240, 80))) > 127


def test_a_cloud_has_the_topics_top_words_once_each_in_its_colour(result):
    for topic in result.topics:
        cloud = topic_cloud(result, topic.number)
        terms = top_terms(result, topic.number, CLOUD_WORDS)
        titles = ElementTree.fromstring(cloud_svg(cloud)).findall(".//{*}title")
        assert [title.text for title in titles] == terms["term"].tolist()
        assert cloud.words[0].colour == readable(topic_colour(topic.number))
        areas = [word.size**2 for word in cloud.words[:2]]
        assert areas[1] / areas[0] == pytest.approx(terms["weight"][1] / terms["weight"][0])


@settings(max_examples=20)
@given(
    st.dictionaries(st.text("iWg经ب", min_size=1, max_size=50), st.floats(1e-9, 1), min_size=1),
    st.sampled_from([(640, 400), (200, 600), (90, 60)]),
)
def test_every_word_is_placed_inside_and_apart(weights, size):
    cloud = word_cloud(weights, PRIMARY, *size)
    assert len(cloud.words) == len(weights)
    boxes = []
    for word in cloud.words:
        wide, tall = np.array([word.outline.width, word.outline.height]) * word.size / EM
        boxes.append(np.array([[word.left, word.bottom - tall], [word.left + wide, word.bottom]]))
    assert all((box >= 0).all() and (box <= size).all() for box in boxes)
    assert all((a[1] <= b[0]).any() or (b[1] <= a[0]).any() for a, b in combinations(boxes, 2))


def test_zeros_are_left_out_and_negative_weights_are_grey():
    weights = {"up": 0.3, "down": -0.5, "none": 0.0, "broken": np.nan}
    words = word_cloud(weights, PRIMARY).words
    assert [word.text for word in words] == ["down", "up"]
    assert words[0].colour == LIGHT.faint_text
    assert len(words[0].outline.glyphs) == len("−down")
    assert word_cloud({"none": 0.0}, PRIMARY).words == ()


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow cannot shape text here")
@pytest.mark.parametrize("language", SCRIPTS)
def test_each_script_matches_pillows_drawing_of_it(language):
    word = SCRIPTS[language]
    cloud = word_cloud({word: 1.0}, PRIMARY, language=language)
    family = fonts.families([word])[-1]
    assert family.startswith(("TopicLab", "DejaVu"))
    reference = Image.new("L", (2000, 500))
    font = ImageFont.truetype(fonts.font_file(family), 200)
    ImageDraw.Draw(reference).text((50, 100), word, 255, font, language=language)
    ours, theirs = ink(Image.open(io.BytesIO(cloud_png(cloud))).getchannel("A")), ink(reference)
    assert (ours & theirs).sum() / (ours | theirs).sum() > 0.8


def test_arabic_is_joined_and_hebrew_runs_from_the_right():
    assert outline("ب", "ar").glyphs[0] not in outline("ببب", "ar").glyphs
    assert outline("אב", "he").glyphs == outline("ב", "he").glyphs + outline("א", "he").glyphs


def test_a_word_that_no_font_has_is_reported_and_not_drawn_as_boxes():
    cloud = word_cloud({"known": 1.0, "\U000e0fff": 0.5, "<b>&": 0.2}, PRIMARY)
    assert cloud.missing == ("\U000e0fff",)
    titles = ElementTree.fromstring(cloud_svg(cloud)).findall(".//{*}title")
    assert [title.text for title in titles] == ["known", "<b>&"]
