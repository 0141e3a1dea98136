"""Our coherence beside gensim's c_v, on the same tokens and topics.

python -m benchmarks.coherence newsgroups.csv --topics 20
"""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel

from benchmarks.peers import timed
from topiclab import api
from topiclab.analysis.coherence import coherences, top_term_ids
from topiclab.analysis.scores import warm
from topiclab.core.settings.model import ModelSettings
from topiclab.core.settings.text import TextSettings
from topiclab.models.registry import fit_model
from topiclab.text.prepare import prepare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--text", default="text")
    parser.add_argument("--topics", type=int, default=20)
    arguments = parser.parse_args()

    prepared = prepare(api.read(arguments.file, text=arguments.text), TextSettings())
    model = fit_model(prepared.matrix, ModelSettings(topics=arguments.topics))
    tokens, top_terms = prepared.tokens, top_term_ids(model.topic_term)
    words = np.array(prepared.matrix.vocabulary, dtype=object)
    texts = [words[tokens.term_ids[start:end]].tolist() for start, end in pairwise(tokens.offsets)]
    rival = CoherenceModel(
        topics=words[top_terms].tolist(),
        texts=texts,
        dictionary=Dictionary(texts),
        coherence="c_v",
        processes=1,
    )

    warm()
    # Processor seconds: both sides run on one thread. gensim keeps its counts for the next call.
    our_seconds = timed(lambda: coherences(tokens, top_terms))[1]
    their_seconds = timed(rival.get_coherence)[1]
    ours, theirs = coherences(tokens, top_terms), rival.get_coherence()
    print(f"{len(texts):,} passages, {len(tokens.term_ids):,} tokens, {model.topics} topics")
    print(f"TopicLab, all four measures: {our_seconds:.3f} s, c_v {ours.c_v.mean():.4f}")
    print(f"gensim, c_v alone:           {their_seconds:.3f} s, c_v {theirs:.4f}")
    print(f"{their_seconds / our_seconds:.0f} times as fast")


if __name__ == "__main__":
    main()
