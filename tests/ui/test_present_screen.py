from topiclab.projects.story import load_story
from topiclab.ui.present import downloads


def labels(app):
    return [button.proto.label for button in app.get("download_button")]


def test_offers_every_download_and_builds_none(page_test, project):
    app = page_test("present", project)
    formats = ["PowerPoint", "HTML report", "Word report", "Excel", "CSV"]
    assert labels(app) == [*formats, "Project file", "Recipe", "List of topics"]
    assert list(project.area("exports").iterdir()) == []


def test_leaving_quotes_out_is_kept_in_the_project(page_test, project):
    page_test("present", project).toggle[0].set_value(False).run()
    assert (load_story(project).quotes, load_story(project).documents) == (False, True)
    assert page_test("present", project).toggle[0].value is False


def test_a_large_workbook_is_prepared_first(page_test, project, monkeypatch):
    monkeypatch.setattr(downloads, "_QUICK_CELLS", 10)
    app = page_test("present", project)
    assert "Excel" not in labels(app)
    next(button for button in app.button if button.label == "Prepare Excel").click().run()
    assert "Excel" in labels(page_test.settle(app).run())
    assert [path.suffix for path in project.area("exports").iterdir()] == [".xlsx"]
