"""What the dashboard feels like in Chromium: first paint, Find topics, and a tour of clicks.

    python -m benchmarks.clicks FILE.csv|PROJECT [--shots DIR]

A click lasts until the page stops changing or, if it starts a job, until its progress bar shows.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.browsing import Server, find_chromium, settle

Step = tuple[str, Callable[[], object]]

_SCREENS = ("Maps", "Documents", "Trends", "Models", "Words", "Present", "Data", "Topics")
_WATCH = """() => {
    window.watch?.disconnect();
    window.times = {};
    const begin = () => { window.times.start ??= performance.now(); };
    for (const kind of ['pointerup', 'keydown'])
        addEventListener(kind, begin, {once: true, capture: true});
    window.watch = new MutationObserver(() => {
        if (!window.times.job) window.times.end = performance.now();
        window.times.job ||= !!document.querySelector('[data-testid="stProgress"]');
    });
    const changes = {subtree: true, childList: true, attributeFilter: ['data-test-script-state']};
    window.watch.observe(document.querySelector('[data-testid="stApp"]'), changes);
}"""


def timed_click(page: Page, act: Callable[[], object]) -> float:
    page.evaluate(_WATCH)
    act()
    page.wait_for_timeout(300)
    settle(page)
    return float(page.evaluate("(window.times.end - window.times.start) / 1000"))


def wait_for_background(page: Page) -> None:
    page.wait_for_function("!document.body.innerText.includes('progress_activity')", polling=200)
    settle(page)


def tour(page: Page) -> Iterator[Step]:
    def button(name: str) -> Step:
        return name, page.get_by_role("button", name=name).first.click

    for place in (1, 2, 0):
        yield "choose a topic", page.locator("button.topic").nth(place).click
    page.get_by_label("Name of topic").fill("A name of my own")
    yield "rename", partial(page.keyboard.press, "Enter")
    yield from map(button, ("Another", "Pin", "Set aside", "Undo"))
    for screen in _SCREENS:
        yield screen, page.get_by_role("link", name=screen).first.click
        wait_for_background(page)
        views = page.locator("[role=tablist]").first.get_by_role("tab")
        names = views.all_inner_texts()
        for name in [*names[1:], *names[:1]]:
            yield f"{screen}: {name}", page.get_by_role("tab", name=name, exact=True).first.click
        if screen == "Documents":
            page.get_by_role("textbox", name="Words").fill("time")
            yield "search", partial(page.keyboard.press, "Enter")
    for name in ("Keyword counts", "Top documents", "Borderline cases", "Lengths"):
        yield name, page.get_by_role("tab", name=name).click


def find_topics(page: Page, file: Path) -> None:
    start = time.perf_counter()
    page.locator("input[type=file]").set_input_files(file)
    button = page.get_by_role("button", name="Find topics").first
    button.click(trial=True)
    pressed = time.perf_counter()
    print(f"Upload and reading: {pressed - start:.1f} s")
    button.click()
    page.wait_for_function("document.body.innerText.includes('Read and correct')")
    page.locator("button.topic").first.wait_for()
    print(f"Find topics, pressed at once: {time.perf_counter() - pressed:.1f} s")
    wait_for_background(page)
    print(f"Badges and the suggestion: {time.perf_counter() - pressed:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--shots", type=Path, help="a folder for a screenshot after each click")
    parser.add_argument("--no-tour", action="store_true")
    parser.add_argument("--patience", type=int, default=90, help="seconds to wait for a step")
    args = parser.parse_args()
    opening = ("open", str(args.source)) if args.source.is_dir() else ()
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 1400 if args.shots else 900})
        page.set_default_timeout(args.patience * 1000)
        start = time.perf_counter()
        with Server(*opening, environment={"TOPICLAB_HOME": home}) as server:
            page.goto(server.address)
            page.wait_for_function("document.querySelector('h1')")
            print(f"Start to first paint: {time.perf_counter() - start:.1f} s")
            # About as long as it takes to choose a file.
            page.wait_for_timeout(4000)
            if not opening:
                find_topics(page, args.source)
            wait_for_background(page)
            taken = []
            for name, act in () if args.no_tour else tour(page):
                taken.append(timed_click(page, act))
                print(f"{taken[-1]:6.2f} s  {name}", flush=True)
                if args.shots:
                    page.screenshot(path=args.shots / f"{len(taken):02}.png")
    if taken:
        print(
            f"{len(taken)} clicks: median {statistics.median(taken):.2f}, worst {max(taken):.2f} s"
        )


if __name__ == "__main__":
    main()
