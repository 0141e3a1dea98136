import numpy as np

from topiclab import api
from topiclab.analysis.findings import findings
from topiclab.projects.comparisons import comparison, timeline
from topiclab.projects.evidence import gather
from topiclab.projects.slides import outline
from topiclab.projects.story import AddedChart, Story
from topiclab.reports import narration


def test_titles_state_the_projects_numbers(fitted, result):
    evidence = gather(fitted)
    first, second = result.topics[:2]
    assert narration.summary(evidence).title == f"“{first.name}” is the largest of 4 topics"
    assert narration.sizes_title(evidence) == (
        f"2 of the 4 topics make up {first.share + second.share:.0%} of the text"
    )
    assert narration.topic_title(evidence, second) == (
        f"2. {second.name}: {second.share:.0%} of the text"
    )
    mostly = np.mean(result.document_topic[:-2].max(axis=1) > 0.5)
    assert narration.map_title(evidence).startswith(f"{mostly:.0%} of the documents")


def test_the_summary_has_the_clearest_findings(fitted, result):
    points = narration.summary(gather(fitted)).points
    for compared in (comparison(fitted), timeline(fitted)):
        assert findings(result, compared)[0].sentence in points


def test_a_topics_name_is_not_taken_for_a_finding(project):
    for number in (1, 2, 3, 4):
        api.Study(project).rename(number, f"because the mix t-SNE {number}")
    evidence = gather(project)
    assert narration.comparison_title(evidence, evidence.timeline).endswith(" over time")
    story = Story(hidden=("map",), charts=(AddedChart("topic_by_group", {"number": 1}),))
    assert "Maps" not in [
        part.heading for part in outline(project, evidence, story)[0].methods.paragraphs
    ]


def test_signed_weights_count_documents(signed):
    evidence = gather(signed)
    topic = evidence.result.topics[0]
    title = narration.topic_title(evidence, topic)
    assert title.endswith(f": {topic.documents / 300:.0%} of the documents")
    assert any("signed weights" in line for line in narration.closing(evidence).caveats)
