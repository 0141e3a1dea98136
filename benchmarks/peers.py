"""The other LDA programs, each fitted to a count matrix. Loading their input is not timed."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from benchmarks.protocol import Fit, token_lists
from topiclab.core.arrays import Floats

SWEEPS = 1000
CORES = os.cpu_count() or 1


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and processor seconds, child processes included."""

    def processor() -> float:
        times = os.times()
        return time.process_time() + times.children_user + times.children_system

    wall, cpu = time.perf_counter(), processor()
    work()
    return time.perf_counter() - wall, processor() - cpu


def rows_to_one(weights: Floats) -> Floats:
    return weights / weights.sum(axis=1, keepdims=True)


def _documents(counts: csr_array) -> list[list[str]]:
    return [list(map(str, row)) for row in token_lists(counts, np.random.default_rng(0))]


def _in_our_order(weights: Floats, words: list[str], counts: csr_array) -> Floats:
    """A peer's topics over the matrix's columns; a term that it never saw gets its least weight."""
    topic_term = np.repeat(weights.min(axis=1, keepdims=True), counts.shape[1], axis=1)
    topic_term[:, list(map(int, words))] = weights
    return rows_to_one(topic_term.astype(float))


def fit_tomotopy(counts: csr_array, topics: int, seed: int, workers: int = CORES) -> Fit:
    """1,000 sweeps with one worker for each core, which is its default and what we use too.

    With several workers its results are not repeatable; "tomotopy-1" is the same with one worker.
    """
    import tomotopy

    model = tomotopy.LDAModel(k=topics, seed=seed)
    for words in _documents(counts):
        model.add_doc(words)
    seconds = timed(lambda: model.train(SWEEPS, workers=workers))
    weights = np.array([model.get_topic_word_dist(topic) for topic in range(topics)])
    shares = np.array([document.get_topic_dist() for document in model.docs])
    return Fit(_in_our_order(weights, list(model.used_vocabs), counts), shares, *seconds)


def fit_mallet(counts: csr_array, topics: int, seed: int, program: str = "mallet") -> Fit:
    """1,000 sweeps, with the priors optimised every ten."""
    program = os.path.abspath(shutil.which(program) or program)
    with tempfile.TemporaryDirectory() as folder:

        def run(arguments: str) -> None:
            subprocess.run(
                [program, *arguments.split()], cwd=folder, check=True, capture_output=True
            )

        lines = (f"{row} x {' '.join(words)}\n" for row, words in enumerate(_documents(counts)))
        Path(folder, "text").write_text("".join(lines), encoding="utf-8")
        run("import-file --input text --output data --keep-sequence --token-regex [0-9]+")
        seconds = timed(
            lambda: run(
                f"train-topics --input data --num-topics {topics} --num-iterations {SWEEPS} "
                f"--optimize-interval 10 --random-seed {seed + 1} --num-threads {CORES} "
                "--topic-word-weights-file weights --output-doc-topics shares"
            )
        )
        _, words, weights = np.loadtxt(Path(folder, "weights")).T.reshape(3, topics, -1)
        shares = np.loadtxt(Path(folder, "shares"))[:, 2:]
    return Fit(_in_our_order(weights, list(words[0]), counts), shares, *seconds)


def fit_gensim(counts: csr_array, topics: int, seed: int) -> Fit:
    """Online variational Bayes, ten passes."""
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    corpus = list(Sparse2Corpus(counts, documents_columns=False))
    words = {term: str(term) for term in range(counts.shape[1])}
    model = LdaModel(num_topics=topics, id2word=words, passes=10, random_state=seed, eval_every=0)
    seconds = timed(lambda: model.update(corpus))
    return Fit(model.get_topics(), rows_to_one(model.inference(corpus)[0]), *seconds)


def fit_sklearn(counts: csr_array, topics: int, seed: int) -> Fit:
    """Batch variational Bayes, ten passes. Its CPU time leaves out its worker processes."""
    from sklearn.decomposition import LatentDirichletAllocation

    model = LatentDirichletAllocation(topics, max_iter=10, random_state=seed, n_jobs=CORES)
    seconds = timed(lambda: model.fit(counts))
    return Fit(rows_to_one(model.components_), model.transform(counts), *seconds)


def fit_topica(counts: csr_array, topics: int, seed: int) -> Fit:
    """CVB0, 100 sweeps."""
    import topica

    model = topica.LDA(topics, sampler="cvb0", seed=seed, num_threads=CORES)
    corpus = topica.Corpus.from_documents(_documents(counts))
    seconds = timed(lambda: model.fit(corpus, iters=100))
    topic_term = _in_our_order(model.topic_word, model.vocabulary, counts)
    return Fit(topic_term, model.doc_topic, *seconds)


METHODS: dict[str, Callable[[csr_array, int, int], Fit]] = {
    "tomotopy": fit_tomotopy,
    "tomotopy-1": partial(fit_tomotopy, workers=1),
    "mallet": fit_mallet,
    "gensim": fit_gensim,
    "sklearn": fit_sklearn,
    "topica": fit_topica,
}
