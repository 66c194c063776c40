// Search as you type. It scans the text itself, so it needs no spaces between words, and no
// index has to be built before the first result.
(() => {
  const MOST = 20;
  const WORD = /[\p{L}\p{N}\p{M}']+/gu;
  const LETTER = /[\p{L}\p{N}]/u;
  const PLAIN = { "’": "'", ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ς: "σ" };
  const fold = (text) =>
    text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f’ßøłđæœς]/g, (mark) => PLAIN[mark] ?? "");

  let pages;
  const vocabulary = new Set();

  // The words are needed only for typos, so they are gathered a little at a time.
  function gatherWords(from, done) {
    const until = performance.now() + 8;
    for (; from < pages.length && performance.now() < until; from++) {
      for (const word of `${pages[from].names} ${pages[from].text}`.match(WORD) ?? []) vocabulary.add(word);
    }
    if (from < pages.length) setTimeout(gatherWords, 0, from, done);
    else done();
  }

  // Whether the word starts with what was typed, but for so many letters added, lost, changed or swapped.
  function isNear(typed, word, slips, i = 0, j = 0) {
    while (i < typed.length && typed[i] === word[j]) i++, j++;
    if (i >= typed.length) return true;
    if (!slips--) return false;
    const swapped = typed[i] === word[j + 1] && typed[i + 1] === word[j];
    return (
      isNear(typed, word, slips, i + 1, j + 1) ||
      isNear(typed, word, slips, i + 1, j) ||
      isNear(typed, word, slips, i, j + 1) ||
      (swapped && isNear(typed, word, slips, i + 2, j + 2))
    );
  }

  const spelled = new Map();
  function spellings(typed) {
    if (spelled.has(typed)) return spelled.get(typed);
    let found = [typed];
    if (typed.length > 3 && !pages.some((page) => page.names.includes(typed) || page.text.includes(typed))) {
      found = [];
      for (let slips = 1; slips <= (typed.length > 7 ? 2 : 1) && !found.length; slips++) {
        for (const word of vocabulary) if (isNear(typed, word, slips)) found.push(word);
      }
      const gap = (word) => Math.abs(word.length - typed.length);
      found = found.sort((a, b) => gap(a) - gap(b)).slice(0, 4);
    }
    spelled.set(typed, found);
    return found;
  }

  // 0 if it isn't there, 1 inside a word, and 3 at the start of one.
  function presence(text, word) {
    let at = text.indexOf(word);
    if (at < 0) return 0;
    for (let tries = 0; at >= 0 && tries < 4; tries++, at = text.indexOf(word, at + 1)) {
      if (!at || !LETTER.test(text[at - 1])) return 3;
    }
    return 1;
  }

  function find(query) {
    const terms = (query.match(WORD) ?? []).slice(0, 8).map(spellings);
    const hits = [];
    for (const page of terms.length ? pages : []) {
      let score = page.title === query || page.title === `the ${query}` ? 100 : 0;
      const hasAll = terms.every((words) => {
        const best = Math.max(0, ...words.map((w) => 8 * presence(page.names, w) || presence(page.text, w)));
        score += best;
        return best;
      });
      if (hasAll) hits.push([score + (terms.length > 1 && page.text.includes(query) ? 6 : 0), page]);
    }
    return [hits.sort((a, b) => b[0] - a[0]).map((hit) => hit[1]), terms.flat()];
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function marked(text, words) {
    const folded = fold(text);
    if (!words.length || folded.length !== text.length) return [text];
    let at = 0;
    return folded.split(new RegExp(`(${words.join("|")})`)).map((part, place) => {
      const original = text.slice(at, (at += part.length));
      return place % 2 ? element("mark", {}, original) : original;
    });
  }

  function result(page, words, root) {
    const [url, title, kind, , text] = page.row;
    const at = words.map((word) => page.text.indexOf(word)).find((place) => place >= 0) ?? 0;
    const start = at > 50 ? Math.min(text.indexOf(" ", at - 50) + 1 || at - 50, at) : 0;
    const part = text.slice(start, start + 150);
    const snippet = (start ? "... " : "") + (text.length > start + 150 ? `${part.replace(/ \S{0,20}$/, "")} ...` : part);
    const parts = [
      element("b", {}, ...marked(title, words)),
      element("span", { className: "label" }, kind),
      element("small", {}, ...marked(snippet, words)),
    ];
    return element("li", {}, element("a", { href: root + url }, ...parts));
  }

  window.zidaraSearch = (dialog, root) => {
    if (pages) return;
    const [input, status, list] = ["input", "p", "ul"].map((tag) => dialog.querySelector(tag));
    pages = window.zidaraIndex.map((row) => ({
      row,
      title: fold(row[1]),
      names: fold(`${row[1]} ${row[3]}`),
      text: fold(row[4]),
    }));
    const show = () => {
      const query = fold(input.value.trim());
      const [found, words] = find(query);
      list.replaceChildren(...found.slice(0, MOST).map((page) => result(page, words, root)));
      const count = found.length === 1 ? "1 page" : `${found.length || "No"} pages`;
      status.textContent = query ? `${count} found` : `Search ${pages.length} pages`;
    };
    input.addEventListener("input", show);
    dialog.addEventListener("keydown", (event) => {
      const stops = [input, ...list.querySelectorAll("a")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
      else if (event.key === "Enter" && event.target === input) stops[1]?.click();
      else return;
      event.preventDefault();
    });
    show();
    setTimeout(gatherWords, 0, 0, () => {
      spelled.clear();
      if (!list.children.length) show();
    });
  };
})();
