// Drawing a result.
const [BEFORE, SNIPPET] = [50, 150];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The place in a text that answers to a place in its folded form, which may be longer or shorter.
function unfolded(text, folded, at) {
  if (text.length === folded.length) return at;
  let place = 0;
  for (const step of [4096, 256, 16, 1]) {
    for (; place < text.length; place += step) {
      const length = fold(text.slice(place, place + step)).length;
      if (length > at) break;
      at -= length;
    }
  }
  return Math.min(place, text.length);
}

function marked(text, words) {
  const parts = [];
  const folded = fold(text);
  let from = 0;
  const longestFirst = [...words].sort((a, b) => b.length - a.length);
  for (const found of folded.matchAll(new RegExp(longestFirst.join("|"), "g"))) {
    const [start, end] = [found.index, found.index + found[0].length].map((at) => unfolded(text, folded, at));
    parts.push(text.slice(from, start), element("mark", {}, text.slice(start, end)));
    from = end;
  }
  return [...parts, text.slice(from)];
}

function snippet({ text, folded }, words, phrase) {
  const places = [startOf, (text, word) => text.indexOf(word)].flatMap((find) =>
    [phrase, ...words].map((word) => find(folded, word)),
  );
  const at = unfolded(text, folded, places.find((place) => place >= 0) ?? 0);
  const space = text.indexOf(" ", at - BEFORE) + 1;
  const start = at <= BEFORE ? 0 : space && space <= at ? space : at - BEFORE / 2;
  const part = text.slice(start, start + SNIPPET);
  return (start ? "…" : "") + (start + SNIPPET < text.length ? `${part.replace(/ \S{0,20}$/, "")}…` : part);
}

// A hit by name has only an id, and the rest is in a small piece of its own.
async function shownOf(hit, query) {
  if (hit.page) {
    const words = hit.terms.flat();
    return { ...hit.page, lines: snippet(hit.page, words, query.whole), words };
  }
  const [address, title, kind, summary] = (await pieceFor("pages", hit.id))[hit.id] ?? [];
  const near = hit.words.filter((word) => query.words.some((typed) => mayMean(typed, word)));
  const words = isExact(hit) ? query.words : [...query.words, ...near];
  const isNews = !hit.isTitle && hit.whole !== wordsIn(fold(`${kind}`)).join(" ");
  return { address, title, kind, lines: summary, words, alias: isNews ? hit.name : "" };
}

function result({ address, title, kind, lines, words, alias }, root) {
  const other = alias ? [element("i", {}, ...marked(alias, words)), lines ? " · " : ""] : [];
  const parts = [
    element("b", { dir: "auto" }, ...marked(title, words)),
    " ",
    element("span", { className: "label" }, kind),
    element("small", { dir: "auto" }, ...other, ...marked(lines, words)),
  ];
  return element("li", {}, element("a", { href: root + address }, ...parts));
}
