const waiting = new Set(document.querySelectorAll(".chart"));
const font = { color: "{{ TEXT }}", family: getComputedStyle(document.body).fontFamily };

function draw(element) {
  if (!waiting.delete(element)) return;
  const { data, layout } = JSON.parse(element.dataset.spec);
  Object.assign(layout.font, font);
  const tools = [["zoom2d", "pan2d", "resetScale2d", "toImage"]];
  Plotly.newPlot(element, data, layout, { responsive: true, displaylogo: false, modeBarButtons: tools });
}

// Charts in view come first; the others follow one by one, so the page never freezes.
const watcher = new IntersectionObserver((entries) => {
  entries.filter((entry) => entry.isIntersecting).forEach((entry) => draw(entry.target));
});
for (const element of waiting) {
  element.style.height = `${JSON.parse(element.dataset.spec).layout.height}px`;
  watcher.observe(element);
}
(function drawNext() {
  const [element] = waiting;
  if (!element) return;
  draw(element);
  setTimeout(drawNext, 30);
})();
addEventListener("beforeprint", () => [...waiting].forEach(draw));

const browser = document.querySelector("#documents");
if (browser) {
  const [topic, search, count] = browser.querySelectorAll("select, input, output");
  const articles = [...browser.querySelectorAll("article")];
  const filter = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const article of articles) {
      const text = article.querySelector("p").textContent.toLowerCase();
      const inTopic = !topic.value || topic.value === article.dataset.topic;
      article.hidden = !inTopic || !words.every((word) => text.includes(word));
    }
    count.value = `${articles.filter((article) => !article.hidden).length} of ${articles.length}`;
  };
  filter();
  browser.addEventListener("input", filter);
  browser.addEventListener("submit", (event) => event.preventDefault());
  for (const button of browser.querySelectorAll("article button")) {
    button.onclick = () => button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") !== "true");
  }
  for (const link of document.querySelectorAll(".more")) {
    link.onclick = () => {
      [topic.value, search.value] = [link.dataset.topic, ""];
      filter();
    };
  }
}
