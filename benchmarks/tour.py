"""A tour of the dashboard's screens, tabs and controls, as named clicks.

What leads up to a click, such as typing or opening a list, is done before the click is handed on.
"""

from collections.abc import Callable, Iterator
from functools import partial

from playwright.sync_api import Locator, Page

Step = tuple[str, Callable[[], object]]


class Tour:
    def __init__(self, page: Page) -> None:
        self.page = page

    def steps(self) -> Iterator[Step]:
        screens = {
            "Maps": self.maps,
            "Documents": self.documents,
            "Trends": self.trends,
            "Models": self.models,
            "Words": self.words,
            "Present": self.present,
            "Data": self.data,
            "Topics": self.topics,
        }
        for screen, steps in screens.items():
            yield screen, self.page.get_by_role("link", name=screen).first.click
            for name, act in steps():
                yield f"{screen}: {name}", act

    def shown(self, found: Locator) -> Locator:
        return found.filter(visible=True).first

    def button(self, name: str) -> Step:
        return name, self.shown(self.page.get_by_role("button", name=name)).click

    def tab(self, name: str) -> Step:
        return name, self.shown(self.page.get_by_role("tab", name=name)).click

    def label(self, text: str) -> Step:
        """A toggle, a radio button, a segment or a folded section."""
        controls = self.page.locator("label, summary, button:not([role=tab])")
        return text, self.shown(controls.filter(has_text=text)).click

    def typed(self, label: str, text: str) -> Step:
        self.shown(self.page.locator(f'input[aria-label^="{label}"]')).fill(text)
        return label, partial(self.page.keyboard.press, "Enter")

    def centred(self, found: Locator) -> Locator:
        """Clear of the menu, and at rest: scrolling closes an open list."""
        found.evaluate("element => element.scrollIntoView({block: 'center'})")
        self.page.wait_for_timeout(300)
        return found

    def option(self, label: str, place: int) -> Locator:
        self.centred(self.shown(self.page.get_by_role("combobox", name=label))).click()
        return self.page.get_by_role("option").nth(place)

    def chosen(self, label: str, place: int) -> Iterator[Step]:
        yield label, self.option(label, place).click
        self.page.keyboard.press("Escape")

    def mark(self, name: str, selector: str) -> Step:
        mark = self.centred(self.page.locator(selector).nth(1))
        mark.hover(force=True)
        return name, partial(mark.click, force=True)

    def row(self) -> Step:
        table = self.shown(self.page.locator(".dvn-scroller"))
        return "open a row", partial(table.click, position={"x": 300, "y": 110})

    def has(self, text: str) -> bool:
        return bool(self.page.get_by_text(text).filter(visible=True).count())

    def topics(self) -> Iterator[Step]:
        for place in (1, 2, 0):
            yield "choose a topic", self.page.locator("button.topic").nth(place).click
        yield self.typed("Name of topic", "A name of my own")
        slider = self.page.get_by_role("slider")
        for _ in range(2):
            yield "relevance", partial(slider.press, "ArrowLeft")
        yield from map(self.button, ("Another", "Pin", "Add to slides", "Note"))
        self.page.get_by_label("What is this topic about?").fill("A note")
        yield from map(self.button, ("Save note", "Merge"))
        self.option("Merge with", 2).click()
        self.page.get_by_text("Merge with", exact=True).click()
        yield self.button("Merge topics")
        yield from map(self.button, ("Undo", "Redo", "Undo", "Set aside", "Bring back", "History"))
        self.page.keyboard.press("Escape")
        yield from map(self.tab, ("Keyword counts", "Top documents"))
        yield self.row()
        yield from map(self.tab, ("Borderline cases", "Lengths", "Sizes"))
        yield self.label("Documents")
        yield self.tab("Alike and together")
        yield self.label("Together in the texts")
        yield self.tab("Read and correct")
        yield from map(self.button, ("Split", "Undo", "Fewer"))

    def maps(self) -> Iterator[Step]:
        yield self.tab("Document map")
        yield self.mark("a dot", ".scatterlayer .point")
        if self.has("Colour by"):
            yield self.label("Colour by")
        yield from self.chosen("Dots of", 1)
        yield from map(self.tab, ("Word clouds", "Two topics"))
        yield from self.chosen("Across", 2)
        yield self.label("Words")
        yield self.tab("Topic map")

    def documents(self) -> Iterator[Step]:
        yield from (self.button("Page 2"), self.row())
        yield from map(self.label, ("Sentences", "Sentence table", "Most similar", "in topics"))
        yield self.button("Read")
        yield self.typed("Words", "time")
        yield self.typed("Words", '"how to" use')
        yield from self.chosen("Main topic", 2)
        yield self.tab("Heat map")
        yield self.mark("a row of the heat map", ".scatterlayer .point")
        yield self.tab("New text")
        self.page.get_by_label("Type or paste a text").fill("How much time does this problem take?")
        yield self.button("Find its topics")

    def trends(self) -> Iterator[Step]:
        if self.has("Against"):
            yield self.mark("a cell's documents", ".scatterlayer .point")
            yield "close them", partial(self.page.keyboard.press, "Escape")
            yield from map(self.label, ("Differences", "One topic"))
            yield from self.chosen("Topic", 2)
            yield from self.chosen("Against", 1)
        if self.has("Compare by"):
            yield self.tab("Over time")
        if self.has("Period"):
            yield from self.chosen("Period", 0)
            yield from map(self.label, ("Rising and falling", "Heat map"))
        if self.has("Split by group"):
            yield from map(self.label, ("Split by group", "Mix of groups", "Lines"))
            yield from self.chosen("Only", 1)

    def models(self) -> Iterator[Step]:
        yield from map(self.label, ("Fit (perplexity)", "How topics split"))
        yield from map(self.tab, ("Stability", "Scores"))
        yield self.label("UMass")
        yield from map(self.tab, ("Compare methods", "Test with people"))
        yield "answer", self.page.locator('[class*="st-key-intrusion-"] button').last.click
        yield from map(self.label, ("Odd topic out", "Results"))
        yield self.tab("Settings")
        yield from self.chosen("Method", 3)
        yield from self.chosen("Method", 0)

    def words(self) -> Iterator[Step]:
        yield self.label("By weight")
        yield self.mark("a term's bar", ".barlayer .point")
        yield self.button("Page 2")
        yield self.typed("Word or phrase", "problem")
        yield from map(self.label, ("Its topics", "Found near it"))
        yield self.typed("Terms to each side", "10")
        yield self.label("Its documents")
        yield self.tab("Word pairs")
        yield self.typed("Used at least", "50")
        yield self.tab("Similarity")

    def present(self) -> Iterator[Step]:
        yield self.button("Next slide")
        for slide in ("Groups", "Number of topics", "Topic 5"):
            if (title := self.page.get_by_label(f"Title of {slide}", exact=True)).count():
                yield f"slide {slide}", title.click
        yield "untick", self.page.get_by_label("Include Topic 2", exact=True).click
        yield "move", self.page.get_by_label("Move up Topic 5").click
        yield self.typed("Title of Topic 5", "A title of my own")
        yield from map(self.label, ("Include quotes", "Methods section"))

    def data(self) -> Iterator[Step]:
        yield from map(self.tab, ("One text, before", "Words kept", "Lengths", "Commonest terms"))
        yield self.label("Cleaning options")
        yield from map(self.tab, ("Word forms", "Rare and common"))
        yield from map(self.label, ("Model: method", "Use only some rows"))
        yield from (self.button("Add a filter"), self.button("close"))
        yield "ignore a term", self.page.locator(".st-key-common-terms button").first.click
        yield "bring it back", self.page.locator(".st-key-ignored-terms button").first.click
