const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const SMALLEST_FIT = 0.5;

export default function ({ parentElement }) {
  const earlier = window.topiclabBoard;
  if (earlier?.root === parentElement) return;
  const board = (window.topiclabBoard = new Board(parentElement));
  // A talk goes on where it was after a look at another screen.
  if (earlier) [board.current, board.page] = [earlier.current, earlier.page];
  board.collect();
}

class Board {
  slides = [];
  rows = new Map();
  drawn = new Map();
  lastDrawn = new Map();
  unacknowledged = [];
  lastChange = 0;
  current = "";
  page = 0;

  constructor(root) {
    this.root = root;
    this.find = (selector) => root.querySelector(selector);
    [this.list, this.stage, this.sheet] = ["ol", ".stage", ".sheet"].map(this.find);
    this.find(".previous").onclick = () => this.step(-1);
    this.find(".next").onclick = () => this.step(1);
    this.find(".reset").onclick = () => this.change({ action: "reset" });
    this.find(".play").onclick = () => {
      if (!this.slide().shown) this.step(1);
      this.stage.requestFullscreen().finally(() => this.stage.focus());
    };
    this.stage.onclick = () => {
      if (this.stage.matches(":fullscreen")) this.step(1);
    };
    this.find(".board").onkeydown = (event) => this.press(event);
    new ResizeObserver(() => {
      this.sheet.style.scale = Math.min(this.stage.clientWidth / 960, this.stage.clientHeight / 540);
    }).observe(this.stage);
  }

  /** Take what the courier has brought. The two are mounted in either order. */
  collect() {
    const courier = window.topiclabCourier;
    if (!courier?.root.isConnected || !this.root.isConnected) return;
    // A new courier knows nothing of what the last one was asked for.
    if (courier.root !== this.courier?.root) this.asked = "";
    this.courier = courier;
    this.receive(courier.data);
  }

  receive({ slides, drawn, seen }) {
    this.lastChange = Math.max(this.lastChange, seen);
    this.unacknowledged = this.unacknowledged.filter((change) => change.number > seen);
    // A list that is older than the user's last change would undo that change on screen.
    if (!this.unacknowledged.length) this.slides = slides;
    for (const [version, content] of Object.entries(drawn)) this.drawn.set(version, content);
    this.show();
  }

  change(change) {
    this.lastChange = Math.max(this.lastChange + 1, Date.now());
    this.unacknowledged.push({ ...change, number: this.lastChange });
    this.courier.send("changes", [...this.unacknowledged]);
    this.show();
  }

  slide(key = this.current) {
    return this.slides.find((slide) => slide.key === key) ?? this.slides[0];
  }

  /** The ticked slides after the current one, or before it, nearest first. */
  beyond(direction) {
    const place = this.slides.indexOf(this.slide());
    const others = direction > 0 ? this.slides.slice(place + 1) : this.slides.slice(0, place).reverse();
    return others.filter((slide) => slide.shown);
  }

  pages(slide) {
    return this.drawn.get(slide.version)?.pages ?? [];
  }

  go(slide, page = 0) {
    if (!slide) return;
    [this.current, this.page] = [slide.key, page];
    this.show();
    const row = this.rows.get(slide.key);
    const lowest = row.offsetTop + row.offsetHeight - this.list.clientHeight;
    this.list.scrollTop = Math.min(Math.max(this.list.scrollTop, lowest), row.offsetTop);
  }

  step(direction) {
    const [next] = this.beyond(direction);
    if (this.pages(this.slide())[this.page + direction]) this.go(this.slide(), this.page + direction);
    else if (next) this.go(next, direction > 0 ? 0 : Math.max(this.pages(next).length - 1, 0));
  }

  press(event) {
    // Streamlit cannot see that a field in here has the focus, and would take letters as commands.
    event.stopPropagation();
    if (event.target.type === "text" || (event.key === " " && event.target !== this.stage)) return;
    if (event.key in STEPS) this.step(STEPS[event.key]);
    else if (event.key === "Home") this.go(this.beyond(-1).at(-1));
    else if (event.key === "End") this.go(this.beyond(1).at(-1));
    else return;
    event.preventDefault();
  }

  move(key, place) {
    if (place < 0 || place >= this.slides.length) return;
    const moved = this.slide(key);
    this.slides = this.slides.filter((slide) => slide !== moved);
    this.slides.splice(place, 0, moved);
    this.change({ action: "reorder", order: this.slides.map((slide) => slide.key) });
    this.go(moved);
  }

