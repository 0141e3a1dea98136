import os
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, settings

from topiclab import api
from topiclab.launcher import dashboard_folder
from topiclab.models.simulate import Simulation, simulate
from topiclab.projects import library
from topiclab.projects.jobs import JOBS
from topiclab.projects.project import Project

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOPICLAB_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("TOPICLAB_CLUSTER", raising=False)
        yield
    JOBS.close()


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("TOPICLAB_DATA"):
        pytest.skip("TOPICLAB_DATA does not name a folder of real files")
    return Path(os.environ["TOPICLAB_DATA"])


@pytest.fixture(scope="session")
def planted():
    return simulate(Simulation(topics=4, vocabulary=200, documents=300, length=40, seed=1))


@pytest.fixture(scope="session")
def planted_csv(planted, tmp_path_factory):
    """300 planted documents, then an empty one and one of stop words.

    The north leans to the first planted topic, and the second rises over the year.
    """
    rng = np.random.default_rng(0)
    shares = planted.document_topic
    north = rng.random(len(shares)) < 0.25 + 0.7 * shares[:, 0]
    days = (np.clip(rng.random(len(shares)) * 0.7 + 0.3 * shares[:, 1], 0, 1) * 364).astype(int)
    table = pd.DataFrame(
        {
            "id": [f"{row:03}" for row in range(len(shares) + 2)],
            "text": [*planted.texts, "", "and the of it"],
            "region": [*np.where(north, "north", "south"), "north", "south"],
            "date": [*(np.datetime64("2024-01-01") + days).astype(str), "", ""],
        }
    )
    path = tmp_path_factory.mktemp("planted") / "planted.csv"
    table.to_csv(path, index=False)
    return path


@pytest.fixture(scope="session")
def fitted(planted_csv, tmp_path_factory):
    """A project that tests share, and so must not change."""
    out = tmp_path_factory.mktemp("fitted") / "planted"
    options = {"text": "text", "date": "date", "group": "region", "language": "en", "topics": 4}
    return api.fit(planted_csv, out, **options).project


@pytest.fixture(scope="session")
def result(fitted):
    return fitted.result()


@pytest.fixture
def project(fitted, tmp_path):
    """A copy of the fitted project, free to change."""
    shutil.copytree(fitted.folder, tmp_path / "planted")
    yield Project(tmp_path / "planted")
    JOBS.stop_all((tmp_path / "planted").resolve())


@pytest.fixture
def page_test(monkeypatch):
    """`page_test(screen, project)` runs a screen without a browser. `settle(app)` awaits jobs."""
    from streamlit.runtime.pages_manager import PagesManager
    from streamlit.testing.v1 import AppTest

    # AppTest forgets between runs that app.py has a menu, and would run each page without it.
    monkeypatch.setattr(PagesManager, "is_pages_directory_enabled", False)

    def settle(app):
        def shows_progress():
            return app.get("progress") or any("progress_activity" in c.value for c in app.caption)

        while not app.exception and (JOBS.active() or shows_progress()):
            for job in JOBS.active():
                assert job.ended.wait(300)
            app.run()
        assert not app.exception, app.exception[0].stack_trace
        return app

    def run(screen, project=None, wait=True, **query):
        app = AppTest.from_file(str(dashboard_folder() / "app.py"), default_timeout=120)
        if project is not None:
            app.query_params["project"] = library.link(project.folder)
        app.query_params.update(query)
        app.switch_page(f"pages/{screen}.py").run()
        return settle(app) if wait else app

    run.settle = settle
    return run
