import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist

from topiclab.analysis.ldavis import check_topic_map, map_topics
from topiclab.core.errors import TopicLabError
from topiclab.figures.ldavis import ldavis_data, ldavis_html
from topiclab.projects.tasks.maps import topic_map


def test_the_data_equal_pyldavis_own(fitted, result):
    import pyLDAvis

    ours = ldavis_data(result, fitted.run(topic_map(fitted)))
    kept = result.lengths > 0
    theirs = pyLDAvis.prepare(
        result.topic_term,
        result.document_topic[kept].astype(float),
        result.lengths[kept],
        result.vocabulary,
        np.ones(len(result.vocabulary)),
        sort_topics=False,
        n_jobs=1,
    )
    circles = pd.DataFrame(ours["mdsDat"])
    assert circles["Freq"].to_numpy() == pytest.approx(theirs.topic_coordinates["Freq"], abs=1e-3)
    expected = pdist(np.real(theirs.topic_coordinates[["x", "y"]].to_numpy()))
    assert pdist(circles[["x", "y"]]) == pytest.approx(expected, abs=1e-4)
    bars = pd.DataFrame(ours["tinfo"]).set_index(["Category", "Term"]).sort_index()
    their_bars = theirs.topic_info.set_index(["Category", "Term"]).sort_index()
    assert bars.index.equals(their_bars.index)
    # It rounds down the totals of its first view.
    bars.loc["Default", ["Freq", "Total"]] = np.floor(bars.loc["Default", ["Freq", "Total"]]).values
    np.testing.assert_allclose(bars, their_bars[bars.columns], atol=0.011)
    uses = pd.DataFrame(ours["token.table"]).set_index(["Term", "Topic"]).sort_index()
    their_uses = theirs.token_table.set_index(["Term", "Topic"]).sort_index()
    assert uses.index.equals(their_uses.index)
    # It rounds each topic's uses of a term to a whole number before dividing.
    totals = bars["Total"].groupby("Term").max()[uses.index.get_level_values("Term")].to_numpy()
    assert (abs(uses["Freq"] - their_uses["Freq"]) * totals).max() <= 0.6


def test_no_relevant_term_is_missed_at_any_position_of_the_slider():
    rng = np.random.default_rng(0)
    weights, words = rng.dirichlet(np.full(3000, 0.3), 5), rng.uniform(100, 900, 5)
    found = map_topics(weights, words)
    overall = np.log(words @ weights / words.sum())
    for topic, row in enumerate(np.log(weights)):
        leaders = [np.argsort(overall * (1 - step / 100) - row)[:30] for step in range(101)]
        assert found.terms[found.relevant[found.topics == topic]].tolist() == sorted(
            set(np.ravel(leaders))
        )


def test_identical_unused_and_sparse_topics_give_strict_json(result):
    weights = result.topic_term[[0] * 17 + [1, 2, 3]].copy()
    weights[:, :5] = 0
    many = replace(result, topics=result.topics * 5)
    found = map_topics(weights, np.r_[np.full(19, 100.0), 0])
    assert found.positions.dtype == np.float64
    assert np.ptp(found.positions[:17], axis=0) == pytest.approx([0, 0], abs=1e-6)
    assert (
        len(json.loads(json.dumps(ldavis_data(many, found), allow_nan=False))["mdsDat"]["x"]) == 20
    )


def test_a_name_cannot_end_the_pages_script(fitted, result):
    named = replace(result, topics=tuple(replace(t, name="</script><!--$x") for t in result.topics))
    mapped = fitted.run(topic_map(fitted))
    assert ldavis_html(named, mapped).count("</script>") == 3


def test_one_topic_and_signed_weights_say_why_there_is_no_map(result):
    with pytest.raises(TopicLabError, match="two or more"):
        check_topic_map(replace(result, topics=result.topics[:1]))
    with pytest.raises(TopicLabError, match="negative"):
        check_topic_map(replace(result, model=replace(result.model, signed=True)))
