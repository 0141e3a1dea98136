from dataclasses import replace

import numpy as np
import pytest

from topiclab import api
from topiclab.analysis.findings import caveats, findings, mix_warning
from topiclab.analysis.mix import mix_change
from topiclab.analysis.timeline import build_timeline
from topiclab.analysis.trend_tables import share_table
from topiclab.figures.timelines import topic_lines
from topiclab.projects.comparisons import timeline
from topiclab.reading.example import write_example


def years(values):
    return np.asarray(values).astype(str).astype("datetime64[s]")


def test_the_planted_topic_rises(fitted, result, planted):
    rising = (planted.document_topic[:, 1] @ result.document_topic[:300]).argmax()
    periods = timeline(fitted)
    first = findings(result, periods)[0]
    assert first.headline == f"“{result.topics[rising].name}” rose"
    assert periods.sums.counts.sum() == 300


def test_shuffled_dates_give_findings_or_warnings_at_most_5_percent_of_the_time(fitted, result):
    rng = np.random.default_rng(0)
    shuffled = [build_timeline(result, rng.permutation(fitted.dates())) for _ in range(200)]
    assert np.mean([bool(findings(result, one)) for one in shuffled]) <= 0.05
    assert np.mean([bool(mix_warning(one)) for one in shuffled]) <= 0.05


def test_a_gap_is_no_zero_and_a_thin_period_is_hollow(result):
    periods = build_timeline(result, years(np.repeat([2020, 2021, 2023], [5, 150, 147])), "year")
    chart = topic_lines(result, periods, [2])
    assert np.isnan(chart.lines[0].y).tolist() == [False, False, True, False]
    assert chart.lines[0].y[1] == pytest.approx(result.document_topic[5:155, 1].mean())
    assert chart.lines[0].hollow.tolist() == [True, False, False, False]
    assert chart.volume.y.tolist() == [5, 150, 0, 145]
    assert "2022" not in share_table(result, periods)["period"].tolist()
    assert caveats(result, periods)[-1].endswith(": 2020.")


def test_a_trend_that_only_the_mix_of_groups_makes_says_so(result):
    rng = np.random.default_rng(0)
    newcomer = result.main_topic == 1
    when = np.where(newcomer, rng.integers(2022, 2024, 302), rng.integers(2018, 2024, 302))
    table = result.corpus.table.assign(region=np.where(newcomer, "new", "old"))
    mixed = replace(result, corpus=replace(result.corpus, table=table))
    periods = build_timeline(mixed, years(when), "year")
    later = newcomer[:300][when[:300] >= 2022].mean()
    assert f"new (region) makes up 0% of the documents before 2022 and {later:.0%}" in (
        mix_warning(periods)
    )
    first = findings(mixed, periods)[0]
    assert first.number == 1
    assert first.sentence.endswith("mostly because the mix of region changed.")
    assert first.by_mix
    old = periods.only("old")
    assert findings(mixed, old) == []
    assert old.sums.counts.sum() == (~newcomer[:300]).sum()


def test_a_passing_change_of_mix_is_located_and_a_slight_one_is_let_be():
    counts = np.array([[50, 25, 25]] * 3 + [[90, 5, 5]] * 2 + [[50, 25, 25]] * 3)
    change = mix_change(counts)
    assert (change.first, change.last, change.inside, change.outside) == (3, 4, 0.9, 0.5)
    assert mix_change(np.array([[50_000, 50_000], [55_000, 45_000]])) is None


def test_one_airline_is_nearly_absent_before_22_february(real_data, tmp_path):
    tweets = real_data / "corpora/airline_tweets.csv"
    periods = timeline(api.fit(tweets, tmp_path / "p", group="airline", topics=10).project)
    assert periods.periods.unit.name == "day"
    assert "American (airline) makes up 0.1% of the documents before 22 Feb" in mix_warning(periods)


def test_the_example_counts_speeches_not_paragraphs(tmp_path):
    project = api.fit(write_example(tmp_path), tmp_path / "p", topics=6).project
    periods = timeline(project)
    assert (periods.related_by, periods.periods.unit.name) == ("speech", "5 years")
    assert periods.split.groups.labels == ("Democratic", "Republican")
    assert len(findings(project.result(), periods)) == 3
