"""The charts of scores and of methods side by side."""

from topiclab.analysis.measures import COHERENCES, measure_named
from topiclab.analysis.scores import TOPIC_SCORES
from topiclab.analysis.trials import Trial, agreement
from topiclab.core.errors import TopicLabError
from topiclab.figures.chart import Bars, HeatMap
from topiclab.figures.scores import agreement_chart, method_scores_chart, topic_scores_chart
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project
from topiclab.projects.tasks.scores import stored_vector_coherence, topic_scores
from topiclab.projects.tasks.trials import method_trials, rival_signatures


@chart
def scores_by_topic(project: Project, score: str = "npmi") -> Bars:
    measure = measure_named(score, (*TOPIC_SCORES, "tc_w2v"))
    result, scores = project.result(), project.run(topic_scores(project))
    if score in scores.values:
        return topic_scores_chart(result, scores, measure, scores.values[score])
    if (closeness := stored_vector_coherence(project)) is None:
        raise TopicLabError("TC-W2V has not been worked out: ask for it on the Models screen.")
    return topic_scores_chart(result, scores, measure, closeness.topics)


@chart
def scores_by_method(project: Project, score: str = "npmi") -> Bars:
    measure = measure_named(score, COHERENCES)
    return method_scores_chart(_trials(project), measure, project.fit.settings.method)


@chart
def method_agreement(project: Project) -> HeatMap:
    own = project.fit.settings.method
    others = [trial.settings for trial in _trials(project) if trial.settings.method != own]
    if not others:
        raise TopicLabError("To see which topics methods agree on, compare another method too.")
    result = project.result()
    cosines = agreement(result, [project.run(rival_signatures(project, one)) for one in others])
    return agreement_chart(result, [settings.method for settings in others], cosines)


def _trials(project: Project) -> tuple[Trial, ...]:
    compared = project.stored(method_trials(project))
    if compared is None or not compared.trials:
        raise TopicLabError(
            "Methods have not been compared for these settings: press Compare methods on the "
            "Models screen."
        )
    return compared.trials
