"""The colours, the typeface and the templates that every export shares."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from topiclab.reports.lettering import embedded, one_line, right_to_left

PRIMARY = "#2F5FD0"
TEXT = "#1B2333"
MUTED = "#5B6478"
PANEL = "#F2F5FB"
RULE = "#D9DFEB"
# Every copy of PowerPoint, Word and LibreOffice has it, or a face with the same widths.
FONT = "Arial"


def rendered(template: str, **values: object) -> str:
    """A file of `templates/` filled in, with every value escaped."""
    return _templates().get_template(template).render(**values)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("topiclab.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        PRIMARY=PRIMARY, TEXT=TEXT, MUTED=MUTED, PANEL=PANEL, RULE=RULE, FONT=FONT
    )
    environment.filters.update(embedded=embedded, one_line=one_line)
    environment.filters["direction"] = lambda text: "rtl" if right_to_left(text) else "ltr"
    environment.filters["kind"] = lambda section: type(section).__name__.lower()
    return environment
