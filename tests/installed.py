"""Check an installed command away from the checkout: `python -m tests.installed PATH`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.browsing import Server, find_chromium
from topiclab.reading.example import write_example


def check(command):
    example = write_example(Path.cwd())
    subprocess.run([command, "fit", example, "--topics", "6", "--out", "fitted"], check=True)
    for name in ("deck.pptx", "report.html", "report.docx"):
        subprocess.run([command, "export", "fitted", "--out", name], check=True)
    home = {"TOPICLAB_HOME": str(Path.cwd() / "home")}
    with (
        Server("open", "fitted", command=[command], environment=home) as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.goto(server.address)
        expect(page.get_by_text("of 10 resamples")).to_have_count(6, timeout=120_000)
    print(f"{command} fits, exports and serves the dashboard")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        check(sys.argv[1])
