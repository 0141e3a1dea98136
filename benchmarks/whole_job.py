"""From a CSV file to topics, coherence, pyLDAvis, t-SNE and clouds, beside the usual recipe.

    python -m benchmarks.whole_job FILE.csv [--topics 20]

Both run in this process, ours first, so that it pays for the imports that the two share.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path


def ours(path: Path, topics: int) -> Iterator[str]:
    import tempfile

    from topiclab.core.settings.model import ModelSettings
    from topiclab.figures.clouds import cloud_svg, topic_cloud
    from topiclab.figures.ldavis import ldavis_html
    from topiclab.projects import actions
    from topiclab.projects.project import Project
    from topiclab.projects.readings import keep_corpus
    from topiclab.projects.tasks.maps import document_positions, topic_map
    from topiclab.projects.tasks.scores import topic_scores
    from topiclab.projects.tasks.training import preparation
    from topiclab.reading.files import read_files

    with tempfile.TemporaryDirectory() as folder:
        project = Project.create(Path(folder), "benchmark")
        project.update(model=ModelSettings(topics=topics))
        keep_corpus(project, read_files([path]))
        project.run(preparation(project))
        yield "read and prepare"
        actions.train(project)
        yield "fit"
        project.run(topic_scores(project))
        yield "coherence"
        result = project.result()
        ldavis_html(result, project.run(topic_map(project)))
        yield "pyLDAvis"
        project.run(document_positions(project))
        yield "t-SNE"
        for topic in result.topics:
            cloud_svg(topic_cloud(result, topic.number))
        yield "clouds"


def usual(path: Path, topics: int) -> Iterator[str]:
    import pandas as pd
    import pyLDAvis.gensim_models
    from gensim.corpora import Dictionary
    from gensim.matutils import corpus2dense
    from gensim.models import CoherenceModel, LdaModel, Phrases
    from gensim.parsing.preprocessing import STOPWORDS
    from gensim.utils import simple_preprocess
    from sklearn.manifold import TSNE
    from wordcloud import WordCloud

    texts = pd.read_csv(path)["text"].dropna()
    words = [[word for word in simple_preprocess(text) if word not in STOPWORDS] for text in texts]
    phrases = Phrases(words, min_count=5, threshold=100).freeze()
    tokens = [phrases[document] for document in words]
    dictionary = Dictionary(tokens)
    dictionary.filter_extremes(no_below=5, no_above=0.5)
    counts = [dictionary.doc2bow(document) for document in tokens]
    yield "read and prepare"
    model = LdaModel(counts, topics, dictionary, passes=10, random_state=0, eval_every=0)
    yield "fit"
    CoherenceModel(model, texts=tokens, dictionary=dictionary, coherence="c_v").get_coherence()
    yield "coherence"
    pyLDAvis.prepared_data_to_html(pyLDAvis.gensim_models.prepare(model, counts, dictionary))
    yield "pyLDAvis"
    TSNE(init="pca", random_state=0).fit_transform(corpus2dense(model[counts], topics).T)
    yield "t-SNE"
    for topic in range(topics):
        WordCloud().generate_from_frequencies(dict(model.show_topic(topic, 50))).to_image()
    yield "clouds"


def seconds(steps: Iterator[str]) -> dict[str, float]:
    taken, last = {}, time.perf_counter()
    for step in steps:
        now = time.perf_counter()
        taken[step], last = now - last, now
    return taken | {"total": sum(taken.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--topics", type=int, default=20)
    parser.add_argument("--alone", action="store_true", help="leave the usual recipe out")
    args = parser.parse_args()
    first = seconds(ours(args.file, args.topics))
    if args.alone:
        print(*(f"{step}: {own:.2f} s" for step, own in first.items()), sep="\n")
        return
    second = seconds(usual(args.file, args.topics))
    print("| Step | TopicLab, s | Usual recipe, s | Ratio |\n|---|---|---|---|")
    for step, own in first.items():
        print(f"| {step} | {own:.1f} | {second[step]:.1f} | {second[step] / own:.1f} |")


if __name__ == "__main__":
    main()
