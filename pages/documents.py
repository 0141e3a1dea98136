"""Documents: search and read them, see how they mix topics, and try new text."""

from topiclab.ui.documents.heat_map import show_heat_map
from topiclab.ui.documents.new_text import show_new_text
from topiclab.ui.documents.search import show_search
from topiclab.ui.session import trained_project
from topiclab.ui.tabs import show_tabs

sections = {"Search and read": show_search, "Heat map": show_heat_map, "New text": show_new_text}
show_tabs(sections, "documents-view", trained_project())
