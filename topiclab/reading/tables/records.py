"""JSON and JSON Lines: records, however they are wrapped."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress
from topiclab.core.prose import numbered, quoted
from topiclab.core.settings.reading import FileSettings
from topiclab.reading import limits
from topiclab.reading.decoding import Encoded
from topiclab.reading.guesses import names_text
from topiclab.reading.names import column_names
from topiclab.reading.parts import TEXT_COLUMN, Table, text_array
from topiclab.reading.tables.cells import cell_text

_BATCH = 10_000
# Numbers stay as they are written, so that long ids keep their digits.
_decode = json.JSONDecoder(parse_float=str, parse_int=str, strict=False).decode


class _List(NamedTuple):
    """A list inside an object. `place` is the path to what holds it, such as "results."."""

    place: str
    key: str
    items: list[Any]

    @property
    def name(self) -> str:
        return self.place + self.key


def read_json(file: Encoded, progress: Progress) -> Table:
    if _is_json_lines(file):
        table = _read_lines(file, progress)
    else:
        try:
            table = _read_whole(_decode(file.stream().read()))
        except json.JSONDecodeError as error:
            raise TopicLabError(
                f"It is not valid JSON (line {error.lineno}, column {error.colno}): "
                "export it again, or save it as CSV."
            ) from error
    used = FileSettings(encoding=file.encoding)
    return replace(table, notices=(*file.notices, *table.notices), used=used)


def table_of(records: Iterable[object]) -> Table:
    """A row for each record, numbered from 1. Nested fields get names such as `user.name`."""
    records, batches = iter(records), []
    count = 0
    while batch := [_fields(record) for record in islice(records, _BATCH)]:
        keys = dict.fromkeys(key for record in batch for key in record)
        limits.check_columns(len(keys))
        columns = {key: text_array([record.get(key, "") for record in batch]) for key in keys}
        batches.append(pa.table(columns or {TEXT_COLUMN: text_array([""] * len(batch))}))
        count += len(batch)
    if not count:
        raise TopicLabError("It holds no records: export it again with its data.")
    cells = pa.concat_tables(batches, promote_options="default")
    filled = [column.fill_null("") for column in cells.columns]
    return Table(pa.table(filled, column_names(cells.column_names)), np.arange(count) + 1)


def _is_json_lines(file: Encoded) -> bool:
    lines = list(islice(filter(str.strip, file.stream()), 20))
    if len(lines) < 2 or lines[0].strip() in ("[", "{"):
        return False
    whole = [line for line in lines if line[0] in '{["' and _parsed(line) is not None]
    return len(whole) >= len(lines) / 2


def _parsed(line: str) -> object:
    try:
        return _decode(line)
    except json.JSONDecodeError:
        return None


def _read_lines(file: Encoded, progress: Progress) -> Table:
    numbers: list[int] = []
    broken: list[int] = []
    stream = file.stream()

    def records() -> Iterator[object]:
        for number, line in enumerate(stream, 1):
            if number % _BATCH == 0:
                progress(stream.buffer.tell() / len(file.content), "Reading records")
            if line.strip():
                numbers.append(number)
                if (record := _parsed(line)) is None:
                    broken.append(number)
                yield record

    table = table_of(records())
    notices = [f"Lines that are not valid JSON became empty rows ({numbered('line', broken)})."]
    return replace(table, rows=np.array(numbers), notices=tuple(notices if broken else ()))


def _read_whole(data: Any) -> Table:
    if (records := _plain_records(data)) is not None:
        return table_of(records)
    own_text = any(isinstance(data[key], str) and names_text(key, whole=True) for key in data)
    lists = list(_lists(data))
    if main := _main_list(data, lists, own_text):
        return _table_of_list(main, lists)
    if not own_text and len(data) > 1 and all(isinstance(value, str) for value in data.values()):
        return table_of({"key": key, TEXT_COLUMN: value} for key, value in data.items())
    return table_of([data])


def _plain_records(data: Any) -> list[Any] | None:
    """Those of a list, or of an object that is wholly a table by rows, columns or keys."""
    if isinstance(data, list):
        return data
    if not isinstance(data, dict) or not data:
        return [data]
    if isinstance(data.get("columns"), list) and isinstance(data.get("data"), list):
        return [dict(zip(map(str, data["columns"]), row, strict=False)) for row in data["data"]]
    values = list(data.values())
    if all(isinstance(value, dict) for value in values):
        if all(key.isdigit() for value in values for key in value):
            rows = dict.fromkeys(key for value in values for key in value)
            return [{name: column.get(row) for name, column in data.items()} for row in rows]
        if len(values) > 1 and values[0].keys() & values[-1].keys():
            return [{"key": key} | value for key, value in data.items()]
    lists = all(isinstance(value, list) and not _holds_records(value) for value in values)
    if lists and len(set(map(len, values))) == 1:
        return [dict(zip(data, row, strict=True)) for row in zip(*values, strict=True)]
    return None


def _holds_records(values: list[Any]) -> bool:
    return bool(values) and isinstance(values[0], dict)


def _lists(data: dict[str, Any], place: str = "") -> Iterator[_List]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _lists(value, f"{place}{key}.")
        elif isinstance(value, list) and value:
            yield _List(place, key, value)


def _main_list(data: dict[str, Any], lists: list[_List], own_text: bool) -> _List | None:
    """None when the object has no list, or is itself the one record."""
    if isinstance(data.get("data"), list) and _holds_records(data["data"]):
        return _List("", "data", data["data"])
    main = max(lists, key=lambda one: (_holds_records(one.items), len(one.items)), default=None)
    several = main is not None and _holds_records(main.items) and len(main.items) > 1
    return main if several or not own_text else None


def _table_of_list(main: _List, lists: list[_List]) -> Table:
    """Lists of one shape, such as "train" and "test", make one table with their names in `key`."""
    shape = _shape(main.items)
    beside = [one for one in lists if one.place == main.place]
    alike = [one for one in beside if shape and _shape(one.items) == shape]
    if len(alike) > 1:
        table = table_of({"key": one.key} | _fields(item) for one in alike for item in one.items)
    else:
        table = table_of(main.items)
    read = [one.name for one in alike or [main]]
    others = [one.name for one in lists if one.name not in read and _shape(one.items)]
    notice = f"Read the records in {quoted(read)}, and not those in {quoted(others)}."
    return replace(table, notices=(notice,) if others else ())


def _shape(items: list[Any]) -> set[str]:
    """The fields of a list's first record. Bare values have one only if they are prose."""
    first = items[0]
    prose = isinstance(first, str) and len(first.split()) > 2
    return set(_fields(first)) if prose or isinstance(first, dict) else set()


def _fields(record: object, prefix: str = "") -> dict[str, str]:
    if isinstance(record, list):
        record = {f"column {place}": value for place, value in enumerate(record, 1)}
    if not isinstance(record, dict):
        return {} if record is None else {TEXT_COLUMN: cell_text(record)}
    fields = {}
    for key, value in record.items():
        if isinstance(value, dict):
            fields.update(_fields(value, f"{prefix}{key}."))
        else:
            fields[prefix + key] = value if type(value) is str else cell_text(value)
    return fields
