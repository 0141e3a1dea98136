from dataclasses import replace

import pandas as pd
import pytest

from topiclab import api
from topiclab.projects.evidence import gather
from topiclab.projects.slides import outline
from topiclab.projects.story import Story


@pytest.fixture(scope="session")
def told(fitted):
    """The default outline of the shared project."""
    return outline(fitted, gather(fitted), Story())[0]


@pytest.fixture
def with_columns(result):
    """The shared result with more columns of the user's, each padded with empty cells."""

    def add(columns):
        table = result.corpus.table.copy()
        for name, cells in columns.items():
            table[name] = pd.array([*cells, *[""] * (len(table) - len(cells))], dtype="str")
        return replace(result, corpus=replace(result.corpus, table=table))

    return add


@pytest.fixture(scope="session")
def signed(planted_csv, tmp_path_factory):
    out = tmp_path_factory.mktemp("signed") / "lsa"
    return api.fit(planted_csv, out, text="text", language="en", model="lsa", topics=3).project
