"""From a file to topics, and what must survive on the way."""

import psutil
import pytest
from filelock import FileLock
from playwright.sync_api import expect

from benchmarks.browsing import Server, settle
from topiclab.core.edits import Note, Rename
from topiclab.core.settings.model import ModelSettings
from topiclab.projects import library
from topiclab.projects.archive import write_archive
from topiclab.projects.editing import edit
from topiclab.projects.project import Project
from topiclab.projects.tasks.training import model_of
from topiclab.ui.navigation import SCREENS


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def upload(page, *paths):
    page.locator("input[type=file]").first.set_input_files(paths)


def cards(page):
    return page.locator("button.topic")


def test_a_file_becomes_topics_that_outlive_a_reload_a_page_change_and_a_restart(
    new_page, planted_csv
):
    page = new_page()
    with Server() as server:
        page.goto(server.address)
        upload(page, planted_csv)
        press(page, "Find topics")
        press(page, "Suggested (4)")
        expect(cards(page)).to_have_count(4)
        expect(page.get_by_text("of 10 resamples")).to_have_count(4)
        cards(page).nth(1).click()
        page.get_by_label("Name of topic 2").fill("Fares")
        page.keyboard.press("Enter")
        expect(cards(page).nth(1)).to_contain_text("Fares")
        page.get_by_role("link", name="Documents").click()
        settle(page)
        page.reload()
        page.get_by_role("link", name="Topics").click()
        expect(cards(page).nth(1)).to_contain_text("Fares")
        address, family = page.url, server.family()
        assert "token" not in address
        listening = psutil.Process(server.process.pid).net_connections()
        assert {c.laddr.ip for c in listening if c.status == "LISTEN"} == {"127.0.0.1"}
    _, alive = psutil.wait_procs(family, timeout=30)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
    with Server(port=server.port):
        page.goto(address)
        expect(cards(page).nth(1)).to_contain_text("Fares")


def test_training_shows_progress_across_a_reload_and_can_be_cancelled(dashboard, project):
    project.update(model=ModelSettings(topics=3))
    fitting = model_of(project, project.corpus(), project.prepared(), project.state.model)
    page = dashboard("data", project)
    # While this is held, the job waits for its turn to fit that model.
    with FileLock(project.area("locks") / f"model-{fitting.key}"):
        press(page, "Find topics")
        expect(page.get_by_text("already under way")).to_be_visible()
        page.reload()
        expect(page.get_by_role("progressbar")).to_be_visible()
        press(page, "Cancel")
        expect(page.get_by_text("Finding topics was cancelled")).to_be_visible()
    assert Project(project.folder).state.edits == project.state.edits
    expect(cards(page)).to_have_count(4)


def test_a_visitor_sees_only_their_own_projects_and_the_owner_all(server, new_page, planted_csv):
    maker, stranger, owner = new_page(), new_page(), new_page()
    maker.goto(server.root)
    upload(
        maker,
        {"name": "private notes.csv", "mimeType": "text/csv", "buffer": planted_csv.read_bytes()},
    )
    expect(maker.get_by_role("button", name="Find topics").first).to_be_enabled()
    owner.goto(server.address)
    settle(owner)
    for page, count in ((maker, 1), (owner, 1), (stranger, 0)):
        page.goto(server.root)
        settle(page)
        expect(page.get_by_text("private notes")).to_have_count(count)
    stranger.goto(f"{server.root}/topics?project={'0' * 32}&token={'0' * 32}")
    expect(stranger.get_by_text("This project does not exist")).to_be_visible()


def test_a_saved_project_is_opened_renamed_duplicated_and_deleted(dashboard, project, tmp_path):
    edit(project, Rename(1, "Fares"))
    write_archive(project, tmp_path / "sent.topiclab")
    page = dashboard()
    upload(page, tmp_path / "sent.topiclab")
    expect(cards(page).first).to_contain_text("Fares")
    folder = library.folder_of(page.url.split("project=")[1][:32])
    press(page, "planted")
    page.get_by_label("Project name").fill("Received")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Received")).to_be_visible()
    press(page, "Duplicate")
    expect(page.get_by_role("button", name="Received (copy)")).to_be_visible()
    copy = library.folder_of(page.url.split("project=")[1][:32])
    settle(page)
    if not page.get_by_label("Project name").is_visible():
        press(page, "Received (copy)")
    press(page, "Delete")
    press(page, "Delete for good")
    expect(page.get_by_text("Find the themes in your texts")).to_be_visible()
    assert not copy.exists()
    page.get_by_role("button", name="Open", exact=True).click()
    expect(cards(page).first).to_contain_text("Fares")
    assert Project(folder).state.name == "Received"


MARKUP = "$5 $10 *b* <b>x</b> [l](http://a.test) ![i](//a.test) :smile: :red[r] www.a.test a->b"


def test_users_text_is_shown_as_typed(dashboard, project):
    edit(project, Rename(1, MARKUP))
    edit(project, Note(1, MARKUP))
    page = dashboard("topics", project)
    press(page, "History")
    history = page.get_by_role("listitem").filter(has_text="Named topic 1")
    assert history.inner_text().replace("\u2060", "") == f"Named topic 1 “{MARKUP}”."
    expect(history.locator("a, b, em, img, .katex")).to_have_count(0)
    expect(cards(page).first.locator(".name")).to_have_text(MARKUP)


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_the_window_without_a_fault(dashboard, project, screen):
    edit(project, Rename(1, MARKUP))
    page = dashboard(screen, project, color_scheme="dark")
    expect(page.get_by_test_id("stException")).to_have_count(0)
    expect(page.locator("h1")).to_have_text(screen.title())
    expect(page.locator("a[href*='a.test']")).to_have_count(0)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
