"""The charts on how far the topics can be trusted."""

from topiclab.analysis.intrusion import Kind
from topiclab.analysis.validation import current_answers
from topiclab.core.errors import TopicLabError
from topiclab.figures.chart import Bars, Intervals
from topiclab.figures.trust import intrusion_intervals, recovery_bars, stability_bars
from topiclab.projects.catalogue import chart
from topiclab.projects.project import Project
from topiclab.projects.simulation import recovered_topics
from topiclab.projects.tasks.stability import stability
from topiclab.projects.validation import saved_answers


@chart
def topic_stability(project: Project) -> Bars:
    counted = project.run(stability(project))
    if not counted.resamples:
        raise TopicLabError(counted.summary)
    return stability_bars(project.result(), counted)


@chart
def intrusion_results(project: Project, kind: Kind) -> Intervals:
    result = project.result()
    answers = current_answers(result, saved_answers(project), kind)
    if not answers:
        raise TopicLabError("Nobody has tested these topics yet: take the test under Models.")
    return intrusion_intervals(result, answers)


@chart
def topic_recovery(project: Project) -> Bars:
    return recovery_bars(recovered_topics(project))
