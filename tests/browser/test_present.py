import pptx
import pytest
from playwright.sync_api import expect

from benchmarks.browsing import settle
from topiclab import api
from topiclab.projects.exports import export
from topiclab.projects.story import add_chart, load_story


@pytest.fixture
def page(dashboard, project):
    api.Study(project).rename(1, "<b>$5</b> *fees*")
    add_chart(project, "topic_lengths", {"number": 1})
    page = dashboard("present", project)
    expect(page.locator(".slide h2")).to_have_text("planted")
    return page


def test_the_download_has_the_slides_as_ticked_ordered_and_retitled(page, project, tmp_path):
    page.get_by_label("Include Map").uncheck()
    page.get_by_label("Title of Summary").select_text()
    page.keyboard.type("Fees come first")
    page.keyboard.press("Enter")
    page.locator(".side li").nth(2).drag_to(
        page.locator(".side li").nth(1), source_position={"x": 90, "y": 8}
    )
    page.get_by_label("Title of Topic 2").click()
    page.get_by_label("Move up Topic 2").click()
    page.get_by_label("Title of Added chart").click()
    page.get_by_label("Remove Added chart").click()
    expect(page.locator(".count")).to_have_text("11 of 12 slides ticked")
    with page.expect_download() as download:
        page.get_by_role("button", name="PowerPoint").first.click()
    assert download.value.suggested_filename == "planted.pptx"
    download.value.save_as(tmp_path / "deck.pptx")
    titles = [slide.shapes.title.text for slide in pptx.Presentation(tmp_path / "deck.pptx").slides]
    assert len(titles) == 11
    assert "topics make up" in titles[1] and titles[2] == "Fees come first"
    assert titles[3].startswith("2. ") and titles[4].startswith("1. <b>$5</b> *fees*")
    assert load_story(project).charts == ()
    assert list(project.area("exports").iterdir()) == []


def test_the_arrow_keys_move_through_the_ticked_slides_full_screen(page):
    title = page.locator(".slide h2")
    page.get_by_label("Include Topics by size").uncheck()
    page.get_by_role("button", name="Show full screen").click()
    expect(page.locator(".stage:fullscreen")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(title).to_contain_text("1. <b>$5</b> *fees*")
    expect(page.locator(".slide blockquote")).to_have_count(3)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_alt_text("Map of documents")).to_be_visible()
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    expect(title).to_contain_text("Why 4 topics?")


def test_the_board_keeps_its_place_after_a_look_at_another_screen(page):
    page.get_by_label("Title of Topic 1").click()
    for screen in ("Words", "Present"):
        page.get_by_role("link", name=screen).click()
        settle(page)
    expect(page.locator(".slide h2")).to_contain_text("1. <b>$5</b> *fees*")


def test_the_report_draws_searches_and_prints_offline(new_page, fitted, result, tmp_path):
    export(fitted, tmp_path / "report.html")
    page, faults = new_page(offline=True), []
    page.on("pageerror", lambda error: faults.append(error))
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".chart.js-plotly-plot")).to_have_count(9)
    expect(page.frame_locator("iframe").locator("circle.dot")).to_have_count(4)
    page.locator(".more").nth(1).click()
    expect(page.locator("article:visible b")).to_have_text([result.topic(2).label] * 10)
    page.get_by_label("Search the documents").fill("nowhere-to-be-found")
    expect(page.locator("output")).to_have_text("0 of 40")
    page.emulate_media(media="print")
    expect(page.locator("nav")).to_be_hidden()
    expect(page.locator("#methods")).to_be_visible()
    assert faults == []
