"""What the dashboard feels like in Chromium: first paint, Find topics, and a tour of clicks.

    python -m benchmarks.clicks FILE.csv|PROJECT [--shots DIR] [--dark]

A click lasts until the page stops changing or, if it starts a job, until its progress shows; a
click for a slide lasts until the slide shows. Beside it is the server's CPU time, which includes
following any job and drawing the next slides. The tour edits a copy of the project.
"""

import argparse
import math
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.browsing import Server, find_chromium, settle
from benchmarks.tour import Tour

_WATCH = """() => {
    window.watch?.disconnect();
    window.slides?.disconnect();
    window.times = {};
    const begin = () => { window.times.start ??= performance.now(); };
    for (const kind of ['pointerup', 'keydown'])
        addEventListener(kind, begin, {once: true, capture: true});
    window.watch = new MutationObserver((changes) => {
        if (!window.times.over) window.times.end = performance.now();
        const drawn = changes.some((change) => change.oldValue === 'running');
        window.times.over ||= !!document.querySelector('[data-testid="stProgress"]')
            || (drawn && document.body.textContent.includes('progress_activity'));
    });
    window.watch.observe(document.querySelector('[data-testid="stApp"]'), {
        subtree: true,
        childList: true,
        attributeFilter: ['data-test-script-state'],
        attributeOldValue: true,
    });
    const sheet = window.topiclabBoard?.sheet;
    if (!sheet?.isConnected) return;
    window.slides = new MutationObserver(() => {
        if (window.times.over || !sheet.querySelector('.slide')) return;
        Object.assign(window.times, {end: performance.now(), over: true});
    });
    window.slides.observe(sheet, {childList: true});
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


def cpu_seconds(server: Server) -> float:
    """Of the server alone, without its workers. Other programs' load hardly changes it."""
    return float(sum(psutil.Process(server.process.pid).cpu_times()[:2]))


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
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--no-tour", action="store_true")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--patience", type=int, default=90, help="seconds to wait for a step")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        opening: tuple[str, ...] = ()
        if args.source.is_dir():
            opening = ("open", str(shutil.copytree(args.source, Path(home, "copy"))))
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 1400 if args.shots else 900})
        page.emulate_media(color_scheme="dark" if args.dark else "light")
        page.set_default_timeout(args.patience * 1000)
        start = time.perf_counter()
        with Server(*opening, port=args.port, environment={"TOPICLAB_HOME": home}) as server:
            page.goto(server.address)
            page.wait_for_function("document.querySelector('h1')")
            print(f"Start to first paint: {time.perf_counter() - start:.1f} s")
            # About as long as it takes to choose a file.
            page.wait_for_timeout(4000)
            if not opening:
                find_topics(page, args.source)
            wait_for_background(page)
            taken = []
            for name, act in () if args.no_tour else Tour(page).steps():
                before = cpu_seconds(server)
                taken.append(timed_click(page, act))
                wait_for_background(page)
                cpu = cpu_seconds(server) - before
                print(f"{len(taken):3} {taken[-1]:6.2f} s, CPU {cpu:5.2f}  {name}", flush=True)
                if args.shots:
                    page.screenshot(path=args.shots / f"{len(taken):03}.png")
    if taken:
        # A click that changed nothing has no time.
        timed = [seconds for seconds in taken if not math.isnan(seconds)]
        median = statistics.median(timed)
        print(f"{len(timed)} clicks: median {median:.2f}, worst {max(timed):.2f} s")


if __name__ == "__main__":
    main()
