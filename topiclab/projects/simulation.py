"""A project on a simulated corpus, which keeps the true topics beside its texts."""

import pandas as pd

from topiclab.analysis.recovery import Recovered, Truth, recover, truth_of
from topiclab.core.errors import TopicLabError
from topiclab.models.simulate import Planted
from topiclab.projects.project import Project
from topiclab.projects.uploads import add_upload
from topiclab.reports.csv_file import csv_bytes

_FILE = "simulated.csv"
_RECORD = "truth"


def add_simulated(project: Project, planted: Planted) -> None:
    table = csv_bytes(pd.DataFrame({"text": planted.texts}))
    add_upload(project, lambda folder: (folder / _FILE).write_bytes(table))
    project.save(_RECORD, truth_of(planted))


def known_truth(project: Project) -> Truth | None:
    """None unless the current model was fitted to the simulated texts."""
    simulated = any(file.name == _FILE for file in project.fitted_corpus().files)
    return project.load(_RECORD, Truth) if simulated else None


def recovered_topics(project: Project) -> list[Recovered]:
    if (truth := known_truth(project)) is None:
        raise TopicLabError("Only a simulated corpus has true topics: draw one under Data.")
    return recover(truth, project.result())
