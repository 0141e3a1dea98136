import re

import numpy as np

from topiclab.figures.chart import HeatMap
from topiclab.figures.palette import LIGHT
from topiclab.reports.narration import figure
from topiclab.reports.web_slides import web_slides


def test_a_heat_map_is_a_table_in_which_names_stay_text():
    chart = HeatMap(
        title="Topics by group",
        how_to_read="",
        rows=["<b>one</b>", "two"],
        columns=["<i>a.b", "c"],
        values=np.array([[0.0, 1.0], [0.5, np.nan]]),
    )
    [page] = web_slides(figure("Title", chart), "")
    fills = re.findall(r"background: ([^\"]+)", page)
    assert (fills[0], fills[1], fills[3]) == (LIGHT.sequential[0], LIGHT.sequential[-1], "none")
    assert "&lt;b&gt;one" in page
    assert "&lt;i&gt;a.<wbr>b" in page
    assert "<img" not in page
