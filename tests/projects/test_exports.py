import zipfile

import pptx
import pytest

from topiclab import api
from topiclab.analysis.quotes import quotes
from topiclab.core.errors import Cancelled, TopicLabError
from topiclab.projects.exports import export
from topiclab.projects.tasks.choice import suggestion


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def content(path):
    if not zipfile.is_zipfile(path):
        return path.read_text("utf-8")
    with zipfile.ZipFile(path) as file:
        return "".join(file.read(name).decode(errors="ignore") for name in file.namelist())


@pytest.mark.parametrize("suffix", [".pptx", ".html", ".docx", ".xlsx", ".CSV"])
def test_every_format_follows_edits_and_starts_no_search(project, out, suffix):
    study = api.Study(project)
    gone = study.result.topic(4).label
    study.rename(1, "Späte Flüge")
    study.merge(2, 4)
    assert export(project, out / f"a{suffix}") == ()
    [path] = out.iterdir()
    assert "Späte Flüge" in content(path) and gone not in content(path)
    assert project.stored(suggestion(project)) is None


@pytest.mark.parametrize("suffix", [".pptx", ".docx"])
def test_quotes_can_be_left_out_of_notes_too(fitted, result, out, suffix):
    export(fitted, out / f"a{suffix}", texts=False)
    assert result.topic(1).name in content(out / f"a{suffix}")
    assert result.quoted(quotes(result, 1)[0])[:40] not in content(out / f"a{suffix}")


@pytest.mark.parametrize(("model", "topics"), [("lsa", 2), ("lda", 1)])
def test_a_bare_project_has_a_deck_and_a_report(planted, out, model, topics):
    (out / "bare.csv").write_text("\n".join(["text", *planted.texts[:12]]), "utf-8")
    study = api.fit(out / "bare.csv", out / "bare", language="en", model=model, topics=topics)
    assert study.export(out / "a.pptx") == study.export(out / "a.html") == ()
    titles = [slide.shapes.title.text for slide in pptx.Presentation(out / "a.pptx").slides]
    assert [title[:2] for title in titles[3 : 3 + topics]] == ["1.", "2."][:topics]
    assert titles[-2].startswith(f"Why {topics} topic")
    assert "<iframe" not in content(out / "a.html").split("</main>")[0]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.pdf", {}, "end its name in .pptx"),
        ("missing/a.csv", {}, "Could not save a.csv"),
        ("a.xlsx", {"texts": False}, "always holds your texts"),
        ("a.docx", {"template": "own.pptx"}, "template is for slides"),
        ("a.pptx", {"template": "missing.pptx"}, "template could not be opened"),
    ],
)
def test_a_refusal_leaves_no_file(fitted, out, name, options, message):
    with pytest.raises(TopicLabError, match=message):
        export(fitted, out / name, **options)
    assert list(out.iterdir()) == []


def test_a_cancelled_export_leaves_the_old_file_and_nothing_else(fitted, out):
    def cancel(fraction, message):
        raise Cancelled

    (out / "a.xlsx").write_text("old")
    with pytest.raises(Cancelled):
        export(fitted, out / "a.xlsx", cancel)
    assert [path.read_text() for path in out.iterdir()] == ["old"]
