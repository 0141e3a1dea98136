"""pyLDAvis and the map of documents, as a visitor uses them."""

import io

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

from topiclab.core.edits import Merge, Rename
from topiclab.figures.palette import DARK, channels, topic_colour
from topiclab.projects.editing import edit

NAME = "$5 <b>x</b>"


@pytest.fixture
def edited(project):
    """Topics 1, 3 and 4."""
    edit(project, Merge((1, 2)))
    edit(project, Rename(3, NAME))
    return project


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).first.click()
    return download.value.path()


def css(colour):
    return "rgb({}, {}, {})".format(*np.rint(channels(colour) * 255).astype(int))


def test_pyldavis_has_our_numbers_names_colours_and_words(dashboard, edited):
    result = edited.result()
    frame = dashboard("maps", edited, color_scheme="dark").frame_locator("[role=tabpanel] iframe")
    expect(frame.locator(".name")).to_have_count(3)
    expect(frame.locator(".name").nth(1)).to_have_text(f"3. {NAME}")
    expect(frame.locator(".terms").first).to_have_css("fill", css(DARK.text))
    assert frame.locator("html").evaluate("page => page.scrollWidth <= innerWidth")
    for place, topic in enumerate(result.topics):
        frame.get_by_role("button", name="Next").click()
        expect(frame.locator("#bars-heading")).to_have_text(
            f"{topic.label} ({topic.share:.1%} of words)"
        )
        expect(frame.locator(".dot").nth(place)).to_have_css(
            "fill", css(topic_colour(topic.number))
        )
        assert tuple(frame.locator(".terms").all_text_contents()[:10]) == topic.words
        axis, bar = frame.locator(".xaxis .tick").last, frame.locator(".bar-totals").first
        per_pixel = axis.evaluate("t => t.__data__ / t.transform.baseVal[0].matrix.e")
        drawn, total = bar.evaluate("bar => [bar.width.baseVal.value, bar.__data__.Total]")
        assert drawn * per_pixel == pytest.approx(total, rel=0.02)
    frame.get_by_label("Relevance").fill("0")
    lifts = frame.locator(".terms").evaluate_all("all => all.map(term => term.__data__.loglift)")
    assert lifts == sorted(lifts, reverse=True)


def test_the_download_works_offline_and_a_word_enlarges_its_own_circle(
    dashboard, new_page, edited, tmp_path
):
    saved = tmp_path / "map.html"
    saved.write_bytes(downloaded(dashboard("maps", edited), "Web page").read_bytes())
    page, errors = new_page(offline=True), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(saved.as_uri())
    expect(page.locator(".dot")).to_have_count(3)
    page.locator(".dot").nth(1).click()
    expect(page.locator("#topic")).to_have_value("2")
    result = edited.result()
    own = (2 * result.topic_term[result.index(3)] - result.topic_term.sum(axis=0)).argmax()
    page.locator(".terms").get_by_text(result.vocabulary[own], exact=True).hover()
    page.wait_for_function(
        """() => {
            const circles = [...document.querySelectorAll(".dot")];
            const [one, three, four] = circles.map(circle => circle.r.baseVal.value);
            return three > 2 * Math.max(one, four);
        }"""
    )
    assert errors == []


def test_a_dot_shows_its_text_and_a_selection_opens_those_documents(dashboard, edited):
    page, result = dashboard("maps", edited), edited.result()
    page.get_by_role("tab", name="Document map").click()
    expect(page.locator(".legendtext").nth(1)).to_have_text(f"3. {NAME}")
    dot = page.locator(".scatterlayer .point").last
    dot.hover(force=True)
    source = page.locator(".hovertext tspan.line").nth(1).text_content()
    text = result.corpus.texts[int(source.split()[-1]) - 2]
    expect(page.locator(".hovertext")).to_contain_text(text[:25])
    dot.click(force=True)
    expect(page.locator(".reader")).to_have_text(text)
    expect(page.get_by_text("1 of 302 documents")).to_be_visible()

    page.get_by_role("button", name="Box Select").click()
    area = page.locator(".nsewdrag").bounding_box()
    middle = area["x"] + area["width"] / 2
    page.mouse.move(area["x"] + 2, area["y"] + 2)
    page.mouse.down()
    page.mouse.move(middle, area["y"] + area["height"] - 2, steps=5)
    page.mouse.up()
    expect(page.get_by_text("1 of 302 documents", exact=True)).to_be_hidden()
    chosen = pd.read_csv(downloaded(page, "These rows"))["id"]
    places = pd.read_csv(downloaded(page, "Data"))
    side = (places["x"] - (places["x"].min() + places["x"].max()) / 2) / np.ptp(places["x"])
    assert set(places.index[side < -0.01]) <= set(chosen) <= set(places.index[side < 0.01])
    assert Image.open(io.BytesIO(downloaded(page, "PNG").read_bytes())).width > 2000
    page.get_by_role("button", name="Add to slides").click()
    expect(page.get_by_text("Added to the slides")).to_be_visible()
