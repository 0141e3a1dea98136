"""The edit log in plain words."""

from collections.abc import Sequence

from topiclab.core.edits import (
    Edit,
    Fit,
    Merge,
    Note,
    Pin,
    Rename,
    Restore,
    SetAside,
    Split,
    Unmerge,
    Unpin,
    last_fit,
)
from topiclab.core.prose import counted, joined, quoted


def describe_edits(edits: Sequence[Edit]) -> list[str]:
    return [_describe(edit, edits[:place]) for place, edit in enumerate(edits)]


def _describe(edit: Edit, earlier: Sequence[Edit]) -> str:
    match edit:
        case Fit():
            return _describe_fit(edit, last_fit(earlier))
        case Split(topic, added):
            return f"Split topic {topic}, which added topic {added}."
        case Rename(topic, ""):
            return f"Gave topic {topic} its automatic name again."
        case Rename(topic, name):
            return f"Named topic {topic} “{name}”."
        case Note(topic):
            return f"Changed the note on topic {topic}."
        case Pin(topic):
            return f"Pinned a quote to topic {topic}."
        case Unpin(topic):
            return f"Unpinned a quote from topic {topic}."
        case Merge(topics):
            merged = joined([str(topic) for topic in sorted(topics)])
            return f"Merged topics {merged} into topic {min(topics)}."
        case Unmerge(topic):
            return f"Separated topic {topic} into the topics it was merged from."
        case SetAside(topic):
            return f"Set topic {topic} aside."
        case Restore(topic):
            return f"Brought topic {topic} back."


def _describe_fit(fit: Fit, previous: Fit | None) -> str:
    count = counted(fit.settings.topics, "topic") if fit.settings.topics else "topics"
    model = f"{count} ({fit.settings.method}, seed {fit.settings.seed})"
    if previous is None:
        return f"Fitted {model}."
    ignored = [word for word in fit.text.ignored_words if word not in previous.text.ignored_words]
    if ignored:
        return f"Ignored {quoted(ignored, len(ignored))} and refitted {model}."
    changed = "" if fit.prepared == previous.prepared else " after a change of data or cleaning"
    return f"Refitted {model}{changed}."
