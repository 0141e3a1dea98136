from playwright.sync_api import expect

from benchmarks.browsing import settle
from topiclab.analysis.word_ranks import ranked_terms
from topiclab.projects.comparisons import comparison, timeline


def click_mark(page, selector, place):
    mark = page.locator(selector).nth(place)
    mark.hover(force=True)
    expect(page.locator(".hovertext")).to_be_visible()
    mark.click(force=True)


def test_a_cell_and_a_point_open_the_documents_behind_them(dashboard, project):
    page = dashboard("trends", project)
    dialog = page.get_by_role("dialog")
    for _ in range(2):
        click_mark(page, ".scatterlayer .point", 3)
        expect(dialog).to_contain_text("region: south", timeout=30_000)
        expect(dialog).to_contain_text(project.result().topic(2).name)
        expect(dialog).to_contain_text(f"{comparison(project).sums.counts[1]} of 302 documents")
        page.keyboard.press("Escape")
        expect(dialog).to_be_hidden()
        settle(page)
    page.get_by_text("Over time", exact=True).click()
    settle(page)
    click_mark(page, ".scatterlayer .point", 1)
    periods = timeline(project)
    expect(dialog).to_contain_text(periods.grouping.labels[1], timeout=30_000)
    expect(dialog).to_contain_text(f"{periods.sums.counts[1]} of 302 documents")


def test_a_bar_opens_its_term_in_context(dashboard, project):
    page = dashboard("words", project)
    click_mark(page, ".barlayer .point", 2)
    term = ranked_terms(project.prepared().matrix, "count", 3)["term"][2]
    expect(page.locator(".concordance mark")).to_have_text([term] * 15, timeout=30_000)
