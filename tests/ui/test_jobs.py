from topiclab.projects.project import Project
from topiclab.ui import jobs


def test_trying_a_reading_again_keeps_its_passwords(tmp_path, monkeypatch):
    sent = []
    monkeypatch.setattr(jobs.st, "session_state", {})
    monkeypatch.setattr(jobs.JOBS, "submit", lambda *order: sent.append(dict(order[-1])))
    project = Project.create(tmp_path / "p", "Locked files")
    jobs.read(project, {"a.pdf": "secret"})
    jobs.request(project, project.state.pending)
    assert sent == [{"a.pdf": "secret"}] * 2
