"""Tagged bibliographic records: RIS, and the plain text of Web of Science and PubMed."""

import re
from dataclasses import replace
from typing import Any, ClassVar

import rispy

from topiclab.core.errors import TopicLabError
from topiclab.core.settings.reading import FileSettings
from topiclab.reading.decoding import Encoded
from topiclab.reading.parts import Table
from topiclab.reading.tables.records import table_of

# Exporters disagree on which of two tags to use.
_SAME_FIELD = {
    "primary_title": "title",
    "notes_abstract": "abstract",
    "publication_year": "year",
    "first_authors": "authors",
}


class _Ris(rispy.RisParser):
    DEFAULT_LIST_TAGS: ClassVar[list[str]] = [*rispy.LIST_TYPE_TAGS, "AB", "N2", "AD"]


class _PubMed(rispy.RisParser):
    START_TAG = "PMID"
    DEFAULT_MAPPING: ClassVar[dict[str, str]] = {
        "PMID": "PMID",
        "TI": "title",
        "AB": "abstract",
        "AU": "authors",
        "JT": "journal",
        "DP": "date",
        "LA": "language",
        "MH": "index terms",
        "OT": "keywords",
    }
    DEFAULT_LIST_TAGS: ClassVar[list[str]] = ["AU", "MH", "OT"]
    DEFAULT_DELIMITER_MAPPING: ClassVar[dict[str, str]] = {}

    def parse_line(self, line: str) -> tuple[str | None, str]:
        return (line[:4].strip() or None if line.strip() else self.END_TAG), line[6:].strip()


_PARSERS = {
    r"^TY  - ": (_Ris, "\nER  - "),
    r"\AFN .*\nVR ": (rispy.WokParser, "\nER"),
    r"^PMID- ": (_PubMed, "\n"),
}


def holds_citations(text: str) -> bool:
    return _parser(text) is not None


def read_citations(file: Encoded) -> Table:
    text = file.text()
    if (found := _parser(text)) is None:
        raise TopicLabError("It holds no RIS records: export it again as RIS or CSV.")
    parser, last_end = found
    # Without an end tag, the last record of a file that was cut short would be dropped.
    records = rispy.loads(text + last_end, implementation=parser, skip_unknown_tags=True)
    table = table_of(map(_fields, records))
    return replace(table, notices=file.notices, used=FileSettings(encoding=file.encoding))


def _parser(text: str) -> tuple[type[rispy.RisParser], str] | None:
    found = (_PARSERS[start] for start in _PARSERS if re.search(start, text[:1000], re.MULTILINE))
    return next(found, None)


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in record.items():
        name = _SAME_FIELD.get(key, key).replace("_", " ")
        in_lines = name == "abstract" and isinstance(value, list)
        fields.setdefault(name, " ".join(value).strip() if in_lines else value)
    return fields
