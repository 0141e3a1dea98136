"""Present: download everything, and pick, order and show the slides."""

from topiclab.projects.tasks.scores import topic_scores
from topiclab.projects.tasks.stability import resamples
from topiclab.ui.jobs import awaited
from topiclab.ui.present.board import show_board
from topiclab.ui.present.downloads import show_downloads
from topiclab.ui.present.methods import show_methods
from topiclab.ui.present.options import show_options
from topiclab.ui.session import trained_project

project = trained_project()

show_downloads(project)
show_options(project)
show_board(project)
show_methods(project)
awaited(project, topic_scores, label="Scoring the topics", behind=True)
awaited(project, resamples, label="Checking each topic on resamples", behind=True)
