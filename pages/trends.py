"""Trends: who talks about what, and when."""

from topiclab.ui.session import trained_project
from topiclab.ui.tabs import show_tabs
from topiclab.ui.trends.groups import show_groups
from topiclab.ui.trends.time import show_time

project = trained_project()
sections = {"By group": show_groups, "Over time": show_time}
columns = project.fitted_corpus().columns
if columns.date and not columns.group:
    sections = dict(reversed(sections.items()))

show_tabs(sections, "trends-view", project)
