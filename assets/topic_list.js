// Every string goes in through textContent, so users' text is never read as markup.
const element = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text, dir: "auto" });

function card(topic) {
  const head = element("span", "head");
  head.dir = "ltr";
  head.append(element("span", "number", topic.number), element("span", "name", topic.name));
  head.append(element("span", "size", topic.size));
  const bar = element("span", "bar");
  bar.style.width = `${Math.max(topic.bar * 100, 1)}%`;
  const badges = element("span", "badges");
  badges.append(...topic.badges.map(([text, level]) => element("span", `badge ${level}`, text)));
  const button = element("button", "topic");
  button.dir = "ltr";
  button.style.setProperty("--topic", topic.colour);
  button.style.setProperty("--on-topic", topic.ink);
  button.append(head, bar, element("span", "quote", topic.quote), badges);
  return button;
}

export default function ({ data, parentElement, setTriggerValue }) {
  const list = parentElement.querySelector(".topics");
  const content = JSON.stringify(data.topics);
  const order = data.topics.map(({ number }) => number).join();
  const reordered = list.order !== order;
  list.order = order;
  if (list.content !== content) {
    list.content = content;
    list.replaceChildren(...data.topics.map(card));
  }
  const mark = (chosen) =>
    data.topics.forEach(({ number }, place) =>
      list.children[place].setAttribute("aria-pressed", number === chosen),
    );
  mark(data.chosen);
  // A merge or a split moves the chosen topic, perhaps out of view.
  if (reordered) {
    const chosen = list.querySelector('[aria-pressed="true"]');
    const lowest = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), chosen.offsetTop);
  }
  data.topics.forEach(({ number }, place) => {
    list.children[place].onclick = () => {
      mark(number);
      setTriggerValue("picked", number);
    };
  });
}
