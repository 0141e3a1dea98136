// pyLDAvis knows topics only as positions 1 to k. This gives them their numbers, names and colours.
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const send = (id, type) => byId(id).dispatchEvent(new Event(type));

// It records each click in the address, which throws inside a frame.
history.replaceState = () => {};
new LDAvis("#vis", data, "#8a93a6", "#3870d8");

const picture = document.querySelector("#vis > svg");
const circles = all(".dot");
const edges = (centre, sign) => circles.map((circle) => circle[centre].baseVal.value + sign * (circle.r.baseVal.value + 4));
const [left, right] = [Math.min(-40, ...edges("cx", -1)), Math.max(550, ...edges("cx", 1))];
const [above, below] = [Math.min(-20, ...edges("cy", -1)) + 60, Math.max(585, ...edges("cy", 1)) + 60];
// The circles end where a long phrase may begin, and the view takes in all of them.
const shift = 510 - right;
byId("vis-leftpanel").setAttribute("transform", `translate(${shift},60)`);
d3.select(picture).attr("width", null).attr("height", null);
picture.setAttribute("viewBox", `${left + shift} ${above} ${1205 - left - shift} ${below - above}`);
// It leaves this class off its axis, which then never follows the bars.
document.querySelector('[x="xaxis"]').classList.add("xaxis");
all("#vis-bar-freqs > text:not([class])")[0].textContent = "Estimated uses in all topics";
all("#vis-bar-freqs > text:not([class])")[1].textContent = "Estimated uses in the chosen topic";
all("#vis-bar-freqs > rect:not([class])")[1].classList.add("topic-key");

topics.forEach((topic, index) => {
  circles[index].style.setProperty("--colour", topic.colour);
  d3.select(circles[index]).append("title").text(topic.label);
  byId("topic").add(new Option(topic.label, index + 1));
});

const touches = (one, other) =>
  one.x < other.x + other.width + 2 && other.x < one.x + one.width + 2 &&
  one.y < other.y + other.height && other.y < one.y + one.height;

// Numbers are written as near their circles' centres as there is room. Then each grows into as
// much of the topic's name as touches no other label and still stands on its circle.
function labelCircles() {
  const boxes = [];
  const labels = circles.map(() => d3.select("#vis-leftpanel").append("text").attr("class", "name"));
  const write = (index, text, furthest) => {
    const { cx, cy } = circles[index];
    const { width, height } = labels[index].text(text).node().getBBox();
    for (let step = 0, reach = 0; reach <= furthest; reach = 3 * Math.sqrt(++step)) {
      const x = cx.baseVal.value + reach * Math.cos(2.4 * step);
      const y = cy.baseVal.value + reach * Math.sin(2.4 * step);
      const box = { x: x - width / 2, y: y - height / 2, width, height };
      const blocked = boxes.some((other, at) => at !== index && touches(box, other));
      if (blocked || box.x < left || box.x + width > right) continue;
      labels[index].attr("x", x).attr("y", y);
      boxes[index] = box;
      return true;
    }
    return false;
  };
  topics.forEach((topic, index) => write(index, topic.number, 45) || labels[index].text(""));
  for (const length of [1, 0]) {
    topics.forEach((topic, index) => {
      const before = labels[index].text();
      const furthest = circles[index].r.baseVal.value * 0.7;
      if (!write(index, topic.short[length], furthest)) labels[index].text(before);
    });
  }
}

function showChosen() {
  const index = circles.findIndex((circle) => Number(circle.style.opacity) > 0.5);
  circles.forEach((circle, at) => circle.classList.toggle("chosen", at === index));
  picture.style.setProperty("--chosen", index < 0 ? "#3870d8" : topics[index].colour);
  byId("topic").value = byId("vis-topic").value;
  byId("bars-heading").textContent = index < 0
    ? "The words that best tell topics apart"
    : `${topics[index].label} (${data.mdsDat.Freq[index].toFixed(1)}% of words)`;
  const term = all(".terms").find((text) => text.style.fontWeight === "bold");
  byId("map-heading").textContent = term
    ? `Circles: which topics use “${term.textContent}”`
    : "Circles: each topic's share of all words";
}

function choose(position) {
  send("vis-topic-clear", "click");
  byId("vis-topic").value = position;
  send("vis-topic", "keyup");
  showChosen();
}

const step = (by) => choose((Number(byId("topic").value) + by + topics.length + 1) % (topics.length + 1));
byId("topic").onchange = (event) => choose(event.target.value);
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("balance").oninput = (event) => {
  const chosen = byId("vis-topic").value;
  byId("balance-value").textContent = `λ = ${Number(event.target.value).toFixed(2)}`;
  // With no topic chosen it starts no animation, which a second move would leave half done.
  send("vis-topic-clear", "click");
  byId("vis-lambda").value = event.target.value;
  send("vis-lambda", "mouseup");
  choose(chosen);
};
for (const type of ["mouseover", "mouseout", "click"]) {
  picture.addEventListener(type, () => setTimeout(showChosen), true);
}
showChosen();
// Text has no size until the page is laid out, which a hidden frame is not.
new ResizeObserver((_, observer) => {
  if (!byId("vis").clientWidth) return;
  observer.disconnect();
  labelCircles();
}).observe(byId("vis"));
