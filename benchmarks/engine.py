"""The default LDA beside its peers, on any labelled CSV file.

    python -m benchmarks.engine posts.csv news.csv --peers tomotopy mallet --topics 20 100

Every method fits the same counts (see protocol.py), one after another in one run, and may use
every core. Our time includes the start and the documents' shares, but not compiling.
"""

import argparse
import shutil
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from benchmarks import peers
from benchmarks.protocol import Fit, Split, agreement, hold_out, quality, read_counts
from topiclab.models.estimator import LDA

OURS = "topiclab"
DEFAULT_PEERS = ["tomotopy", "mallet", "gensim", "sklearn"]


def fit_ours(counts: csr_array, topics: int, seed: int) -> Fit:
    model, shares = LDA(topics, random_state=seed), []
    seconds = peers.timed(lambda: shares.append(model.fit_transform(counts)))
    return Fit(peers.rows_to_one(model.components_), shares[0], *seconds)


def summary(fits: list[Fit], split: Split) -> dict[str, float]:
    """The median time and the mean quality over seeds."""
    pairs = [agreement(one.topic_term, other.topic_term) for one, other in combinations(fits, 2)]
    return {
        "seconds": float(np.median([fit.seconds for fit in fits])),
        "CPU seconds": float(np.median([fit.cpu_seconds for fit in fits])),
        **pd.DataFrame([quality(fit, split) for fit in fits]).mean(),
        "agreement": float(np.mean(pairs)) if pairs else np.nan,
    }


def compare(split: Split, topics: int, options: argparse.Namespace) -> pd.DataFrame:
    methods = peers.METHODS | {"mallet": partial(peers.fit_mallet, program=options.mallet)}
    fit_ours(split.seen, topics, 0)  # Compiles the kernels for this number of topics.
    fits = {OURS: [fit_ours(split.train, topics, seed) for seed in range(options.seeds)]}
    for name in options.peers:
        fits[name] = [
            methods[name](split.train, topics, seed) for seed in range(options.peer_seeds)
        ]
    table = pd.DataFrame({name: summary(found, split) for name, found in fits.items()}).T
    table.insert(2, "times our time", table["seconds"] / table.loc[OURS, "seconds"])
    return table


def against_mallet(table: pd.DataFrame) -> str:
    ours, mallet = table.loc[OURS], table.loc["mallet"]
    return (
        f"Against MALLET: perplexity {ours['perplexity'] / mallet['perplexity'] - 1:+.1%}, "
        f"NPMI {ours['NPMI'] - mallet['NPMI']:+.3f}, NMI {ours['NMI'] - mallet['NMI']:+.3f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--text", default="text", help="the column of texts")
    parser.add_argument("--label", default="label", help="the column of labels")
    parser.add_argument("--topics", nargs="+", type=int, help="default: the number of labels")
    parser.add_argument("--peers", nargs="*", choices=list(peers.METHODS), default=DEFAULT_PEERS)
    parser.add_argument("--mallet", default="mallet", help="the MALLET program, if not on PATH")
    parser.add_argument("--seeds", type=int, default=5, help="how many fits of ours")
    parser.add_argument("--peer-seeds", type=int, default=1, help="how many fits of each peer")
    parser.add_argument("--split", type=int, default=0, help="the seed of the hold-out")
    options = parser.parse_args()
    if "mallet" in options.peers and not shutil.which(options.mallet):
        parser.error("MALLET was not found: give --mallet, or leave it out of --peers")
    for path in options.files:
        counts, labels = read_counts(path, options.text, options.label)
        split = hold_out(counts, labels, options.split)
        for topics in options.topics or [len(np.unique(labels))]:
            print(
                f"\n{path.name}, {topics} topics: {split.train.shape[0]:,} documents, "
                f"{counts.shape[1]:,} terms, {split.train.sum():,} tokens, {peers.CORES} cores"
            )
            table = compare(split, topics, options)
            print(table.round(3).to_string(na_rep=""), flush=True)
            if "mallet" in options.peers:
                print(against_mallet(table))


if __name__ == "__main__":
    main()
