import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from topiclab.core.settings.reading import FileSettings, ReadSettings
from topiclab.projects import readings
from topiclab.projects.jobs import JOBS
from topiclab.projects.project import Project
from topiclab.projects.uploads import add_files

TABLE = b"when,why *so*,city\n01/02/2024,the bed was hard,Rome\n03/04/2024,we paid $5,Oslo\n"


@pytest.fixture
def uploaded(tmp_path):
    project = Project.create(tmp_path / "project", "Uploads")

    def upload(files):
        add_files(project, [(name, io.BytesIO(content)) for name, content in files.items()])
        readings.read(project)
        return project

    yield upload
    JOBS.stop_all(project.folder)


def labelled(widgets, start):
    return next(widget for widget in widgets if widget.label.startswith(start))


def shown(app):
    return " ".join(element.value for element in (*app.markdown, *app.caption))


def test_guesses_can_be_changed_and_unclear_dates_are_asked_about(page_test, uploaded):
    project = uploaded({"a.csv": TABLE})
    app = page_test("data", project)
    assert labelled(app.multiselect, "Text").value == ["why *so*"]
    assert app.dataframe[0].value["why *so*"].to_dict() == {2: "the bed was hard", 3: "we paid $5"}
    labelled(app.radio, "Which comes first").set_value(False).run()
    assert "2 Jan 2024 to 4 Mar 2024." in shown(app)
    labelled(app.multiselect, "Text").select("city").run()
    labelled(app.selectbox, "Group").set_value("city").run()
    labelled(app.selectbox, "Date").set_value("").run()
    columns = Project(project.folder).state.columns
    assert (columns.text, columns.date, columns.group) == (("why *so*", "city"), None, "city")


def test_a_correction_reads_the_file_again_and_can_be_taken_back(page_test, uploaded):
    project = uploaded({"a.csv": TABLE})
    app = page_test("data", project)

    def with_corrections_open():
        app.session_state["corrections"] = True
        return app.run()

    labelled(with_corrections_open().selectbox, "Column names").set_value(3)
    page_test.settle(with_corrections_open())
    assert "no rows" in Project(project.folder).corpus().files[0].problem
    labelled(with_corrections_open().button, "Guess again").click()
    page_test.settle(with_corrections_open())
    assert len(Project(project.folder).corpus()) == 2


def test_a_choice_among_the_columns_of_an_earlier_reading_is_not_saved(page_test, uploaded):
    project = uploaded({"a.csv": TABLE})
    app = page_test("data", project)
    readings.read(project, ReadSettings(every_file=FileSettings(header_row=0)))
    labelled(app.multiselect, "Text").select("city").run()
    assert not app.exception
    assert Project(project.folder).state.columns.text == ("column 2",)


def locked_pdf(text, password):
    canvas = Canvas(content := io.BytesIO(), encrypt=password)
    canvas.drawString(72, 500, text)
    canvas.save()
    return content.getvalue()


def unlock(page_test, app, password):
    labelled(app.text_input, "Password").set_value(password)
    page_test.settle(labelled(app.button, "Unlock").click().run())


def test_after_a_reload_no_document_goes_for_want_of_its_password(page_test, uploaded):
    project = uploaded({f"{key}.pdf": locked_pdf(f"Behind {key}.", key) for key in ("one", "two")})
    app = page_test("data", project)
    for password in ("one", "two"):
        unlock(page_test, app, password)

    def stored():
        now = Project(project.folder)
        return list(now.corpus().texts), now.state.read.keep_references

    app = page_test("data", project)
    page_test.settle(labelled(app.toggle, "Keep reference").set_value(True).run())
    for password, named in (("one", r"“one\.pdf”\, “two\.pdf”"), ("two", r"of “two\.pdf”")):
        assert named in app.warning[0].value
        assert stored() == (["Behind one.", "Behind two."], False)
        unlock(page_test, app, password)
    assert stored() == (["Behind one.", "Behind two."], True)
    assert not any(box.label.startswith("Password") for box in app.text_input)


def test_a_password_unlocks_a_pdf_and_is_not_saved(page_test, uploaded):
    project = uploaded({"a.pdf": locked_pdf("The harbour was rebuilt.", "sesame")})
    unlock(page_test, page_test("data", project), "sesame")
    assert page_test("data", project).text[0].value == "The harbour was rebuilt."
    saved = [path.read_bytes() for path in project.folder.rglob("*") if path.is_file()]
    assert not any(b"sesame" in content for content in saved)


def test_an_unreadable_file_is_named_literally_and_can_be_removed(page_test, uploaded):
    project = uploaded({"a.csv": TABLE, "_old_.doc": b"x"})
    app = page_test("data", project)
    assert r"**\_old\_\.doc** · This is an old Word file" in shown(app)
    labelled(app.selectbox, "File to take out").set_value("_old_.doc").run()
    page_test.settle(labelled(app.button, "Remove").click().run())
    assert [report.name for report in Project(project.folder).corpus().files] == ["a.csv"]


def test_a_project_without_its_originals_has_a_preview_but_no_corrections(page_test, project):
    app = page_test("data", project)
    assert len(app.dataframe[0].value) == 50
    assert not any(panel.label.startswith("Does this look wrong") for panel in app.expander)
