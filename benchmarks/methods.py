"""Every method, and gensim's HDP, on a labelled CSV file with the default cleaning.

python -m benchmarks.methods bbc.csv --topics 5 [--methods hdp gensim-hdp] [--rows 1000]
"""

import argparse
import time
from pathlib import Path

import numpy as np
from sklearn.metrics import normalized_mutual_info_score

from topiclab import api
from topiclab.analysis.coherence import coherences, top_term_ids
from topiclab.analysis.perplexity import hold_out, perplexity
from topiclab.analysis.result import model_texts
from topiclab.core.arrays import Floats
from topiclab.core.prepared import TermMatrix
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.folding import fold_in
from topiclab.models.registry import METHODS, fetch_files, fit_model
from topiclab.text.prepare import prepare

GENSIM_HDP = "gensim-hdp"
_PASSES = 10
_CHUNK = 256
_SMALLEST_SHARE = 0.01


def gensim_hdp(matrix: TermMatrix) -> tuple[Floats, Floats]:
    """Its topics with at least the share that `hdp` reports, or else its largest."""
    from gensim.matutils import Sparse2Corpus
    from gensim.models import HdpModel

    bags = list(Sparse2Corpus(matrix.counts, documents_columns=False))
    chunks = _PASSES * -(-len(bags) // _CHUNK)
    model = HdpModel(bags, dict(enumerate(matrix.vocabulary)), max_chunks=chunks, random_state=0)
    sizes = model.m_lambda.sum(axis=1) / model.m_lambda.sum()
    topic_term = model.get_topics()[sizes >= min(_SMALLEST_SHARE, sizes.max())]
    return topic_term, fold_in(matrix.counts, topic_term)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--topics", type=int, required=True)
    parser.add_argument("--text", default="text")
    parser.add_argument("--label", default="label")
    parser.add_argument("--rows", type=int, default=0, help="use a sample of this many rows")
    parser.add_argument("--methods", nargs="+", choices=[*METHODS, GENSIM_HDP], default=METHODS)
    arguments = parser.parse_args()

    corpus = api.read(arguments.file, text=arguments.text)
    prepared = prepare(corpus, TextSettings(sample_size=arguments.rows))
    held_out = hold_out(prepared.matrix)
    training = prepared.matrix.take(held_out.training)
    labels = corpus.table[arguments.label].to_numpy()[training.documents]
    print("| Method | Topics | NMI | NPMI | Perplexity | CPU seconds |\n" + "|---" * 6 + "|")
    for name in arguments.methods:
        started = time.process_time()
        if name == GENSIM_HDP:
            topic_term, passage_topic = gensim_hdp(training)
        else:
            settings = ModelSettings(name, arguments.topics)
            fetch_files(settings)
            texts = model_texts(corpus, prepared, name)
            own_texts = None if texts is None else [texts[row] for row in held_out.training]
            model = fit_model(training, settings, texts=own_texts)
            topic_term, passage_topic = model.topic_term, model.passage_topic
        seconds = time.process_time() - started
        nmi = normalized_mutual_info_score(labels, np.abs(passage_topic).argmax(axis=1))
        npmi = coherences(prepared.tokens, top_term_ids(topic_term), training.passages).npmi.mean()
        surprise = "–" if topic_term.min() < 0 else f"{perplexity(topic_term, held_out):,.0f}"
        row = f"{name} | {len(topic_term)} | {nmi:.2f} | {npmi:.2f} | {surprise} | {seconds:.1f}"
        print(f"| {row} |", flush=True)


if __name__ == "__main__":
    main()
