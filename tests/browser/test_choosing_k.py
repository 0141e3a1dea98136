from playwright.sync_api import expect

from benchmarks.browsing import settle
from topiclab.projects.project import Project


def test_a_click_on_the_curve_adopts_that_number(dashboard, project):
    page = dashboard("models", project)
    page.get_by_text("Try your own range").click()
    for label, value in (("From", "3"), ("To", "9"), ("Step", "3")):
        page.get_by_role("spinbutton", name=label, exact=True).fill(value)
    page.get_by_role("button", name="Try this range").click()
    points = page.locator(".scatterlayer .point")
    expect(points).to_have_count(3, timeout=120_000)
    settle(page)
    points.nth(1).hover(force=True)
    page.locator(".hoverlayer .hovertext, .hoverlayer .legend").first.wait_for()
    points.nth(1).click(force=True)
    page.get_by_text("6 topics", exact=True).wait_for()
    assert Project(project.folder).fit.settings.topics == 6
