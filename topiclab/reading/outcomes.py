"""Each file read by the reader of its kind, or the reason why it could not be."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

from topiclab.core.errors import TopicLabError
from topiclab.core.progress import Progress, part
from topiclab.core.settings.reading import ReadSettings
from topiclab.reading.attempts import attempt, attempt_each
from topiclab.reading.decoding import encoded
from topiclab.reading.formats import kind_by_content
from topiclab.reading.markup import read_markup, read_word
from topiclab.reading.parts import EMPTY_FILE, Document, Table
from topiclab.reading.pdf.batch import read_pdfs
from topiclab.reading.plain import read_plain
from topiclab.reading.sources import Source
from topiclab.reading.tables.citations import read_citations
from topiclab.reading.tables.delimited import read_delimited
from topiclab.reading.tables.parquet import read_parquet
from topiclab.reading.tables.records import read_json
from topiclab.reading.tables.workbook import read_workbook

_DOCUMENT_KINDS = {"pdf", "word", "html", "markdown", "text"}
_SLOW_KINDS = {"pdf", "word"}
# The slow kinds wait in memory for the executor, this much at a time.
_WAVE_BYTES = 2**28


@dataclass
class Outcome:
    """`checksum` is of the file's bytes, and is empty when they were not read."""

    name: str
    kind: str
    checksum: str = ""
    value: Table | Document | TopicLabError = field(default_factory=lambda: Document(""))


@dataclass(frozen=True)
class Reader:
    sources: Sequence[Source]
    settings: ReadSettings
    passwords: Mapping[str, str] = field(repr=False)
    executor: Executor | None

    def outcomes(self, progress: Progress) -> list[Outcome]:
        outcomes: list[Outcome] = []
        texts = sum(source.kind in _DOCUMENT_KINDS for source in self.sources)
        total, done = _weight(self.sources), 0
        for wave in self._waves():
            share = part(progress, done / total, (done + _weight(wave)) / total)
            outcomes += self._read_wave(wave, texts, share)
            done += _weight(wave)
        return outcomes

    def _waves(self) -> Iterator[list[Source]]:
        wave, size = [], 0
        for source in self.sources:
            wave.append(source)
            size += source.size
            if size > _WAVE_BYTES:
                yield wave
                wave, size = [], 0
        if wave:
            yield wave

    def _read_wave(self, wave: list[Source], texts: int, progress: Progress) -> list[Outcome]:
        outcomes = [Outcome(source.name, source.kind) for source in wave]
        total, done = _weight(wave), 0.0
        waiting: dict[str, list[tuple[Outcome, bytes]]] = {kind: [] for kind in _SLOW_KINDS}
        for source, outcome in zip(wave, outcomes, strict=True):
            step = 0 if source.kind in _SLOW_KINDS else _weight([source]) / total
            progress(done, f"Reading {source.name}")
            content = attempt(_content, (source, outcome))
            if isinstance(content, TopicLabError):
                outcome.value = content
            elif outcome.kind in waiting:
                waiting[outcome.kind].append((outcome, content))
            else:
                share = part(progress, done, done + step)
                outcome.value = attempt(self._read_now, (outcome, content, texts, share))
            done += step

        pdfs, words = waiting["pdf"], waiting["word"]
        middle = done + (1 - done) * len(pdfs) / max(len(pdfs) + len(words), 1)
        locked = [(content, self._passwords(outcome.name)) for outcome, content in pdfs]
        contents = [(content,) for _, content in words]
        pool = self.executor if len(words) > 1 else None
        last = part(progress, middle, 1)
        values = [
            *read_pdfs(locked, self.settings, self.executor, part(progress, done, middle)),
            *attempt_each(read_word, contents, pool, last, "Reading Word files"),
        ]
        for (outcome, _), value in zip([*pdfs, *words], values, strict=True):
            outcome.value = value
        return outcomes

    def _passwords(self, name: str) -> list[str]:
        """The file's own first. Files that come together often share one."""
        return list(dict.fromkeys([self.passwords.get(name, ""), *self.passwords.values()]))

    def _read_now(
        self, outcome: Outcome, content: bytes, texts: int, progress: Progress
    ) -> Table | Document:
        settings = self.settings.for_file(outcome.name)
        match outcome.kind:
            case "workbook":
                return read_workbook(content, settings, progress)
            case "parquet":
                return read_parquet(content, progress)
            case "html" | "markdown":
                return read_markup(content, outcome.kind, settings.encoding)
        file = encoded(content, settings.encoding)
        match outcome.kind:
            case "delimited":
                return read_delimited(file, settings, progress)
            case "json":
                return read_json(file, progress)
            case "citations":
                return read_citations(file)
        return read_plain(file, outcome.name, settings, texts, progress)


def _weight(sources: Sequence[Source]) -> int:
    return sum(source.size + 1 for source in sources)


def _content(source: Source, outcome: Outcome) -> bytes:
    if source.problem:
        raise TopicLabError(source.problem)
    content = source.content()
    outcome.checksum = hashlib.sha256(content).hexdigest()
    outcome.kind = kind_by_content(source.kind, content)
    if not content:
        raise TopicLabError(EMPTY_FILE)
    return content
