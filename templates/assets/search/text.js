// Finding pages by their text.
const PIECES_AT_ONCE = 6;

const pagesIn = async (number) =>
  prepare(await pieceFor("text", number), ([id, address, title, kind, words, text]) => [
    { id, address, title, kind, text, about: fold(`${title} ${words}`), folded: fold(text) },
  ]);

// 0 if it isn't there, 1 inside a word, and 3 at the start of one.
function presence(text, word) {
  const at = text.indexOf(word);
  if (at < 0) return 0;
  return startOf(text, word, at) < 0 ? 1 : 3;
}

// The words of these pages that a typed word may be a slip for.
const vocabularies = new Map();
function spellings(typed, pages) {
  if (!vocabularies.has(pages)) {
    vocabularies.set(pages, [...new Set(pages.flatMap((page) => wordsIn(page.folded)))]);
  }
  return typed.length > 3 ? vocabularies.get(pages).filter((word) => mayMean(typed, word)) : [];
}

function hitsIn(pages, terms) {
  return pages.flatMap((page) => {
    let score = 0;
    for (const words of terms) {
      const best = Math.max(...words.map((word) => 4 * presence(page.about, word) || presence(page.folded, word)));
      if (!best) return [];
      score += best;
    }
    // Words that stand together count for more.
    for (let next = 1; next < terms.length; next++) {
      const follows = (first) => terms[next].some((second) => page.folded.includes(`${first} ${second}`));
      if (terms[next - 1].some(follows)) score += 6;
    }
    return [{ id: page.id, page, score, terms }];
  });
}

// For each piece. One more letter can only narrow what was found, so the rest needn't be read again.
const lastFound = [];

// Yields the hits in each piece. With `mistyped`, the words given may have slips.
async function* findText(query, index, mistyped = []) {
  const count = index.counts.text;
  for (let number = 0; number < count; number++) {
    for (let ahead = number + 1; ahead < Math.min(number + PIECES_AT_ONCE, count); ahead++) {
      // If this fails, it is tried again and reported when its turn comes.
      if (!lastFound[ahead]) pieceFor("text", ahead).catch(() => {});
    }
    const pages = await pagesIn(number);
    await breathe();
    const terms = query.words.map((word) => [word, ...(mistyped.includes(word) ? spellings(word, pages) : [])]);
    const last = lastFound[number];
    const isLonger = last && !mistyped.length && query.whole.startsWith(last.typed);
    const hits = hitsIn(isLonger ? last.hits.map((hit) => hit.page) : pages, terms);
    if (!mistyped.length) lastFound[number] = { typed: query.whole, hits };
    yield hits;
  }
}

// The typed words that no page has. All the text has been loaded by now.
async function unknownWords(query, index) {
  let unknown = query.words;
  for (let number = 0; number < index.counts.text && unknown.length; number++) {
    const pages = await pagesIn(number);
    await breathe();
    unknown = unknown.filter((word) => !pages.some((page) => page.folded.includes(word) || page.about.includes(word)));
  }
  return unknown;
}
