"""Bytes to text."""

import codecs
import io
from dataclasses import dataclass

import chardet

from topiclab.core.errors import TopicLabError
from topiclab.core.prose import counted


@dataclass(frozen=True)
class Encoded:
    """A text file's bytes. They are decoded as they are needed, since they may be many."""

    content: bytes
    encoding: str

    def stream(self, newline: str | None = "") -> "io.TextIOWrapper[io.BytesIO]":
        """With line ends as they are in the file, unless `newline` is None."""
        return io.TextIOWrapper(io.BytesIO(self.content), self.encoding, "replace", newline)

    def text(self) -> str:
        return self.stream(newline=None).read()

    @property
    def notices(self) -> tuple[str, ...]:
        if self.content.isascii():
            return ()
        stream = self.stream()
        lost = sum(piece.count("\ufffd") for piece in iter(lambda: stream.read(2**22), ""))
        if lost:
            count = counted(lost, "character")
            return (f"{count} could not be decoded: if that matters, choose another encoding.",)
        if self.encoding.startswith("utf"):
            return ()
        return (f"Read as {self.encoding}: if letters look wrong, choose another encoding.",)


def encoded(content: bytes, encoding: str | None = None) -> Encoded:
    name = (
        encoding
        or chardet.detect(content, prefer_superset=True, max_bytes=len(content))["encoding"]
    )
    if name is None and b"\0" in content:
        raise TopicLabError("It does not hold plain text: save it again as UTF-8 text or CSV.")
    # chardet takes a text with over 1% of control characters for binary, whatever its options.
    name = name or "utf-8"
    try:
        "".encode(name)
    except LookupError as error:
        raise TopicLabError(f"“{name}” is not an encoding: try utf-8 or windows-1252.") from error
    name = codecs.lookup(name).name
    return Encoded(content, "utf-8-sig" if name == "utf-8" else name)
