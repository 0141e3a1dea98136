"""From file to term matrix, beside gensim; and what cleaning does to the topics.

    python -m benchmarks.preparation speed FILE.csv
    python -m benchmarks.preparation quality FILE.csv...

The files have a `text` column and, for `quality`, a `label` column. Libraries are loaded before
the clock starts, and the best of three runs counts, on both sides.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from gensim.corpora import Dictionary
from gensim.models import Phrases
from gensim.parsing.preprocessing import STOPWORDS
from gensim.utils import simple_preprocess
from sklearn.metrics import normalized_mutual_info_score

from benchmarks.peers import timed
from topiclab.core.corpus import Corpus
from topiclab.core.prepared import Prepared
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import fit_model
from topiclab.projects.pools import thread_pool
from topiclab.reading.files import read_files
from topiclab.text.prepare import prepare, warm

PLAIN_TOKENS = TextSettings(
    word_pattern=r"\b[^\W\d_]{3,}\b",
    stop_list="scikit-learn",
    word_forms="as written",
    phrase_length=1,
    min_documents=5,
    max_document_share=0.5,
    passage_words=0,
)
SEEDS = range(3)


def ours(path: Path) -> None:
    with thread_pool() as executor:
        prepare(read_files([path]), TextSettings(), executor=executor)


def gensim_s(path: Path) -> None:
    """The usual recipe: bigrams, then trigrams, and no lemmas."""
    texts = [
        [word for word in simple_preprocess(text) if word not in STOPWORDS]
        for text in pd.read_csv(path)["text"].fillna("")
    ]
    for _ in range(2):
        phrases = Phrases(texts, min_count=5, threshold=100).freeze()
        texts = [phrases[text] for text in texts]
    dictionary = Dictionary(texts)
    dictionary.filter_extremes()
    for text in texts:
        dictionary.doc2bow(text)


def speed(path: Path) -> None:
    warm()
    own, theirs = (min(timed(partial(side, path)) for _ in range(3)) for side in (ours, gensim_s))
    for clock, mine, other in zip(("wall", "processor"), own, theirs, strict=True):
        print(f"{clock}: TopicLab {mine:.1f} s, gensim {other:.1f} s, {other / mine:.1f} times")


def nmi(corpus: Corpus, prepared: Prepared) -> float:
    """Of the main topics against the labels, with a topic for each label."""
    labels = corpus.table["label"].iloc[prepared.matrix.documents]
    settings = (ModelSettings(topics=labels.nunique(), seed=seed) for seed in SEEDS)
    mains = (fit_model(prepared.matrix, one).passage_topic.argmax(axis=1) for one in settings)
    return float(np.mean([normalized_mutual_info_score(labels, main) for main in mains]))


def quality(path: Path) -> None:
    corpus = read_files([path])
    cleaned = prepare(corpus, TextSettings())
    line = f"{path.name}: NMI {nmi(corpus, cleaned):.3f} with default cleaning"
    if cleaned.preparation.language == "en":
        line += f", {nmi(corpus, prepare(corpus, PLAIN_TOKENS)):.3f} on plain tokens"
    print(line, flush=True)


def main() -> None:
    measures = {"speed": speed, "quality": quality}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()
    for path in args.files:
        measures[args.measure](path)


if __name__ == "__main__":
    main()
