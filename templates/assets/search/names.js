// Finding pages by name. The ways in which a name can match, from the best down:
const [SAME, ONE_SLIP, STARTS, HAS_WORDS, NEAR_WORDS] = [0, 1, 2, 3, 4];

const namesIn = async (number) =>
  prepare(await pieceFor("names", number), ([id, ...names]) =>
    names.flatMap((name, place) => {
      const words = wordsIn(fold(name));
      return words.length ? [{ id, name, ...formsOf(words), isTitle: !place }] : [];
    }),
  );

function howItMatches(name, query) {
  if (name.bare === query.bare) return SAME;
  if (name.bare.startsWith(query.bare) || name.whole.startsWith(query.whole)) return STARTS;
  if (query.words.every((word) => startOf(name.whole, word) >= 0)) return HAS_WORDS;
  const isSlip = isNear(query.joined, name.joined, 1, true) || isNear(query.bare, name.bare, 1, true);
  if (query.whole.length > 1 && isSlip) return ONE_SLIP;
  const isThere = (typed) => name.words.some((word) => word.startsWith(typed) || mayMean(typed, word));
  return query.words.every(isThere) ? NEAR_WORDS : undefined;
}

// The pieces that hold every exact match, and then those that hold every match with one slip.
function piecesFor(query, index) {
  const numbers = (keys) => [...new Set(keys.map((key) => hash(key) % index.counts.names))];
  const words = query.bare.match(LETTERS) ?? [];
  const keyed = words.filter((word) => word.length > 1 || !SPACED.test(word));
  const starts = numbers((keyed.length ? keyed : words).map((word) => word.slice(0, 2)));
  const [smallest = 0, next] = starts.sort((a, b) => index.names[a] - index.names[b]);
  // A name is filed under each of its words, and one slip spoils only one of them.
  if (next !== undefined) return [[smallest], [next]];
  const word = keyed[0] ?? words.join("");
  const ends = [word.slice(1, 4), word.slice(2, 5), word.slice(3, 6), word.slice(1, 2) + word.slice(3, 5)];
  const keys = ends.filter(Boolean).map((end) => `-${end}`);
  if (word.length < 4 && query.bare !== query.whole) keys.push("th");
  return [[smallest], numbers(keys)];
}

// Gives the best name of each page that matches, best first.
async function findNames(query, index) {
  const found = new Map();
  // A slip ranks below any name that has the very words, unless it is a slip in a longer name.
  const rank = (how) => (how === ONE_SLIP && query.words.length === 1 ? HAS_WORDS + 0.5 : how);
  // The first letter is the one that people least often get wrong.
  const opensAlike = (name) => !isExact(name) && name.words.some((word) => word[0] === query.bare[0]);
  const better = (a, b) =>
    rank(a.how) - rank(b.how) || opensAlike(b) - opensAlike(a) || b.isTitle - a.isTitle || a.bare.length - b.bare.length || (a.bare < b.bare ? -1 : a.bare > b.bare ? 1 : a.id - b.id);
  for (const numbers of piecesFor(query, index)) {
    for (const names of await Promise.all(numbers.map(namesIn))) {
      for (const [place, name] of names.entries()) {
        if (place % 256 === 0) await breathe();
        const how = howItMatches(name, query);
        if (how === undefined) continue;
        const hit = { ...name, how };
        if (!found.has(name.id) || better(hit, found.get(name.id)) < 0) found.set(name.id, hit);
      }
    }
    // Slips would come after a screenful of exact matches, and aren't worth the download.
    if ([...found.values()].filter(isExact).length >= SCREENFUL && query.words.length === 1) break;
  }
  const hits = [...found.values()].sort(better);
  return hits.some(isExact) ? hits.filter((hit) => hit.how !== NEAR_WORDS) : hits;
}

const isExact = (hit) => hit.how !== ONE_SLIP && hit.how !== NEAR_WORDS;
