"""How much is read. Sizes are checked before any content is."""

from zipfile import ZipFile

from topiclab.core.errors import TopicLabError

GB = 2**30
FILE_BYTES = 2 * GB
TOTAL_BYTES = 4 * GB
FILES = 100_000
NESTING = 3
COLUMNS = 20_000
# Real text packs to a fifth or a tenth. Small archives may pack as tightly as they like.
PACKING = 200
FREELY_PACKED_BYTES = GB // 10


def check_file(size: int) -> None:
    if size > FILE_BYTES:
        raise TopicLabError(
            f"It is larger than the limit of {FILE_BYTES // GB} GB for one file: "
            "split it, or remove the columns that you do not need."
        )


def check_total(files: int, size: int) -> None:
    if files > FILES:
        raise TopicLabError(
            f"There are more files than the limit of {FILES:,}: "
            "use fewer, or put the texts in one table."
        )
    if size > TOTAL_BYTES:
        raise TopicLabError(
            f"Unpacked, the files are larger than the limit of {TOTAL_BYTES // GB} GB in all: "
            "use fewer of them."
        )


def check_archive(archive: ZipFile, packed: int) -> None:
    """Refuse a ZIP, or an office file built on one, by the sizes that it declares."""
    members = archive.infolist()
    size = sum(member.file_size for member in members)
    check_total(len(members), size)
    if size > max(FREELY_PACKED_BYTES, PACKING * packed):
        raise TopicLabError(
            f"It unpacks to more than the limit of {PACKING} times its size: "
            "unpack it yourself and add the files that you need."
        )


def check_nesting(depth: int) -> None:
    if depth > NESTING:
        raise TopicLabError(
            f"It is past the limit of {NESTING} archives inside each other: "
            "unpack it and add its files."
        )


def check_columns(count: int) -> None:
    if count > COLUMNS:
        raise TopicLabError(
            f"It has more columns than the limit of {COLUMNS:,}: "
            "save it as a table with one row for each document."
        )
