import io
import zipfile

import pytest
from reportlab.pdfgen.canvas import Canvas

from topiclab.core.settings.reading import FileSettings, ReadSettings
from topiclab.reading.files import read_files


@pytest.fixture
def write(tmp_path):
    """Writes a dict of names to text or bytes, and gives the paths."""

    def write_all(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [tmp_path / name for name in files]

    return write_all


@pytest.fixture
def read(write):
    """Reads one file with the given content and corrections."""

    def read_one(content, name="data.csv", **corrections):
        settings = ReadSettings({name: FileSettings(**corrections)})
        return read_files(write({name: content}), settings)

    return read_one


@pytest.fixture
def zipped():
    def pack(files):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    return pack


@pytest.fixture
def pdf():
    """Makes an A4 PDF. A page is a list of lines, or a function that draws on the canvas.

    A line is its text, set under the one before, or (x, y, text).
    """

    def make(*pages, font="Helvetica", **options):
        canvas = Canvas(buffer := io.BytesIO(), invariant=True, **options)
        for page in pages:
            canvas.setFont(font, 11)
            if callable(page):
                page(canvas)
            else:
                flowing = iter(range(720, 0, -14))
                for line in page:
                    canvas.drawString(*((72, next(flowing), line) if type(line) is str else line))
            canvas.showPage()
        canvas.save()
        return buffer.getvalue()

    return make
