"""The `topiclab` command. Results go to standard output, all else to standard error."""

import argparse
import glob
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from topiclab import __version__
from topiclab.core.errors import TopicLabError
from topiclab.core.prose import counted
from topiclab.core.settings.reading import FileSettings, ReadSettings


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help).\n")


def _topics(text: str) -> int | str:
    if text != "auto" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"“{text}” is neither a whole number nor auto")
    return text if text == "auto" else int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"“{text}” is not a port from 1 to 65535")
    return int(text)


class _Files(argparse.Action):
    """Expands patterns such as `*.pdf`, which the shells of Windows pass on as they are."""

    def __call__(self, parser: Any, args: argparse.Namespace, names: Any, _: Any = None) -> None:
        found = ([name] if os.path.exists(name) else glob.glob(name) or [name] for name in names)
        args.files = [Path(name) for matches in found for name in sorted(matches)]


def _add_serving(parser: argparse.ArgumentParser) -> None:
    unset = argparse.SUPPRESS
    parser.add_argument(
        "--port", type=_port, default=unset, metavar="N", help="default: first free from 8501"
    )
    parser.add_argument(
        "--no-browser", action="store_true", default=unset, help="only print the address"
    )


def _add_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", action=_Files, metavar="FILE", help="files or folders")
    add = parser.add_argument
    add("--text", action="append", metavar="COL", help="text column; repeat it to combine several")
    add = parser.add_argument_group("when a guess about the files is wrong").add_argument
    add("--sheet", metavar="NAME", help="the workbook's sheet")
    add("--header-row", type=int, metavar="N", help="the row of column names; 0 for none")
    add("--separator", metavar="CHAR", help="between a table's cells")
    add("--encoding", metavar="NAME", help="such as cp1252")
    add("--password", help="of locked PDFs")
    add("--ocr", action="store_true", help="read scanned pages with Tesseract")
    add("--keep-references", action="store_true", help="keep the reference lists of PDFs")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="topiclab", description="With no command, start the dashboard.")
    parser.add_argument("--version", action="version", version=f"TopicLab {__version__}")
    parser.set_defaults(run=_serve, project=None, port=None, no_browser=False)
    _add_serving(parser)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Any, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    opening = command("open", _serve, "start the dashboard on a project")
    opening.add_argument("project", type=Path, metavar="DIR|FILE.topiclab")
    _add_serving(opening)

    _add_files(command("read", _read, "print each document as a line of JSON"))

    fitting = command("fit", _fit, "find topics; write a project, documents.csv and topics.csv")
    _add_files(fitting)
    add = fitting.add_argument
    add("--out", type=Path, required=True, metavar="DIR")
    add("--date", metavar="COL", help="date column")
    add("--day-first", action="store_const", const=True, help="01/02 is 1 February")
    add(
        "--month-first",
        action="store_const",
        const=False,
        dest="day_first",
        help="01/02 is 2 January",
    )
    add("--group", metavar="COL", help="column of groups to compare")
    add("--language", metavar="CODE", help="such as en or de; default: detected")
    add(
        "--model",
        metavar="NAME",
        help="lda (default), lda-gibbs, lda-gensim, nmf, lsa, plsa, hdp or semantic",
    )
    add("--topics", type=_topics, metavar="N|auto", help="default: auto")
    add("--seed", type=int, metavar="N", help="default: 0")
    add("--recipe", type=Path, metavar="FILE", help="settings and edits saved from a project")

    applying = command("apply", _apply, "find a project's topics in new documents")
    applying.add_argument("project", type=Path, metavar="DIR")
    _add_files(applying)
    applying.add_argument("--out", type=Path, required=True, metavar="FILE.csv")

    add = command(
        "export", _export, "write slides, a report, a spreadsheet or a project file"
    ).add_argument
    add("project", type=Path, metavar="DIR")
    add(
        "--out",
        type=Path,
        required=True,
        metavar="FILE",
        help=".pptx, .html, .docx, .xlsx, .csv or .topiclab",
    )
    add("--template", type=Path, metavar="FILE", help="your own .pptx or .potx")
    add(
        "--no-texts",
        action="store_true",
        help="leave quotes and documents out of slides and reports",
    )
    return parser


class _Steps:
    """Says each step once, as it begins."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    def __call__(self, fraction: float, message: str) -> None:
        step = "".join(letter for letter in message if letter.isalpha())
        if step and step not in self._said:
            self._said.add(step)
            _say(f"[{fraction:4.0%}] {message}")


def _say(notice: str) -> None:
    print(notice, file=sys.stderr, flush=True)


def _file_options(args: argparse.Namespace) -> dict[str, Any]:
    separator = "\t" if args.separator in ("tab", r"\t") else args.separator
    reading = ReadSettings(
        every_file=FileSettings(args.encoding, separator, args.header_row, args.sheet),
        keep_references=args.keep_references,
        ocr=args.ocr,
    )
    given = {"text": args.text, "password": args.password, "notify": _say}
    return given if reading == ReadSettings() else given | {"reading": reading}


def _serve(args: argparse.Namespace) -> None:
    from topiclab.ui.server import serve

    serve(args.project, args.port, not args.no_browser)


def _read(args: argparse.Namespace) -> None:
    from topiclab.api import read

    corpus = read(args.files, **_file_options(args))
    encode = msgspec.json.Encoder().encode
    for text, source in zip(corpus.texts, corpus.sources(), strict=True):
        sys.stdout.buffer.write(encode({"text": text, "source": source}) + b"\n")
    sys.stdout.flush()


def _fit(args: argparse.Namespace) -> None:
    from topiclab.api import fit

    named = ("date", "group", "day_first", "language", "model", "topics", "seed", "recipe")
    options = {name: getattr(args, name) for name in named} | _file_options(args)
    result = fit(args.files, args.out, progress=_Steps(), **options).result
    left_out = int((result.lengths == 0).sum())
    columns = ", ".join(f"“{name}”" for name in result.corpus.columns.text)
    _say(
        f"Found {counted(len(result.topics), 'topic')} in "
        f"{counted(len(result.corpus), 'document')} (column {columns}"
        + (f"; {left_out:,} excluded" if left_out else "")
        + f"). See topics.csv and documents.csv in {args.out}."
    )


def _apply(args: argparse.Namespace) -> None:
    from topiclab.api import load
    from topiclab.projects.files import replacing
    from topiclab.reports.tables import write_documents

    if args.out.suffix.lower() != ".csv":
        raise TopicLabError(f"apply writes a CSV file: give {args.out.name} the ending .csv.")
    if args.out.resolve() in [path.resolve() for path in args.files]:
        raise TopicLabError(f"{args.out} is one of the input files: choose another name for --out.")
    result = load(args.project).place(args.files, progress=_Steps(), **_file_options(args))
    with replacing(args.out) as temporary:
        write_documents(result, temporary)
    _say(f"Wrote the topics of {counted(len(result.corpus), 'document')} to {args.out}.")


def _export(args: argparse.Namespace) -> None:
    from topiclab.api import load

    options = {"template": args.template, "texts": not args.no_texts, "progress": _Steps()}
    for notice in load(args.project).export(args.out, **options):
        _say(notice)
    _say(f"Wrote {args.out}.")


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        args.run(args)
    except TopicLabError as error:
        _say(str(error))
        return 1
    except MemoryError:
        _say("This needs more memory than is free: use fewer documents or fewer topics.")
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants; the flush at exit must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        _say("Stopped.")
        return 130
    return 0
