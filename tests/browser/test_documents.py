"""Searching, reading and trying new text, as a visitor does."""

import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.browsing import settle
from topiclab import api
from topiclab.analysis.document_blocks import document_blocks

MARKUP = "paid $5, then $10 *now* <b>bold</b> [link](page) :smile: <img src=x>"
ROW_HEIGHT, HEADER_HEIGHT = 30, 33


@pytest.fixture(scope="module")
def marked(planted, tmp_path_factory):
    texts = [f"{MARKUP} {text}" if row % 3 else text for row, text in enumerate(planted.texts)]
    table = pd.DataFrame({"text": [*texts, ""], "*note*": MARKUP[:40]})
    folder = tmp_path_factory.mktemp("marked")
    table.to_csv(folder / "$1 _a_ $2.csv", index=False)
    return api.fit(folder / "$1 _a_ $2.csv", folder / "project", text="text", topics=4).project


def click_row(page, place):
    position = {"x": 400, "y": HEADER_HEIGHT + ROW_HEIGHT * (place + 0.5)}
    page.locator(".dvn-scroller").first.click(position=position)


def test_a_filtered_paged_and_sorted_row_opens_its_own_text_literally(dashboard, marked):
    page, texts = dashboard("documents", marked), marked.result().corpus.texts
    page.get_by_role("textbox", name="Words").fill('"paid $5"')
    page.keyboard.press("Enter")
    expect(page.get_by_text("200 of 301 documents")).to_be_visible()
    page.get_by_role("button", name="Page 2", exact=True).click()
    settle(page)
    shown = [row for row in range(300) if row % 3][10:20]
    click_row(page, 3)
    expect(page.locator(".reader")).to_have_text(texts[shown[3]])
    expect(page.get_by_text(f"$1 _a_ $2.csv, row {shown[3] + 2}")).to_be_visible()
    expect(page.get_by_text(f"*note*: {MARKUP[:40]}")).to_be_visible()
    assert page.locator(".reader :is(b, a, img), .katex").count() == 0
    for _ in range(2):
        page.locator(".dvn-scroller").first.click(position={"x": 30, "y": 15})
        settle(page)
    click_row(page, 0)
    expect(page.locator(".reader")).to_have_text(texts[shown[-1]])
    with page.expect_download() as download:
        page.get_by_role("button", name="Every row").click()
    assert pd.read_csv(download.value.path(), keep_default_na=False)["text"].tolist() == list(texts)


def test_a_click_on_the_heat_map_opens_that_rows_documents(dashboard, project):
    page, result = dashboard("documents", project), project.result()
    page.get_by_role("tab", name="Heat map").click()
    page.locator(".scatterlayer .point").nth(5 * len(result.topics) + 2).click(force=True)
    expect(page.locator(".reader")).to_have_text(
        result.corpus.texts[document_blocks(result)[5].rows[0]]
    )


def test_an_upload_comes_back_whole_with_its_topics(dashboard, project, tmp_path):
    result = project.result()
    texts = [" ".join(result.topic(2).words), "unheard vocabulary", " ".join(result.topic(4).words)]
    pd.DataFrame({"text": texts, "who": ["a", "b", "c"]}).to_csv(tmp_path / "new.csv", index=False)
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.4 cut short")
    page = dashboard("documents", project)
    page.get_by_role("tab", name="New text").click()
    page.get_by_text("Upload files").click()
    page.locator("input[type=file]").set_input_files(
        [tmp_path / "new.csv", tmp_path / "broken.pdf"]
    )
    expect(page.get_by_test_id("stAlert")).to_contain_text("broken.pdf")
    expect(page.get_by_text("3 documents")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Every row").click()
    assert pd.read_csv(download.value.path())["topic"].fillna(0).tolist() == [2, 0, 4]
    assert list(project.area("exports").iterdir()) == []
