"""What Word and Excel files have in common: they are ZIP archives, unless they are locked."""

import io
from zipfile import BadZipFile, ZipFile

from topiclab.core.errors import TopicLabError
from topiclab.reading import limits
from topiclab.reading.formats import OLD_OFFICE_START, ZIP_START


def check_office_file(content: bytes) -> None:
    if content.startswith(OLD_OFFICE_START) and "EncryptedPackage".encode("utf-16-le") in content:
        raise TopicLabError(
            "It is locked with a password: open it and save a copy without the password."
        )
    if content.startswith(ZIP_START):
        try:
            limits.check_archive(ZipFile(io.BytesIO(content)), len(content))
        except BadZipFile as error:
            raise TopicLabError("It is damaged: open it and save it again.") from error
