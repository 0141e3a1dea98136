from dataclasses import replace

from topiclab.core.settings.text import RowFilter, TextSettings
from topiclab.projects.project import Project
from topiclab.projects.tasks.training import preparation


def settings_of(project):
    return Project(project.folder).state.text


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))


def opened(app, **state):
    for key, value in state.items():
        app.session_state[key.replace("_", "-")] = value
    return app


def test_one_click_ignores_a_common_term_and_one_brings_it_back(project, page_test):
    prepared = project.prepared()
    term = prepared.matrix.vocabulary[prepared.matrix.idf.argmin()]
    app = page_test("data", project)
    assert labelled(app.metric, "Documents used").value == "300 of 302"

    page_test.settle(app.pills(key="common-terms").set_value(term).run())
    assert settings_of(project).ignored_words == (term,)
    changed = Project(project.folder)
    assert term not in changed.stored(preparation(changed)).matrix.vocabulary

    page_test.settle(app.pills(key="ignored-terms").set_value(term).run())
    assert settings_of(project).ignored_words == ()


def test_options_are_saved_and_can_be_reset(project, page_test):
    app = page_test("data", project)

    def edit(tab, kind, label, value):
        opened(app, cleaning_options=True, cleaning_tabs=tab).run()
        labelled(getattr(app, kind), label).set_value(value)
        page_test.settle(opened(app, cleaning_options=True, cleaning_tabs=tab).run())

    edit("Words to leave out", "text_area", "Words to ignore", "tea,  green   tea\ntea، tea")
    edit("Things to remove", "checkbox", "Numbers", False)
    edit("Word forms", "radio", "Count the forms", "stems")
    edit("Phrases", "number_input", "Fewest uses", 7)
    edit("Rare and common terms", "number_input", "In at most this %", 35.0)
    edit("Long and repeated texts", "selectbox", "Split documents", 0)
    assert settings_of(project) == TextSettings(
        language="en",
        ignored_words=("tea", "green tea"),
        remove_numbers=False,
        word_forms="stems",
        phrase_min_count=7,
        max_document_share=0.35,
        passage_words=0,
    )
    labelled(app.button, "Back to the defaults").click().run()
    assert settings_of(project) == TextSettings(language="en")


def test_a_filter_narrows_the_rows(project, page_test):
    app = opened(page_test("data", project), cleaning_rows=True).run()
    labelled(app.button, "Add a filter").click()
    opened(app, cleaning_rows=True).run()
    labelled(app.multiselect, "Any of").set_value(["north"])
    page_test.settle(opened(app, cleaning_rows=True).run())
    assert settings_of(project).filters == (RowFilter("region", "is", ("north",)),)
    north = (project.corpus().table["region"][:300] == "north").sum()
    assert labelled(app.metric, "Documents used").value == f"{north} of 302"


def test_settings_that_leave_no_words_say_what_to_change(project, page_test):
    project.update(text=replace(project.state.text, min_documents=10_000))
    assert any("lower the minimum" in box.value for box in page_test("data", project).warning)


def test_every_part_of_the_check_up_draws(project, page_test):
    app = page_test("data", project)
    opened(app, checkup_tabs="Words kept and dropped").run()
    table = next(frame.value for frame in app.dataframe if "Outcome" in frame.value)
    assert table.set_index("Outcome")["Words"]["Stop words"] == 4
    opened(app, checkup_tabs="Lengths").run()
    assert any("A typical document has" in text.value for text in app.markdown)
    opened(app, checkup_tabs="One text, before and after").run()
    labelled(app.number_input, "Document").set_value(302)
    opened(app, checkup_tabs="One text, before and after").run()
    assert "Nothing: no words left after cleaning." in [text.value for text in app.caption]
