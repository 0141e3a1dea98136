"""Words: frequencies, phrases, one word in context, and similarity."""

from topiclab.ui.session import trained_project
from topiclab.ui.tabs import show_tabs
from topiclab.ui.words.one_word import ONE_WORD, VIEW_KEY, follow_click, show_one_word
from topiclab.ui.words.rankings import show_pairs, show_terms
from topiclab.ui.words.similarity import show_similarity

project = trained_project()
sections = {
    "Top terms": show_terms,
    "Word pairs": show_pairs,
    ONE_WORD: show_one_word,
    "Similarity (WordNet)": show_similarity,
}

follow_click()
show_tabs(sections, VIEW_KEY, project)
