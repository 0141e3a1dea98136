"""Maps: the topics, their words and the documents, each as a picture."""

from topiclab.projects.tasks.maps import document_positions
from topiclab.ui.clouds import show_all_clouds
from topiclab.ui.jobs import prefetch
from topiclab.ui.maps.documents import show_document_map, show_two_topics
from topiclab.ui.maps.topics import show_topic_map
from topiclab.ui.session import trained_project
from topiclab.ui.tabs import show_tabs

project = trained_project()
first, last = {"Topic map (pyLDAvis)": show_topic_map}, {"Two topics (LSA maps)": show_two_topics}
if project.result().signed:
    first, last = last, first
middle = {"Document map (t-SNE)": show_document_map, "Word clouds": show_all_clouds}

show_tabs({**first, **middle, **last}, "maps-view", project)
prefetch(project, document_positions)
