"""Word clouds on screen: one topic's, or all side by side."""

import io
import zipfile
from functools import partial
from math import ceil

import streamlit as st

from topiclab.core.result import Result
from topiclab.figures.clouds import cloud_png, cloud_svg, topic_cloud
from topiclab.projects.project import Project
from topiclab.ui.charts import is_dark, offer_download, show_heading
from topiclab.ui.literal import literal

_PAGE = 24
_PRINT_SCALE = 3


def _how_to_read(result: Result) -> str:
    negative = " Grey words with a minus sign weigh against it." * result.signed
    return f"The larger a word, the more it weighs in the topic.{negative}"


def _draw(result: Result, number: int) -> None:
    cloud = topic_cloud(result, number, dark=is_dark())
    words = ", ".join(result.topic(number).words)
    if cloud.words:
        st.image(cloud_svg(cloud), width="stretch", alt=f"Word cloud of topic {number}: {words}")
    if cloud.missing:
        st.caption("No font on this computer can draw these words, so they are listed instead.")
        st.dataframe({"Word": cloud.missing}, hide_index=True, height=180)


def _file(result: Result, number: int, kind: str) -> bytes:
    cloud = topic_cloud(result, number)
    return cloud_png(cloud, _PRINT_SCALE) if kind == "png" else cloud_svg(cloud).encode()


def _all_files(result: Result, kind: str) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for topic in result.topics:
            archive.writestr(f"topic-{topic.number}.{kind}", _file(result, topic.number, kind))
    return output.getvalue()


def show_cloud(project: Project, number: int) -> None:
    result = project.result()
    with st.container(gap="xsmall"):
        show_heading("Word cloud", _how_to_read(result))
        _draw(result, number)
        with st.container(horizontal=True, horizontal_alignment="right"):
            for kind in ("png", "svg"):
                build = partial(_file, result, number, kind)
                offer_download(kind.upper(), build, f"topic {number}", kind, f"cloud-{number}")


def show_all_clouds(project: Project) -> None:
    result = project.result()
    show_heading("Every topic as a word cloud", _how_to_read(result))
    with st.container(horizontal=True, vertical_alignment="center"):
        pages = ceil(len(result.topics) / _PAGE)
        page = st.pagination(pages, key=f"clouds-of-{pages}") if pages > 1 else 1
        st.space("stretch")
        for kind in ("png", "svg"):
            build = partial(_all_files, result, kind)
            offer_download(f"All as {kind.upper()}", build, f"clouds {kind}", "zip", f"all-{kind}")
    grid = st.grid(3, min_column_width=260)
    for topic in result.topics[(page - 1) * _PAGE : page * _PAGE]:
        with grid.container(border=True, gap="xsmall", height="stretch"):
            st.markdown(f"**{literal(topic.label)}**")
            _draw(result, topic.number)
