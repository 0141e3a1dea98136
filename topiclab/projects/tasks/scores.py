"""The stored scores of the current topics."""

from topiclab.analysis.coherence import top_term_ids
from topiclab.analysis.embedding import VectorCoherence, vector_coherence
from topiclab.analysis.perplexity import Perplexity, held_out_perplexity
from topiclab.analysis.scores import TopicScores, score_result
from topiclab.core.ids import digest
from topiclab.core.progress import Progress
from topiclab.models.registry import model_id
from topiclab.projects.project import Project
from topiclab.projects.task import Task
from topiclab.projects.tasks.embedding import word_vectors
from topiclab.projects.tasks.semantic import fitting_texts

# Raise it when a score or flag changes, so that stored ones are worked out again.
_RULES_VERSION = 2


def topic_scores(project: Project) -> Task[TopicScores]:
    """Coherences, exclusivity and flags: one pass over the texts, and no training."""
    result = project.result()
    key = digest(_RULES_VERSION, result.weights_id)
    return Task("topic-scores", key, TopicScores, lambda _: score_result(result))


def model_perplexity(project: Project) -> Task[Perplexity]:
    """The score of the fit's settings, from a second fit. Merges and splits do not change it."""
    prepared, settings = project.prepared(), project.fit.settings

    def compute(progress: Progress) -> Perplexity:
        texts = fitting_texts(project, project.fitted_corpus(), prepared, settings, progress)
        return held_out_perplexity(prepared.matrix, settings, texts, progress)

    return Task("perplexity", model_id(prepared.matrix, settings), Perplexity, compute)


def stored_vector_coherence(project: Project) -> VectorCoherence | None:
    """TC-W2V of the current topics, once the word vectors have been learnt."""
    if (vectors := project.stored(word_vectors(project))) is None:
        return None
    return vector_coherence(vectors, top_term_ids(project.result().topic_term))
