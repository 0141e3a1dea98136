from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from topiclab import api
from topiclab.analysis.comparison import REST, compare_groups, documents_behind
from topiclab.analysis.findings import caveats, findings, method_sentences, nothing_found
from topiclab.analysis.sources import document_sources, guess_related_column
from topiclab.analysis.trend_tables import difference_table, share_table
from topiclab.core.settings.text import TextSettings
from topiclab.projects.comparisons import comparison


def with_columns(result, **columns):
    cells = {name: np.asarray(values).astype(str) for name, values in columns.items()}
    return replace(result, corpus=replace(result.corpus, table=result.corpus.table.assign(**cells)))


@pytest.fixture(scope="module")
def northern(result, planted):
    """The place of the topic that the north leans to."""
    return int((planted.document_topic[:, 0] @ result.document_topic[:300]).argmax())


def test_shares_can_be_recomputed_from_the_exported_rows(fitted, result):
    rows = pd.read_csv(fitted.folder / "documents.csv").query("excluded.isna()")
    table = share_table(result, compare_groups(result, "region"))
    for row in table.itertuples():
        own = rows.loc[rows["region"] == row.group, f"topic_{row.topic}"]
        assert (row.documents, row.share) == (len(own), pytest.approx(own.mean(), abs=1e-4))
        assert row.low < row.share < row.high


def test_the_planted_difference_is_the_first_finding(result, northern):
    compared = compare_groups(result, "region")
    north, south = compared.shares.value[:, northern]
    assert findings(result, compared)[0].sentence == (
        f"“{result.topics[northern].name}” is less common where region is south ({south:.0%}) "
        f"than where it is north ({north:.0%})."
    )
    assert "Bonferroni correction for 4 comparisons" in method_sentences(result, compared)[2]


def test_p_values_agree_with_the_intervals(result):
    table = difference_table(result, compare_groups(result, "region"))
    assert table["clear"].tolist() == (table["p_corrected"] < 0.05).tolist()
    assert 0 < table["clear"].sum() < len(table)
    assert table["difference"].tolist() == pytest.approx(
        table["first_share"] - table["second_share"]
    )


def test_shuffled_groups_give_findings_at_most_5_percent_of_the_time(result):
    rng = np.random.default_rng(0)
    labels = np.repeat(["tiny", "small", "large"], [8, 44, 250])
    shuffled = (with_columns(result, lot=rng.permutation(labels)) for _ in range(300))
    assert np.mean([bool(findings(one, compare_groups(one, "lot"))) for one in shuffled]) <= 0.05


def test_a_numeric_column_compares_its_top_third_with_its_bottom_third(result):
    noisy = result.document_topic[:, 2] + np.random.default_rng(0).normal(0, 0.2, 302)
    aged = with_columns(result, age=np.append(noisy[:300].argsort().argsort() // 5 + 20, [0, 0]))
    first = findings(aged, compare_groups(aged, "age"))[0]
    assert first.number == 3
    assert "more common where age is 60 to 79" in first.sentence
    assert "than where it is 20 to 39" in first.sentence
    assert len(compare_groups(aged, "age", REST).contrasts) == 6


def test_any_group_can_be_the_baseline(result):
    arms = with_columns(result, arm=np.resize(["control", "a", "b"], 302))
    compared = compare_groups(arms, "arm", against="control")
    assert [(pair.first.name, pair.second.name) for pair in compared.contrasts] == [
        ("a", "control"),
        ("b", "control"),
    ]
    shares = compared.shares.value
    assert compared.differences.value == pytest.approx(shares[:2] - shares[2])
    assert nothing_found(compared).startswith("No topic differs by arm")


def test_small_groups_and_blanks_are_named(result):
    sparse = with_columns(result, kind=np.repeat(["rare", "", "usual"], [5, 3, 294]))
    small, blank = caveats(sparse, compare_groups(sparse, "kind"))
    assert small.startswith("Small groups") and small.endswith(": rare.")
    assert blank == "Left out: 3 documents with no value for kind."


def test_the_documents_behind_a_number_average_to_it(result):
    compared = compare_groups(result, "region")
    rows = documents_behind(result, compared, 2, compared.contrasts[0].first)
    shares = result.document_topic[rows, 1]
    assert set(result.corpus.table["region"].iloc[rows]) == {"south"}
    assert shares.mean() == pytest.approx(compared.shares.value[1, 1])
    assert (np.diff(shares) <= 0).all()


def test_signed_weights_count_main_topics(planted_csv, tmp_path):
    project = api.fit(planted_csv, tmp_path / "lsa", group="region", model="lsa", topics=4).project
    result, compared = project.result(), comparison(project)
    led = pd.crosstab(
        result.corpus.table["region"][:300], result.main_topic[:300], normalize="index"
    )
    assert compared.shares.value[:, led.columns - 1] == pytest.approx(led.to_numpy())
    assert "signed weights" in caveats(result, compared)[-1]
    south = compared.contrasts[0].first
    assert set(result.main_topic[documents_behind(result, compared, 1, south)]) == {1}


@pytest.mark.parametrize("keep_repeats", [False, True])
def test_copies_are_one_source_but_short_answers_are_not(planted, tmp_path, keep_repeats):
    viral, short = planted.texts[0], planted.words[0]
    texts = [*planted.texts[:60], *(f"@user{n} {viral}" for n in range(200)), short, short]
    table = pd.DataFrame({"text": texts, "side": ["a", "b"] * 30 + ["a"] * 202})
    cleaning = TextSettings(language="en", keep_repeats=keep_repeats, max_document_share=1.0)
    result = api.fit(table, tmp_path / "p", topics=4, cleaning=cleaning).project.result()
    assert document_sources(result).tolist() == [*range(60), *[0] * 200, 260, 261]
    assert findings(result, compare_groups(result, "side")) == []


def test_the_passages_of_a_file_count_as_that_one_file(planted, tmp_path):
    leading = planted.document_topic.argmax(axis=1)
    texts = [" ".join(np.array(planted.texts)[leading == topic]) for topic in range(4)]
    table = pd.DataFrame({"text": texts, "side": list("aabb")})
    cleaning = TextSettings(language="en", passage_words=50)
    result = api.fit(table, tmp_path / "p", topics=4, cleaning=cleaning).project.result()
    compared = compare_groups(result, "side")
    assert len(result.prepared.passages) > 100
    assert compared.sums.counts.tolist() == [2, 2]
    assert findings(result, compared) == []


def test_rows_cut_from_one_whole_are_noticed_and_widen_the_intervals(result):
    speech = np.arange(302) // 10
    order = np.argsort(result.document_topic[:, 0])
    sorted_rows = replace(result, document_topic=result.document_topic[order])
    speeches = with_columns(sorted_rows, speech=speech, region=speech % 2, date=1990 + speech // 3)
    assert guess_related_column(speeches.corpus) == "speech"
    assert guess_related_column(result.corpus) == ""
    assert guess_related_column(with_columns(result, speech=speech).corpus) == ""
    apart, tied = (
        compare_groups(speeches, "region", related_by=by).shares for by in ("", "speech")
    )
    assert (tied.high - tied.low)[:, 0].min() > 2.5 * (apart.high - apart.low)[:, 0].max()
    assert compare_groups(speeches, "speech", related_by="speech").related_by == ""


def test_the_anxiety_treatment_changes_what_people_write(real_data, tmp_path):
    project = api.fit(real_data / "corpora/gadarian.csv", tmp_path / "p", topics=4).project
    compared = comparison(project, "treatment")
    assert compared.grouping.labels == ("0", "1")
    assert "where treatment is 1" in findings(project.result(), compared)[0].sentence
