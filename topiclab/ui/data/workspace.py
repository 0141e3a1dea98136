"""The Data screen of an open project."""

from topiclab.projects.project import Project
from topiclab.ui.data.checkup import show_checkup
from topiclab.ui.data.cleaning import show_cleaning
from topiclab.ui.data.columns import show_columns
from topiclab.ui.data.files import show_files
from topiclab.ui.data.start import show_add_files, show_find_topics
from topiclab.ui.jobs import busy
from topiclab.ui.models.settings import show_model_settings
from topiclab.ui.slots import slot


def show_workspace(project: Project) -> None:
    if not project.state.corpus:
        if not busy(project):
            show_add_files(project)
        return
    for show in (
        show_find_topics,
        show_columns,
        show_files,
        show_add_files,
        show_cleaning,
        show_model_settings,
        show_checkup,
    ):
        with slot():
            show(project)
