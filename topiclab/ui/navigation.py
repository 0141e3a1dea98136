"""The screens."""

import streamlit as st

from topiclab.launcher import dashboard_folder

SCREENS = {
    "data": (":material/upload_file:", "Add your texts and check how they are read and cleaned."),
    "topics": (":material/segment:", "Read, name and correct the topics."),
    "maps": (":material/bubble_chart:", "See topics and documents as maps and word clouds."),
    "documents": (":material/description:", "Search and read the documents, or try new text."),
    "trends": (":material/trending_up:", "Who talks about what, and when."),
    "models": (":material/tune:", "How many topics, which method, and how far to trust them."),
    "words": (":material/match_case:", "Frequencies, phrases, words in context and similarity."),
    "present": (":material/co_present:", "Slides, reports, spreadsheets and the project file."),
}


def page(name: str) -> st.Page:
    icon, summary = SCREENS[name]
    path = dashboard_folder() / "pages" / f"{name}.py"
    return st.Page(path, title=name.title(), icon=icon, help=summary, default=name == "data")


def send_to_data(why: str, icon: str | None = None) -> None:
    """For a screen that has nothing to show yet."""
    st.info(why, icon=icon)
    st.page_link(page("data"), label="Go to Data", icon=":material/arrow_forward:")


def navigate() -> st.Page:
    """Draw the menu, and return the screen that the address asks for."""
    assets = dashboard_folder() / "assets"
    icon, logo = ((assets / name).read_text("utf-8") for name in ("icon.svg", "logo.svg"))
    # First: without an icon of our own, the browser fetches the screen's from the internet.
    st.set_page_config(page_title="TopicLab", page_icon=icon, layout="wide")
    st.logo(logo, size="large")
    return st.navigation([page(name) for name in SCREENS], position="top")
