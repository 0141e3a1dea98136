"""What the user is in the middle of outlasts the page's reruns and the end of background jobs."""

import shutil
from contextlib import contextmanager
from dataclasses import replace

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from benchmarks.browsing import settle
from topiclab.api import Study
from topiclab.core.settings.model import SeedTopic
from topiclab.projects.project import Project
from topiclab.projects.tasks.scores import topic_scores
from topiclab.projects.tasks.training import preparation

_RACE = """async (stage) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const toggle = document.querySelector('[data-testid="stCheckbox"] input');
    const tick = stage.getRootNode().querySelector('li:last-child [type="checkbox"]');
    for (let gap = 2; gap < 60 && stage.isConnected; gap += 2) {
        toggle.click();
        await pause(gap);
        tick.click();
        await pause(250);
    }
}"""


def test_the_show_stays_full_screen_when_the_board_and_the_page_run_at_once(dashboard, project):
    page = dashboard("present", project)
    page.get_by_role("button", name="Show full screen").click()
    expect(page.locator(".stage:fullscreen")).to_be_focused()
    stage = page.locator(".stage").element_handle()
    stage.evaluate(_RACE)
    settle(page)
    assert stage.evaluate("stage => stage.matches(':fullscreen')")


@contextmanager
def held_up(project, task):
    """The task's job cannot end until the block does."""
    path = project.result_path(task.name, task.key)
    shutil.rmtree(path, ignore_errors=True)
    with FileLock(project.area("locks") / path.name):
        yield


def rerun(page):
    """Renaming the project runs the page again, as the end of a job does."""
    menu = page.locator(".st-key-project-menu button").first
    menu.click()
    page.get_by_label("Project name").press("X")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    settle(page)
    expect(menu).to_contain_text("X")


def test_seed_words_that_are_being_typed_outlast_the_cleaning(dashboard, project):
    seeds = (SeedTopic("Pay", ("salary",)),)
    project.update(
        text=replace(project.state.text, min_word_length=3),
        model=replace(project.state.model, seed_topics=seeds),
    )
    with held_up(project, preparation(project)):
        page = dashboard("data", project, jobs=False)
        page.get_by_text("Model: method").click()
        words = page.get_by_label("Words of seed topic 1")
        words.fill("salary, wa")
    expect(page.get_by_text("Documents used")).to_be_visible()
    settle(page)
    expect(words).to_be_focused()
    assert words.input_value() == "salary, wa"


def test_a_name_and_a_chart_outlast_the_arrival_of_flags(dashboard, project):
    Study(project).refit(topics=12)
    project = Project(project.folder)
    task = topic_scores(project)
    flagged = next(t for t in project.result().topics if project.run(task).flags_of(t.number))
    with held_up(project, task):
        page = dashboard("topics", project)
        page.locator("button.topic", has_text=flagged.name).first.click()
        name = page.get_by_label(f"Name of topic {flagged.number}")
        settle(page)
        chart = page.locator(".js-plotly-plot").element_handle()
        name.fill("Half a na")
    expect(page.get_by_text("flag", exact=True).first).to_be_visible()
    settle(page)
    expect(name).to_be_focused()
    assert name.input_value() == "Half a na"
    assert chart.evaluate("chart => chart.isConnected")


def test_the_maps_keep_their_choice_and_their_zoom(dashboard, project):
    page = dashboard("maps", project)
    frame = page.locator("iframe").element_handle().content_frame()
    frame.wait_for_selector("circle.dot")
    frame.evaluate("window.visited = true")
    rerun(page)
    assert frame.evaluate("window.visited")

    page.get_by_role("tab", name="Document map").click()
    plot = page.locator(".js-plotly-plot")
    plot.wait_for()
    settle(page)
    span = "plot => plot._fullLayout.xaxis.range"
    whole = plot.evaluate(span)
    area = plot.locator(".nsewdrag").bounding_box()
    page.mouse.move(area["x"] + 200, area["y"] + 100)
    page.mouse.down()
    page.mouse.move(area["x"] + 400, area["y"] + 300, steps=5)
    page.mouse.up()
    settle(page)
    zoomed = plot.evaluate(span)
    rerun(page)
    assert whole != zoomed == pytest.approx(plot.evaluate(span))
