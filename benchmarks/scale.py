"""Time and memory of `topiclab fit` on a corpus grown from a file, and on a tenth of it.

    python -m benchmarks.scale FILE.csv --documents 1000000 [--topics 20] [--keep DIR]

Each new document joins half of one text to half of another with the same label, so that few are
repeats. The vocabulary is still the file's, and so smaller than a real corpus of that size has.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.command import run_fit


def grown(table: pd.DataFrame, documents: int) -> pd.DataFrame:
    rng = np.random.default_rng(0)
    table = table.dropna(subset="text").sort_values("label", ignore_index=True)
    labels = table["label"].to_numpy()
    first = rng.integers(len(table), size=documents)
    second = rng.integers(*(labels.searchsorted(labels, side)[first] for side in ("left", "right")))
    cuts = [text.find(" ", len(text) // 2) + 1 for text in table["text"]]
    halves = [(text[:cut], text[cut:]) for text, cut in zip(table["text"], cuts, strict=True)]
    times = np.datetime64("2020-01-01T00:00") + rng.integers(2_000_000, size=documents)
    texts = [halves[one][0] + halves[other][1] for one, other in zip(first, second, strict=True)]
    return pd.DataFrame({"text": texts, "label": labels[first], "date": times})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--documents", type=int, required=True)
    parser.add_argument("--topics", default="auto")
    parser.add_argument("--keep", type=Path, help="leave the files and projects in this folder")
    args = parser.parse_args()
    table = grown(pd.read_csv(args.file, dtype=str), args.documents)
    with tempfile.TemporaryDirectory() as temporary:
        folder = args.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        taken = []
        for size in (args.documents // 10, args.documents):
            table.head(size).to_csv(path := folder / f"{size}.csv", index=False)
            seconds, memory = run_fit(path, folder / str(size), args.topics)
            taken.append(seconds)
            megabytes = path.stat().st_size / 1e6
            print(f"{size:,} documents ({megabytes:.0f} MB): {seconds:.1f} s, {memory:.2f} GB")
    print(f"Ten times the documents took {taken[1] / taken[0]:.1f} times as long.")


if __name__ == "__main__":
    main()
