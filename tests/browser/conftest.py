import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browsing import Server, find_chromium, settle
from topiclab.projects import library

expect.set_options(timeout=120_000)


@pytest.fixture(scope="session")
def browser():
    if (chromium := find_chromium()) is None:
        reason = "no Chromium or Chrome on PATH or in TOPICLAB_BROWSER"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Makes pages at 1,280 px, each a new visitor. A request to another machine fails the test."""
    contexts, outside = [], []

    def guard(route):
        if urlsplit(route.request.url).hostname in (None, "127.0.0.1", "localhost"):
            route.continue_()
        else:
            outside.append(route.request.url)
            route.abort()

    def make(**options):
        context = browser.new_context(viewport={"width": 1280, "height": 900}, **options)
        context.set_default_timeout(120_000)
        context.route(lambda url: url.startswith("http") and "//127.0.0.1" not in url, guard)
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert outside == []


@pytest.fixture
def dashboard(server, new_page):
    """`dashboard(screen, project)` gives a Playwright page on that screen, fully drawn."""

    def visit(screen="", project=None, jobs=True, **options):
        page = new_page(**options)
        query = "" if project is None else f"?project={library.link(project.folder)}"
        page.goto(f"{server.root}/{'' if screen == 'data' else screen}{query}")
        settle(page, jobs)
        return page

    return visit


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
