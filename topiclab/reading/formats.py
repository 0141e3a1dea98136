"""Which kind of file a name stands for, and what to do with those that cannot be read."""

from pathlib import PurePosixPath

from topiclab.core.errors import TopicLabError

ZIP_START = b"PK\x03\x04"
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"

_KINDS = {
    "delimited": ".csv .tsv .tab .psv",
    "workbook": ".xlsx .xlsm .xlsb .xls .ods",
    "json": ".json .jsonl .ndjson",
    "parquet": ".parquet .pq",
    "citations": ".ris .nbib .ciw",
    "pdf": ".pdf",
    "word": ".docx",
    "html": ".html .htm .xhtml",
    "markdown": ".md .markdown",
    "text": ".txt .text",
    "archive": ".zip",
}
SUFFIXES = {suffix: kind for kind, suffixes in _KINDS.items() for suffix in suffixes.split()}

_ADVICE = {
    ".doc": "This is an old Word file: open it in Word and save it as .docx.",
    ".rtf .odt .pages .wpd": "This word processor's format is not read: save it as .docx.",
    ".ppt .pptx .odp .key .epub": "Slides and e-books are not read: save it as PDF.",
    ".numbers .sav .dta .rds .rdata .sas7bdat .xml": "This format is not read: export it as CSV.",
    ".bib .enl .enw": "This bibliography format is not read: export it as RIS or CSV.",
    ".gz .tgz .tar .7z .rar .bz2 .xz": "Only ZIP archives are opened: unpack it and add its files.",
    ".png .jpg .jpeg .tif .tiff .gif": "This is a picture: save it as PDF and turn on OCR.",
    ".topiclab": "This is a TopicLab project: open it as a project instead.",
}


def suffix_of(name: str) -> str:
    """In lower case. A numeric ending, as in "speech.2021", is no suffix."""
    suffix = PurePosixPath(name.rstrip(". ")).suffix.lower()
    return suffix if any(map(str.isalpha, suffix)) and " " not in suffix else ""


def kind_by_name(name: str) -> str:
    """A file without a suffix is taken for plain text."""
    suffix = suffix_of(name) or ".txt"
    if suffix in SUFFIXES:
        return SUFFIXES[suffix]
    for suffixes, advice in _ADVICE.items():
        if suffix in suffixes.split():
            raise TopicLabError(advice)
    raise TopicLabError(f"{suffix} files are not read: save it as CSV, Excel, PDF, DOCX or TXT.")


def kind_by_content(kind: str, content: bytes) -> str:
    """Put right the kinds that exports and renaming commonly get wrong."""
    office = content.startswith((ZIP_START, OLD_OFFICE_START))
    if content.startswith(b"%PDF-"):
        return "pdf"
    if kind == "delimited" and office:
        return "workbook"
    if kind == "workbook" and not office and b"<" not in content[:8]:
        return "delimited"
    return kind
