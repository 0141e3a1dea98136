from itertools import combinations
from math import log

import numpy as np
import pytest

from topiclab.analysis.coherence import coherences, top_term_ids
from topiclab.core.prepared import Tokens

SMOOTHING = 1e-12
GENSIM_NAMES = {"c_v": "c_v", "npmi": "c_npmi", "uci": "c_uci", "u_mass": "u_mass"}


def tokens_of(texts):
    offsets = np.cumsum([0, *map(len, texts)])
    return Tokens(np.array([term for text in texts for term in text], dtype=np.int32), offsets)


def random_case(seed, longest, texts=40, terms=60):
    random = np.random.default_rng(seed)
    chances = 1 / np.arange(3, terms + 3)
    drawn = [
        random.choice(terms, random.integers(longest + 1), p=chances / chances.sum()).tolist()
        for _ in range(texts)
    ]
    used = np.unique(np.concatenate(drawn)).astype(int)
    return drawn, np.array([random.choice(used, 6, replace=False) for _ in range(5)])


def by_definition(texts, topic):
    def chance_in_windows(width):
        windows = [
            set(text[start : start + width])
            for text in texts
            for start in range(max(len(text) - width + 1, 1))
        ]
        return lambda *terms: sum(window >= set(terms) for window in windows) / len(windows)

    def pmi(p, a, b):
        return log((p(a, b) + SMOOTHING) / (p(a) * p(b)))

    def npmi(p, a, b):
        return pmi(p, a, b) / -log(p(a, b) + SMOOTHING)

    narrow, wide, whole = map(chance_in_windows, (10, 110, 10**6))
    pairs = list(combinations(topic, 2))
    vectors = np.array([[npmi(wide, a, b) for b in topic] for a in topic])
    total = vectors.sum(axis=0)
    return {
        "c_v": np.mean([v @ total / np.linalg.norm(v) / np.linalg.norm(total) for v in vectors]),
        "npmi": np.mean([npmi(narrow, a, b) for a, b in pairs]),
        "uci": np.mean([pmi(narrow, a, b) for a, b in pairs]),
        "u_mass": np.mean([log((whole(a, b) + SMOOTHING) / whole(a)) for a, b in pairs]),
    }


@pytest.mark.parametrize("longest", [4, 11, 30, 112, 200])
def test_every_measure_equals_its_definition(longest):
    texts, topics = random_case(longest, longest)
    scores = coherences(tokens_of(texts), topics)
    for index, topic in enumerate(topics.tolist()):
        for name, expected in by_definition(texts, topic).items():
            assert getattr(scores, name)[index] == pytest.approx(expected, abs=1e-9), name


@pytest.mark.parametrize(
    ("measure", "longest"), [("c_v", 110), ("npmi", 10), ("uci", 10), ("u_mass", 300)]
)
def test_equals_gensim_where_its_window_never_slides(measure, longest):
    from gensim.corpora import Dictionary
    from gensim.models import CoherenceModel

    texts, topics = random_case(1, longest)
    words = [[f"w{term}" for term in text] for text in texts]
    theirs = CoherenceModel(
        topics=[[f"w{term}" for term in topic] for topic in topics],
        texts=words,
        dictionary=Dictionary(words),
        coherence=GENSIM_NAMES[measure],
        processes=1,
    ).get_coherence_per_topic()
    ours = getattr(coherences(tokens_of(texts), topics), measure)
    assert ours == pytest.approx(theirs, abs=1e-6)


def test_a_topic_scores_the_same_alone_and_among_others():
    texts, topics = random_case(2, 150)
    together, alone = (coherences(tokens_of(texts), some) for some in (topics, topics[2:3]))
    for name in GENSIM_NAMES:
        assert getattr(alone, name)[0] == pytest.approx(getattr(together, name)[2], abs=1e-14)


def test_a_top_term_missing_from_the_texts_gives_no_score():
    scores = coherences(tokens_of([[0, 1], [], [1, 2], [0]]), np.array([[0, 1], [0, 7]]))
    for name in GENSIM_NAMES:
        assert np.isfinite(getattr(scores, name)[0])
        assert np.isnan(getattr(scores, name)[1])


def test_no_texts_or_a_single_term_give_no_score():
    assert np.isnan(coherences(tokens_of([[], []]), np.array([[0, 1]])).c_v[0])
    assert np.isnan(coherences(tokens_of([[0], [1]]), np.array([[0]])).c_v[0])


def test_only_the_chosen_passages_count():
    texts, topics = random_case(3, 40)
    repeated = tokens_of(texts + texts[:5])
    chosen = coherences(repeated, topics, np.arange(len(texts)))
    assert chosen.npmi == pytest.approx(coherences(tokens_of(texts), topics).npmi)


def test_top_terms_are_heaviest_first_with_ties_to_the_lower_id():
    assert top_term_ids(np.array([[0.1, 0.4, 0.1, 0.3, 0.1]]), 3).tolist() == [[1, 3, 0]]
    assert top_term_ids(np.array([[0.4, 0.6]])).tolist() == [[1, 0]]
