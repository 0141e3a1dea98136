"""Whatever the columns hold, the charts draw or there is a plain refusal."""

import json
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from topiclab.analysis.comparison import compare_groups
from topiclab.analysis.findings import caveats, findings, nothing_found
from topiclab.analysis.timeline import build_timeline
from topiclab.core.errors import TopicLabError
from topiclab.figures import groups, timelines
from topiclab.figures.chart_table import table
from topiclab.figures.interactive import plotly_spec

CELLS = st.one_of(
    st.sampled_from(
        ["", " ", "NA", "1", "1.0", "-0", "1e99", "1,5", "the other groups", "a b", "b"]
    ),
    st.text("01.,-+e ", max_size=6),
    st.floats().map(str),
)
DATES = st.one_of(st.just("NaT"), st.datetimes().filter(lambda d: 1000 < d.year < 2200).map(str))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=40)
@given(
    st.lists(CELLS, min_size=1, max_size=50), st.lists(DATES, min_size=1, max_size=8), st.booleans()
)
def test_any_column_and_dates_give_charts_or_a_refusal(result, cells, dates, related):
    rows = result.corpus.table.assign(region=np.resize(cells, 302), id=np.arange(302).astype(str))
    odd = replace(result, corpus=replace(result.corpus, table=rows))
    moments, by = np.resize(np.array(dates, "datetime64[us]"), 302), "region" * related
    charts, comparisons = [], []
    with suppress(TopicLabError):
        comparisons.append(compare_groups(odd, "region", related_by=by))
        charts.append(groups.topic_intervals(odd, comparisons[0], 1))
    with suppress(TopicLabError):
        periods = build_timeline(odd, moments.astype("datetime64[s]"), related_by=by)
        comparisons.append(periods)
        assert periods.sums.counts.sum() + periods.blank + periods.periods.strays == 300
        charts.append(timelines.topic_lines(odd, periods, [1, 2]))
        if split := periods.split:
            comparisons.append(periods.only(split.groups.labels[0]))
            charts += (
                timelines.group_lines(odd, periods, split, 1),
                timelines.mix_bars(periods, split),
            )
    for compared in comparisons:
        sentences = [found.sentence for found in findings(odd, compared)] or [
            nothing_found(compared)
        ]
        assert "nan%" not in " ".join(sentences + caveats(odd, compared))
        charts.append(groups.share_heat_map(odd, compared))
        charts += [groups.contrast_intervals(odd, compared, 0)] if compared.contrasts else []
    for chart in charts:
        assert len(table(chart)) and json.dumps(plotly_spec(chart, False, True))
