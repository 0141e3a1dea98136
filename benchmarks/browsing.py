"""Driving the dashboard in a real browser, for the benchmarks and the browser tests."""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Self

import psutil
from playwright.sync_api import Page

_IDLE = """() => {
    const app = document.querySelector('[data-testid="stApp"]');
    return app?.getAttribute('data-test-script-state') === 'notRunning'
        && app.querySelector('[data-testid="stMain"] h1, [data-testid="stAlert"]')
        && !app.querySelector('[data-stale="true"], [data-testid="stSkeleton"]');
}"""


def find_chromium() -> str | None:
    names = (
        os.environ.get("TOPICLAB_BROWSER", ""),
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


def settle(page: Page, jobs: bool = True) -> None:
    """Wait until the screen is drawn and, with `jobs`, shows no progress bar."""
    quiet = "!document.querySelector('[data-testid=\"stProgress\"]')" if jobs else "true"
    for _ in range(2):
        page.wait_for_timeout(200)
        page.wait_for_function(f"() => ({_IDLE})() && {quiet}")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    """`topiclab` in a process of its own. `address` is the one that it printed."""

    def __init__(
        self,
        *arguments: str,
        port: int = 0,
        command: Sequence[str] = (sys.executable, "-m", "topiclab"),
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.port = port or free_port()
        self.root = f"http://127.0.0.1:{self.port}"
        self.process = subprocess.Popen(
            [*command, *arguments, "--port", str(self.port), "--no-browser"],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, **(environment or {})},
        )
        assert self.process.stdout
        printed = (re.search(r"http://\S+", line) for line in self.process.stdout)
        self.address = next(filter(None, printed)).group()

    def family(self) -> list[psutil.Process]:
        """The server's workers, and theirs."""
        return psutil.Process(self.process.pid).children(recursive=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(psutil.Error), self.process:
            self.process.kill()
