"""The Data screen before there is a project: the drop zone, examples and recent projects."""

from datetime import datetime

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from topiclab.core.errors import TopicLabError
from topiclab.projects import library
from topiclab.projects.state import project_name
from topiclab.ui.literal import literal
from topiclab.ui.messages import refusals
from topiclab.ui.project_menu import confirm_deletion
from topiclab.ui.session import open_project, start_project, start_project_with
from topiclab.ui.tabs import show_tabs
from topiclab.ui.visitor import visitor

FORMATS = "CSV, Excel, PDF, Word, text, RIS, JSON, HTML, or a ZIP of these"
_RECENT = 6


def show_welcome() -> None:
    st.title("Find the themes in your texts", anchor=False)
    st.markdown(
        "Drop in survey answers, articles, reviews or reports. Leave with named topics, real "
        "quotes, trends and a slide deck."
    )
    with st.container(key="drop-zone"), refusals():
        label = f"{FORMATS}; or a saved .topiclab project"
        if files := st.file_uploader(label, accept_multiple_files=True):
            _start_from(files)
    ways = {
        "Try an example": _show_example,
        "Paste text": _show_paste,
        "Simulate a corpus": _show_simulator,
    }
    show_tabs(ways, "way")
    _show_recent()


def _start_from(files: list[UploadedFile]) -> None:
    from topiclab.projects.archive import SUFFIX, read_archive
    from topiclab.projects.uploads import add_files

    first = files[0]
    if not any(file.name.lower().endswith(SUFFIX) for file in files):
        name = project_name([file.name for file in files])
        start_project_with(name, lambda project: add_files(project, [(f.name, f) for f in files]))
    if files[1:]:
        raise TopicLabError("A saved project opens on its own: remove the other files.")
    new_id, folder = library.reserve(visitor().key)
    open_project(new_id, "topics" if read_archive(first, first.name, folder).trained else "data")


def _show_example() -> None:
    st.caption("Paragraphs of US State of the Union addresses, with their year and party.")
    if st.button("Try the example", icon=":material/play_arrow:"):
        from topiclab.reading.example import write_example

        start_project("State of the Union", write_example)


def _show_paste() -> None:
    with st.form("paste", border=False):
        text = st.text_area("One document on each line, or in each paragraph", height=180)
        if st.form_submit_button("Use this text"):
            from topiclab.reading.pasted import write_pasted

            start_project("Pasted text", lambda folder: write_pasted(text, folder))


def _show_simulator() -> None:
    from topiclab.ui.models.simulator import show_simulator

    show_simulator()


def _show_recent() -> None:
    projects = library.listing(visitor().key, visitor().token)
    if not projects:
        return
    st.subheader("Your projects", anchor=False)
    everything = len(projects) > _RECENT and st.toggle(f"Show all {len(projects)}")
    for entry in projects if everything else projects[:_RECENT]:
        with st.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
            st.markdown(f"**{literal(entry.name)}**", width="stretch")
            changed = f"{datetime.fromtimestamp(entry.changed):%d %b %Y, %H:%M}"
            st.caption(literal(entry.problem) or changed, width="content")
            if st.button("Open", key=f"open-{entry.id}", disabled=bool(entry.problem)):
                open_project(entry.id, "topics" if entry.trained else "data")
            if st.button("Delete", key=f"delete-{entry.id}", type="tertiary"):
                confirm_deletion(entry.id, entry.name)
