"""Where the dashboard is served: its script, its port and its address."""

import socket
import threading
import time
import webbrowser
from pathlib import Path
from urllib.parse import urlencode

from topiclab.core.errors import TopicLabError
from topiclab.projects import library
from topiclab.projects.state import read_state

HOST = "127.0.0.1"
_FIRST_PORT = 8501


def dashboard_folder() -> Path:
    """The folder of app.py: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / "dashboard" if (package / "dashboard" / "app.py").exists() else package.parent


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex((HOST, port)) == 0


def choose_port(wanted: int | None) -> int:
    for port in [wanted] if wanted else range(_FIRST_PORT, _FIRST_PORT + 100):
        if not _answers(port):
            return port
    raise TopicLabError(f"Port {wanted or _FIRST_PORT} is in use: choose another with --port.")


def address(port: int, project: Path | None) -> str:
    """The owner's way in. A `.topiclab` file is first unpacked into their list of projects."""
    query, page = {"token": library.owner_token()}, ""
    if project is not None:
        if project.is_file():
            from topiclab.projects.archive import read_archive

            project_id, folder = library.reserve()
            read_archive(project, project.name, folder)
        else:
            project_id = library.link(project)
        query = {"project": project_id} | query
        page = "topics" if read_state(library.folder_of(project_id)).edits else ""
    return f"http://{HOST}:{port}/{page}?{urlencode(query)}"


def announce(url: str, port: int, open_browser: bool) -> None:
    """Print the address, and open it, as soon as the server answers."""

    def when_ready() -> None:
        while not _answers(port):
            time.sleep(0.03)
        print(f"TopicLab is running at {url}\nPress Ctrl+C to stop it.", flush=True)
        if open_browser:
            webbrowser.open(url)

    threading.Thread(target=when_ready, daemon=True).start()
