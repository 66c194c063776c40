// The search box. Names are searched first, since they need so little to be loaded.
const SCREENFUL = 10;
// With more text than this, a search that finds a name reads the text only when it is asked to.
const MEGABYTES_UNASKED = 3;
// How long typing must pause before the text starts to load.
const PAUSE = 300;

class Box {
  constructor(dialog, root) {
    [this.input, this.status, this.list] = ["input", "p", "ul"].map((tag) => dialog.querySelector(tag));
    this.more = element("button", { type: "button", className: "more", hidden: true });
    this.list.after(this.more);
    Object.assign(this, { dialog, root });
    this.input.addEventListener("input", () => this.start());
    this.more.addEventListener("click", () => this.guarded(this.showMore(true)));
    dialog.addEventListener("keydown", (event) => this.press(event));
    const reached = () => this.hasUnshown() && this.guarded(this.showMore(false));
    this.more.addEventListener("focus", (event) => event.relatedTarget?.href && reached());
    const seen = (changes) => changes.at(-1).isIntersecting && reached();
    this.watcher = new IntersectionObserver(seen, { root: dialog });
  }

  start() {
    const query = formsOf(wordsIn(fold(this.input.value)).slice(0, 24));
    this.search = { query, names: [], text: [], hits: [], shown: 0, wanted: SCREENFUL, state: "reading" };
    this.dialog.scrollTop = 0;
    this.guarded(this.run(this.search));
  }

  guarded(work) {
    return work.catch((error) => {
      this.status.textContent = "Search couldn’t be loaded. Check your connection, and reload the page.";
      if (error instanceof Error) throw error;
    });
  }

  async run(search) {
    this.index = await piece("index");
    if (!search.query.whole) return this.draw(search);
    search.names = await findNames(search.query, this.index);
    const isBegun = search.query.whole.length < 3 && SPACED.test(search.query.whole);
    const isLarge = this.index.megabytes > MEGABYTES_UNASKED && !this.wantsText;
    const waits = isLarge && (search.names.length || isBegun);
    if (waits) search.state = search.names.length ? "names only" : "too short";
    // With the text at hand, the list is drawn once, and doesn't flicker.
    if (waits || search.names.length || !this.hasText) await this.draw(search);
    if (!waits) await this.readText(search, this.hasText ? 0 : PAUSE);
  }

  async readText(search, pause) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const read = async (mistyped) => {
      let drawn = performance.now();
      for await (const hits of search === this.search ? findText(search.query, this.index, mistyped) : []) {
        if (search !== this.search) return;
        search.text.push(...hits);
        if (performance.now() - drawn < PAUSE) continue;
        await this.draw(search);
        drawn = performance.now();
      }
    };
    await read([]);
    if (search !== this.search) return;
    this.hasText = true;
    if (!search.text.length && !search.names.some(isExact)) {
      search.isGuess = true;
      const unknown = await unknownWords(search.query, this.index);
      if (unknown.length) await read(unknown);
    }
    search.state = "done";
    await this.draw(search);
  }

  // A guess at a name ranks below the pages that have the very words.
  ranked({ names, text, isGuess }) {
    const sure = names.filter((hit) => isGuess || hit.how !== NEAR_WORDS);
    const all = [...sure, ...text.sort((a, b) => b.score - a.score), ...names];
    const seen = new Set();
    return all.filter((hit) => !seen.has(hit.id) && seen.add(hit.id));
  }

  async draw(search) {
    if (search !== this.search) return;
    const turn = (this.turn = {});
    const hits = this.ranked(search);
    const rows = await Promise.all(hits.slice(0, search.wanted).map((hit) => this.row(hit, search)));
    if (search !== this.search || turn !== this.turn) return;
    Object.assign(search, { hits, shown: rows.length });
    // Rows that are in place stay there, and so keep the focus.
    const [kept, focused] = [new Set(rows), document.activeElement];
    for (const row of [...this.list.children]) if (!kept.has(row)) row.remove();
    rows.filter(Boolean).forEach((row, place) => {
      if (this.list.children[place] !== row) this.list.insertBefore(row, this.list.children[place] ?? null);
    });
    this.tell(search);
    if (focused !== document.activeElement) (focused.isConnected ? focused : this.input).focus();
    if (search.goes && hits.length) {
      search.goes = false;
      this.list.querySelector("a")?.click();
    }
  }

  row(hit, search) {
    const make = async () => {
      const shown = await shownOf(hit, search.query);
      await breathe();
      // A piece from before the site was last published may lack the page.
      return shown.address ? result(shown, this.root) : null;
    };
    return (hit.row ??= make());
  }

  tell({ query, hits, state }) {
    const pages = (count) => (count === 1 ? "1 page" : `${count ? count.toLocaleString("en") : "No"} pages`);
    const said = {
      reading: hits.length ? `${pages(hits.length)} so far…` : "Searching…",
      "names only": `${pages(hits.length)} found by name`,
      "too short": "Keep typing…",
      done: `${pages(hits.length)} found`,
    };
    this.status.textContent = query.whole ? said[state] : `Search ${pages(this.index.pages)}`;
    this.more.hidden = !this.hasUnshown() && state !== "names only";
    this.more.textContent = this.hasUnshown() ? "Show more" : `Search the text of every page too (${this.index.megabytes} MB)`;
    // Observing afresh reports the button even if it never left the view.
    this.watcher.disconnect();
    this.watcher.observe(this.more);
  }

  // Rows that are on their way count too, or the button could take the focus just before it goes.
  hasUnshown() {
    return this.search.hits.length > this.search.shown;
  }

  async showMore(isPressed) {
    const { search } = this;
    // The button is about to move down or to go, so the focus carries on from the last result.
    if (isPressed || document.activeElement === this.more) this.list.querySelector("li:last-child a")?.focus();
    if (this.hasUnshown()) {
      search.wanted = search.shown + 2 * SCREENFUL;
      return this.draw(search);
    }
    this.wantsText = true;
    search.state = "reading";
    this.tell(search);
    await this.readText(search, 0);
  }

  press(event) {
    if (event.isComposing) return;
    const stops = [this.input, ...this.list.querySelectorAll("a"), this.more];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
    else if (event.key === "Enter" && event.target === this.input) this.go();
    else {
      // Typing carries on in the box, wherever the arrows have led.
      const isTyping = /^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (isTyping) this.input.focus();
      return;
    }
    event.preventDefault();
  }

  // The list may still be that of an earlier keystroke. Then we go as soon as this one has a result.
  go() {
    if (this.search.hits.length) this.list.querySelector("a")?.click();
    else this.search.goes = true;
  }
}

let box;
window.zidaraSearch = (dialog, root) => {
  if (box) return box;
  box = new Box(dialog, root);
  box.start();
  return box;
};
