"""Models: how many topics, which method, and how far to trust the result."""

from topiclab.projects.simulation import known_truth
from topiclab.ui.models.choice import show_choice
from topiclab.ui.models.compare import show_comparison
from topiclab.ui.models.intrusion import show_intrusion
from topiclab.ui.models.recovery import show_recovery
from topiclab.ui.models.scores import show_scores
from topiclab.ui.models.settings import show_settings
from topiclab.ui.models.stability import show_stability
from topiclab.ui.session import trained_project
from topiclab.ui.tabs import show_tabs

project = trained_project()

sections = {"True topics": show_recovery} if known_truth(project) else {}
sections |= {
    "How many topics?": show_choice,
    "Stability": show_stability,
    "Scores": show_scores,
    "Compare methods": show_comparison,
    "Test with people": show_intrusion,
    "Settings": show_settings,
}
show_tabs(sections, "models", project)
