"""One sweep of the default LDA beside the same loop in C, each on one thread.

    python -m benchmarks.sweep posts.csv --topics 20 100

Needs GCC or Clang. The two take turns, their results must agree, and the best times are compared.
"""

import argparse
import ctypes
import os
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.peers import timed
from benchmarks.protocol import read_counts
from topiclab.models.lda.crew import hired
from topiclab.models.lda.shards import ShardedCounts, sharded
from topiclab.models.lda.state import State

_REPEATS = 15
_MOMENTUM = 0.5
_FLAGS = "-O3 -march=native -ffast-math -shared -fPIC"


def compiled(width: int, folder: Path) -> Callable[..., None]:
    source, library = Path(__file__).with_suffix(".c"), folder / f"sweep{width}.so"
    compiler = os.environ.get("CC", "cc")
    subprocess.run(
        [compiler, *_FLAGS.split(), f"-DWIDTH={width}", str(source), "-o", str(library)], check=True
    )
    return ctypes.CDLL(str(library)).sweep


def sweep_in_c(loop: Callable[..., None], state: State) -> None:
    for shard in state.data.shards:
        documents = state.documents[shard.documents], state.documents_ahead[shard.documents]
        terms = state.terms_ahead, state.sums[shard.number]
        arrays = *state.data.entries(shard), *documents, *terms, state.constants
        loop(
            ctypes.c_int64(len(documents[0])),
            *map(ctypes.c_float, (state.beta, state.left_out, _MOMENTUM)),
            *(ctypes.c_void_p(array.ctypes.data) for array in arrays),
        )


def compare(data: ShardedCounts, topics: int, folder: Path) -> str:
    shares = np.random.default_rng(0).dirichlet(np.ones(topics), len(data.lengths))
    ours, theirs = State(data, shares, 0.1, 0.1), State(data, shares, 0.1, 0.1)
    loop = compiled(ours.terms.shape[1], folder)
    sweeps = partial(ours.sweep, _MOMENTUM), partial(sweep_in_c, loop, theirs)
    seconds = []
    for repeat in range(_REPEATS):
        seconds.append([timed(sweep)[1] for sweep in sweeps])
        ours.renew()
        theirs.renew()
        if not repeat:
            np.testing.assert_allclose(ours.terms, theirs.terms, rtol=1e-2, atol=1e-3)
    numba, c = 1000 * np.min(seconds, axis=0)
    return f"{topics} topics: numba {numba:.1f} ms, C {c:.1f} ms, ratio {numba / c:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("--text", default="text", help="the column of texts")
    parser.add_argument("--topics", nargs="+", type=int, default=[20, 100])
    options = parser.parse_args()
    counts, _ = read_counts(options.file, options.text)
    with hired(1) as crew, tempfile.TemporaryDirectory() as folder:
        data = sharded(counts, crew)
        for topics in options.topics:
            print(compare(data, topics, Path(folder)))


if __name__ == "__main__":
    main()
