"""Start Streamlit on the dashboard."""

from pathlib import Path

from streamlit.web import cli

from topiclab import launcher
from topiclab.projects.jobs import JOBS


def serve(project: Path | None, port: int | None, open_browser: bool) -> None:
    port = launcher.choose_port(port)
    launcher.announce(launcher.address(port, project), port, open_browser)
    JOBS.warm()
    script = launcher.dashboard_folder() / "app.py"
    options = [
        f"--server.port={port}",
        "--server.headless=true",
        "--logger.hideWelcomeMessage=true",
    ]
    # Streamlit's command line, unlike `st.App.run`, reads the config.toml beside the script.
    cli.main(["run", str(script), *options], standalone_mode=False)
