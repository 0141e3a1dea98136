"""A typed value as the text that its owner would see."""

import json
from datetime import datetime, time


def cell_text(value: object) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case bool():
            return "TRUE" if value else "FALSE"
        case float() if value != value:
            return ""
        case float():
            # Fifteen digits are what a spreadsheet shows; more would be rounding noise.
            return str(int(value)) if value.is_integer() and abs(value) < 1e19 else f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case bytes():
            return value.decode(errors="replace")
        case list() | tuple():
            return "; ".join(map(cell_text, value))
        case dict():
            return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)
