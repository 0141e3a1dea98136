"""The errors that users are meant to see."""


class TopicLabError(Exception):
    """A refusal. Its message is one plain sentence: what happened, where, and what to do."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""
