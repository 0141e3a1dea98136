"""How well, and how fast, the number of topics is suggested, and what the badges are worth.

python -m benchmarks.choice planted [--seed N] [--varied]
python -m benchmarks.choice files FILE... [--seeds N]
python -m benchmarks.choice badges FILE... [--model NAME]
python -m benchmarks.choice sweep FILE
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from time import perf_counter

import numpy as np
from scipy.sparse import csr_array

from benchmarks.peers import fit_tomotopy, timed
from topiclab.analysis.choice import suggest
from topiclab.analysis.matching import match_topics
from topiclab.analysis.signatures import signatures
from topiclab.analysis.stability import fit_resamples
from topiclab.analysis.sweep import sweep_range
from topiclab.core.prepared import Prepared, TermMatrix
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import fit_model
from topiclab.models.simulate import Simulation, simulate
from topiclab.projects.pools import fitting_pool
from topiclab.reading.files import read_files
from topiclab.text.prepare import prepare

CORPORA = 20
STANDARD = Simulation(vocabulary=2000, documents=2000, length=80, alpha=0.1, beta=0.05)
VARIED = {
    "vocabulary": (1000, 2000, 5000),
    "documents": (1000, 2000, 3000),
    "length": (30, 60, 100),
    "alpha": (0.05, 0.1, 0.2),
    "beta": (0.01, 0.05, 0.1),
}


def simulations(seed: int, varied: bool) -> Iterator[Simulation]:
    """From 4 to 30 topics, every other corpus with uneven sizes."""
    random = np.random.default_rng(seed)
    for number, topics in enumerate(np.linspace(4, 30, CORPORA).round().astype(int).tolist()):
        drawn = {name: random.choice(values).item() for name, values in VARIED.items() if varied}
        own_seed = int(random.integers(2**31))
        yield replace(STANDARD, topics=topics, uneven=bool(number % 2), seed=own_seed, **drawn)


def check_planted(seed: int, varied: bool, executor: Executor) -> None:
    close = 0
    for simulation in simulations(seed, varied):
        planted = simulate(simulation)
        chosen = suggest(planted.matrix, planted.tokens, ModelSettings(), executor=executor)
        model = fit_model(planted.matrix, ModelSettings(topics=simulation.topics))
        recovered = match_topics(planted.topic_term, model.topic_term).found.sum()
        close += abs(chosen.topics - simulation.topics) <= 1
        print(f"suggested {chosen.topics:2}, recovered at the true k {recovered:2}: {simulation}")
    print(f"Within 1 of the truth: {close} of {CORPORA}")


def prepared_file(path: Path) -> Prepared:
    return prepare(read_files([path]), TextSettings())


def check_file(path: Path, seeds: int, executor: Executor) -> None:
    prepared = prepared_file(path)
    for seed in range(seeds):
        start, settings = perf_counter(), ModelSettings(seed=seed)
        chosen = suggest(prepared.matrix, prepared.tokens, settings, executor=executor)
        print(
            f"{path.name}, seed {seed}: {chosen.topics} ({chosen.low} to {chosen.high}), "
            f"{len(chosen.sweep.trials)} values in {perf_counter() - start:.1f} s"
        )


def shuffled(matrix: TermMatrix) -> TermMatrix:
    """The same words and document lengths, with every word dealt to a random document."""
    counts = matrix.counts
    terms = np.random.default_rng(0).permutation(np.repeat(counts.indices, counts.data))
    rows = np.repeat(np.arange(counts.shape[0]), counts.sum(axis=1))
    ones = np.ones(len(terms), dtype=np.int32)
    return replace(matrix, counts=csr_array((ones, (rows, terms)), shape=counts.shape))


def check_badges(path: Path, settings: ModelSettings, executor: Executor) -> None:
    real = prepared_file(path).matrix
    for name, matrix in (("as written", real), ("shuffled", shuffled(real))):
        own = signatures(fit_model(matrix, settings))
        refits = fit_resamples(matrix, settings, executor=executor).signatures
        found = np.sum([match_topics(own, theirs).found for theirs in refits], axis=0)
        print(f"{path.name}, {name}: found in {found.mean():.1f} of {len(refits)}, {found}")


def time_sweep(path: Path, executor: Executor) -> None:
    prepared = prepared_file(path)
    matrix, tokens, settings = prepared.matrix, prepared.tokens, ModelSettings()
    sweep_range(matrix, tokens, settings, range(2, 3), executor=executor)
    counts = range(5, 55, 5)
    ours = timed(lambda: sweep_range(matrix, tokens, settings, counts, executor=executor))[0]
    theirs = fit_tomotopy(matrix.counts, 20, 0).seconds
    print(f"A sweep of k = 5, 10 … 50: {ours:.1f} s. One tomotopy fit at k = 20: {theirs:.1f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=("planted", "files", "badges", "sweep"))
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="draws other planted corpora")
    parser.add_argument("--varied", action="store_true", help="vary sizes and priors too")
    parser.add_argument("--seeds", type=int, default=3, help="searches for each file")
    parser.add_argument("--model", default="lda", help="the method whose badges are checked")
    arguments = parser.parse_args()
    with fitting_pool() as executor:
        if arguments.check == "planted":
            check_planted(arguments.seed, arguments.varied, executor)
        for path in arguments.files:
            if arguments.check == "sweep":
                time_sweep(path, executor)
            elif arguments.check == "badges":
                check_badges(path, ModelSettings(arguments.model, topics=10), executor)
            else:
                check_file(path, arguments.seeds, executor)


if __name__ == "__main__":
    main()
