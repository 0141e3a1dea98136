from dataclasses import replace

import pytest

from topiclab import api
from topiclab.analysis.choice import Suggestion
from topiclab.analysis.sweep import Sweep, Trial
from topiclab.analysis.validation import Score
from topiclab.models.registry import METHODS
from topiclab.projects.evidence import gather
from topiclab.reports import narration
from topiclab.reports.methods import methods
from topiclab.reports.references import Citations


@pytest.fixture(scope="module")
def evidence(fitted):
    return gather(fitted)


def parts(evidence):
    return {paragraph.heading: paragraph.text for paragraph in methods(evidence).paragraphs}


def search(topics):
    trials = tuple(Trial(count, {}, (), None) for count in (2, 4, 6))
    return Suggestion(topics, topics, topics, "It was best.", Sweep("lda", trials, "a sample", 1))


def test_tells_the_corpus_the_model_and_its_priors(evidence):
    told = parts(evidence)
    assert "302 documents from planted.csv" in told["Corpus"]
    assert "(no text: 1; no words left after cleaning: 1). That left 300." in told["Corpus"]
    assert "4 topics, and the random seed was 0" in told["Model"]
    assert f"beta = {evidence.result.model.facts['beta']:.4g}" in told["Model"]
    assert evidence.stability.summary in told["Stability"]


def test_claims_nothing_that_was_not_done(evidence):
    bare = replace(evidence, stability=None, scores=None, groups=None, timeline=None)
    told = parts(bare)
    assert told["Number of topics"] == (
        "The number of topics, 4, was set by hand. No search for a suggested number was run."
    )
    assert "not measured" in told["Stability"]
    assert told["Validation"] == "No intrusion test was taken on these topics."
    assert not {"Comparisons", "Maps"} & set(told)
    assert set(methods(bare).references) == set(METHODS["lda"].citation.splitlines())


@pytest.mark.parametrize(
    ("chosen_by", "suggested", "said", "title"),
    [
        ("suggestion", 4, "was suggested by a search", "A search suggests that number"),
        ("suggestion", 6, "was suggested by an earlier search", "an earlier search"),
        ("user", 6, "was set by hand", "set by hand"),
        ("guess", 6, "was a first guess", "a first guess"),
    ],
)
def test_a_search_is_credited_only_with_what_it_decided(
    evidence, chosen_by, suggested, said, title
):
    searched = replace(evidence, chosen_by=chosen_by, search=search(suggested))
    told = parts(searched)["Number of topics"]
    assert said in told and "2, 4 and 6 topics" in told and f"It suggested {suggested}." in told
    assert title in narration.choice_title(searched)


def test_validation_is_reported_with_its_reference(evidence):
    score = Score("word", 10, 9, 2, 0.2, 0.0001)
    told = methods(replace(evidence, validation=[score])).plain_text()
    assert score.sentence in told and "(Chang et al., 2009)" in told and "tea leaves" in told


def test_lists_edits_and_the_versions_of_the_fit(project):
    study = api.Study(project)
    study.rename(1, "Delays")
    study.split(2)
    project.update(versions={"numpy": "0.9", "topiclab": "0.1"})
    told = methods(gather(project)).plain_text()
    assert "- Named topic 1 “Delays”.\n- Split topic 2" in told
    assert "The model had 4 topics" in told
    assert "fitted with TopicLab 0.1 and numpy 0.9." in told


@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_every_methods_references_can_be_cited(method):
    for reference in method.citation.splitlines():
        author, year = Citations().cite(reference).strip("()").rsplit(", ", 1)
        assert reference.startswith(author.split(" & ")[0].removesuffix(" et al."))
        assert f"({year})" in reference
