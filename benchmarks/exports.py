"""The time and size of each export, as a whole `topiclab export` process.

Each format starts from its own copy of the fitted project, so each pays for the map itself.

python -m benchmarks.exports newsgroups.csv --topics 20
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.peers import timed
from topiclab.projects.exports import SUFFIXES


def run(*arguments: object) -> tuple[float, float]:
    """Wall and processor seconds of a `topiclab` command. Windows reports none of the latter."""
    command = [sys.executable, "-m", "topiclab", *map(str, arguments)]
    return timed(lambda: subprocess.run(command, check=True, capture_output=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a file to fit, or a project's folder")
    parser.add_argument("--topics", type=int, default=20)
    parser.add_argument("--formats", nargs="+", default=SUFFIXES, choices=SUFFIXES)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        fitted, copy = arguments.source, Path(folder, "copy")
        if fitted.is_file():
            fitted = Path(folder, "fitted")
            run("fit", arguments.source, "--topics", arguments.topics, "--out", fitted)
        print("| Format | Seconds | Processor seconds | MB |\n|---|---|---|---|")
        for suffix in arguments.formats:
            shutil.copytree(fitted, copy)
            out = Path(folder, f"export{suffix}")
            wall, used = run("export", copy, "--out", out)
            print(
                f"| {suffix} | {wall:.1f} | {used:.1f} | {out.stat().st_size / 1e6:.1f} |",
                flush=True,
            )
            shutil.rmtree(copy)


if __name__ == "__main__":
    main()
