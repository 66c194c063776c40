// Finding pages by their text.
const PIECES_AT_ONCE = 6;

const pagesIn = async (number) =>
  prepare(await pieceFor("text", number), ([id, address, title, kind, words, text]) => [
    { id, address, title, kind, text, about: fold(`${title} ${words}`), folded: fold(text) },
  ]);

// 0 if it isn't there, 1 inside a word, and 3 at the start of one.
function presence(text, word) {
  if (!text.includes(word)) return 0;
  return startOf(text, word) < 0 ? 1 : 3;
}

// The words of these pages that a typed word may be a slip for.
const vocabularies = new Map();
function spellings(typed, pages) {
  if (!vocabularies.has(pages)) {
    vocabularies.set(pages, [...new Set(pages.flatMap((page) => wordsIn(page.folded)))]);
  }
  return typed.length > 3 ? vocabularies.get(pages).filter((word) => mayMean(typed, word)) : [];
}

function hitsIn(pages, terms, query) {
  return pages.flatMap((page) => {
    let score = 0;
    for (const words of terms) {
      const best = Math.max(...words.map((word) => 4 * presence(page.about, word) || presence(page.folded, word)));
      if (!best) return [];
      score += best;
    }
    if (terms.length > 1 && page.folded.includes(query.whole)) score += 6;
    return [{ id: page.id, page, score, words: terms.flat() }];
  });
}

// Yields the hits in each piece. With `mistyped`, the words given may have slips.
async function* findText(query, index, mistyped = []) {
  const count = index.counts.text;
  for (let number = 0; number < count; number++) {
    for (let ahead = number + 1; ahead < Math.min(number + PIECES_AT_ONCE, count); ahead++) {
      // If this fails, it is tried again and reported when its turn comes.
      pieceFor("text", ahead).catch(() => {});
    }
    const pages = await pagesIn(number);
    await breathe();
    const terms = query.words.map((word) => [word, ...(mistyped.includes(word) ? spellings(word, pages) : [])]);
    yield hitsIn(pages, terms, query);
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