  newRow(key) {
    const row = this.find("template").content.firstElementChild.cloneNode(true);
    const [tick, title] = row.querySelectorAll("input");
    const place = (of = key) => this.slides.indexOf(this.slide(of));
    row.onclick = (event) => {
      if (!event.target.matches("button, [type=checkbox]")) this.go(this.slide(key));
    };
    tick.onchange = () => {
      this.slide(key).shown = tick.checked;
      this.change({ action: tick.checked ? "tick" : "untick", key });
    };
    title.onchange = () => {
      this.slide(key).title = title.value;
      this.change({ action: "retitle", key, title: title.value });
    };
    title.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) this.stage.focus();
    };
    title.onfocus = () => (row.draggable = false);
    title.onblur = () => (row.draggable = true);
    row.querySelector(".remove").onclick = () => this.change({ action: "remove", key });
    for (const [name, direction] of [[".up", -1], [".down", 1]]) {
      row.querySelector(name).onclick = (event) => {
        this.move(key, place() + direction);
        event.target.focus();
      };
    }
    row.ondragstart = () => (this.dragged = key);
    row.ondragend = () => (this.dragged = "");
    row.ondragover = (event) => {
      if (!this.dragged || this.dragged === key) return;
      event.preventDefault();
      row.classList.add(place(this.dragged) < place() ? "below" : "above");
    };
    row.ondragleave = () => row.classList.remove("above", "below");
    row.ondrop = (event) => {
      event.preventDefault();
      row.ondragleave();
      this.move(this.dragged, place());
    };
    return row;
  }

  show() {
    this.current = this.slide().key;
    this.showList();
    this.showSlide();
    const near = [this.slide(), ...this.beyond(1).slice(0, 3), ...this.beyond(-1).slice(0, 1)];
    const content = (slide) => this.drawn.get(slide.version);
    const preparing = near.filter((slide) => content(slide) && !Object.keys(content(slide)).length);
    const wanted = [...preparing, ...near.filter((slide) => !content(slide)).slice(0, 1)];
    const versions = wanted.map((slide) => slide.version);
    if (versions.join() !== this.asked) this.courier.send("wanted", versions);
    this.asked = versions.join();
  }

  showList() {
    this.slides.forEach((slide, place) => {
      if (!this.rows.has(slide.key)) this.rows.set(slide.key, this.newRow(slide.key));
      const row = this.rows.get(slide.key);
      if (this.list.children[place] !== row) this.list.insertBefore(row, this.list.children[place]);
      const [tick, title] = row.querySelectorAll("input");
      const labels = { ".remove": "Remove", ".up": "Move up", ".down": "Move down", "[type=checkbox]": "Include", "[type=text]": "Title of" };
      for (const [part, label] of Object.entries(labels)) row.querySelector(part).ariaLabel = `${label} ${slide.kind}`;
      row.classList.toggle("current", slide.key === this.current);
      row.querySelector(".kind").textContent = slide.kind;
      row.querySelector(".remove").hidden = !slide.added;
      tick.checked = slide.shown;
      if (!title.matches(":focus")) title.value = title.title = slide.title;
    });
    [...this.list.children].slice(this.slides.length).forEach((row) => row.remove());
    const shown = this.slides.filter((slide) => slide.shown);
    const place = shown.indexOf(this.slide()) + 1;
    this.find(".count").textContent = `${shown.length} of ${this.slides.length} slides ticked`;
    this.find(".place").textContent = place ? `Slide ${place} of ${shown.length}` : "Not ticked, so left out";
  }

  showSlide() {
    const slide = this.slide();
    // Until a changed slide has been drawn again, its last drawing stands in for it.
    const { pages, problem } = this.drawn.get(slide.version) ?? this.lastDrawn.get(slide.key) ?? {};
    this.lastDrawn.set(slide.key, { pages });
    if (pages) this.page = Math.min(this.page, pages.length - 1);
    const showing = pages?.[this.page] ?? problem ?? "Preparing this slide…";
    if (showing === this.showing) return;
    this.showing = showing;
    if (pages) {
      // The server has escaped every text in it.
      this.sheet.innerHTML = showing;
      this.sheet.querySelectorAll(".fit").forEach(shrinkToFit);
    } else {
      this.sheet.innerHTML = '<p class="message"></p>';
      this.sheet.firstChild.textContent = showing;
    }
  }
}

/** Panels in one row shrink together, so that their type matches. */
function shrinkToFit(block) {
  const sized = block.matches(".cards > *, .lists > *") ? block.parentElement : block;
  const overflows = () => block.scrollHeight > block.clientHeight + 1 || block.scrollWidth > block.clientWidth + 1;
  for (let fit = Number(sized.style.getPropertyValue("--fit") || 1); overflows() && fit > SMALLEST_FIT; ) {
    sized.style.setProperty("--fit", (fit -= 0.05));
  }
}
