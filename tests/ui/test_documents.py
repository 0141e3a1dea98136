import numpy as np

from topiclab.analysis.similar_documents import similar_documents


def listed(app):
    return [int(name.removeprefix("Row ")) - 2 for name in app.dataframe[0].value["Document"]]


def says(app, text):
    return any(text in element.value.replace("\\", "") for element in [*app.markdown, *app.info])


def test_the_table_is_paged_and_follows_the_filters(page_test, project, result):
    app = page_test("documents", project)
    assert listed(app) == list(range(10))
    app.multiselect("search-topics").select(2)
    app.multiselect("search-group-region").select("south").run()
    rows = np.flatnonzero((result.main_topic == 2) & (result.corpus.table["region"] == "south"))
    assert listed(app) == rows[np.argsort(-result.document_topic[rows, 1])][:10].tolist()
    assert says(app, f"{len(rows)} of 302 documents")
    assert says(app, f"planted.csv, row {listed(app)[0] + 2}**")
    assert says(app.text_input("search-words").set_value("nowhere*(").run(), "No document matches")


def test_an_excluded_row_gives_the_reason(page_test, project):
    app = page_test("documents", project)
    key = app.dataframe[0].key.removesuffix("table-1")
    app.session_state[f"{key}page"], app.session_state[f"{key}open"] = 31, 301
    assert listed(app.run()) == [300, 301]
    assert app.dataframe[0].value["Keywords"].tolist() == [
        "no text",
        "no words left after cleaning",
    ]
    assert says(app, "has no topic: no words left after cleaning")


def test_a_similar_document_opens_in_the_reader(page_test, project, result):
    app = page_test("documents", project)
    app.session_state[app.dataframe[0].key.replace("table-1", "similar")] = True
    next(button for button in app.run().button if button.label == "Read").click().run()
    assert says(app, f"planted.csv, row {similar_documents(result, 0)[0][0] + 2}**")


def test_typed_text_gets_its_topic_or_says_that_no_word_is_known(page_test, project, result):
    app = page_test("documents", project)

    def submit(text):
        app.session_state["documents-view"] = "New text"
        app.run().text_area[0].set_value(text)
        app.session_state["documents-view"] = "New text"
        return next(one for one in app.button if one.label == "Find its topics").click().run()

    key = next(
        h.proto.body
        for h in submit(" ".join(result.topic(3).words)).get("html")
        if "●" in h.proto.body
    )
    assert key.split("<bdi>")[1].startswith(result.topic(3).label)
    assert says(submit("Completely unheard vocabulary"), "knows none of the words")
