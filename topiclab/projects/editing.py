"""Adding to the edit log, and taking back."""

from dataclasses import replace

from topiclab.core.edits import Edit, Fit, Merge, SetAside, curate, current_model, last_fit
from topiclab.core.errors import TopicLabError
from topiclab.projects.project import Project
from topiclab.projects.state import ProjectState

_CHANGED = (
    "The topics were changed in another tab, so this edit was not made: look at them as they are "
    "now and try again."
)


def edit(project: Project, entry: Edit) -> None:
    """Append an edit made while looking at `project`, unless the topics have since changed."""
    result = project.result()
    numbers = entry.topics if isinstance(entry, Merge) else (getattr(entry, "topic", 0),)
    shown = {topic.number for topic in result.topics}
    known = shown | {topic.number for topic in result.set_aside}
    if unknown := [number for number in numbers if number not in known]:
        raise TopicLabError(f"There is no topic {unknown[0]}: choose one of the listed topics.")
    if isinstance(entry, Merge):
        if result.signed:
            raise TopicLabError(
                "Topics with signed weights cannot be merged: fit fewer topics instead."
            )
        if len(set(numbers) & shown) != len(numbers) or len(numbers) < 2:
            raise TopicLabError("Choose two or more different topics to merge.")
    if isinstance(entry, SetAside) and shown <= {entry.topic}:
        raise TopicLabError("The last topic cannot be set aside: bring another one back first.")
    seen = project.state

    def append(state: ProjectState) -> ProjectState:
        if _layout(state) != _layout(seen):
            raise TopicLabError(_CHANGED)
        return replace(state, edits=(*state.edits, entry), undone=())

    project.change(append)


def _layout(state: ProjectState) -> object:
    """What topic numbers mean: two states with the same layout can take the same edits."""
    curation = curate(state.edits)
    merged = {number: sorted(members) for number, members in curation.merged.items()}
    return current_model(state.edits), merged, curation.aside


def can_undo(project: Project) -> bool:
    return len(project.state.edits) > 1


def undo(project: Project) -> None:
    """Take back the last entry that `project` shows. The first fit stays."""
    *kept, last = project.state.edits
    if kept:
        _rewrite(project, tuple(kept), (*project.state.undone, last))


def redo(project: Project) -> None:
    if undone := project.state.undone:
        _rewrite(project, (*project.state.edits, undone[-1]), undone[:-1])


def _rewrite(project: Project, edits: tuple[Edit, ...], undone: tuple[Edit, ...]) -> None:
    seen = project.state.edits

    def step(state: ProjectState) -> ProjectState:
        if state.edits != seen:
            raise TopicLabError(_CHANGED)
        changed = replace(state, edits=edits, undone=undone)
        fit = last_fit(edits)
        return changed if fit is None or fit == last_fit(seen) else drafted_as(changed, fit)

    project.change(step)


def drafted_as(state: ProjectState, fit: Fit) -> ProjectState:
    """The drafts set to what a fit used, so that the next fit starts from what is on screen."""
    model = replace(fit.settings, topics=None) if fit.chosen_by == "guess" else fit.settings
    return replace(state, text=fit.text, model=model)
