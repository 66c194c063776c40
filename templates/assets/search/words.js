// Comparing words. `fold` and `LETTERS` must agree with site/search/keys.py.
const PLAIN = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ς: "σ", ı: "i" };
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
// In the scripts after Armenian, a word may start at any letter.
const LETTERS = /[0-9]+|(?:(?=[:-\u058f])[\p{L}\p{N}])+|[\p{L}\p{N}]/gu;
const SPACED = /(?=[\0-\u058f])[\p{L}\p{N}]/u;

const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘ʼßøłđæœςı]/g, (letter) => PLAIN[letter] ?? "")
    .normalize("NFC");
const wordsIn = (folded) => folded.match(WORD) ?? [];

// The forms in which a name and a query are compared.
function formsOf(words) {
  const whole = words.join(" ");
  return { words, whole, bare: whole.replace(/^the /, ""), joined: words.join("") };
}

// Where the word first stands at the start of one, or -1.
function startOf(text, word, at = text.indexOf(word)) {
  if (!SPACED.test(word[0])) return at;
  while (at > 0 && SPACED.test(text[at - 1])) at = text.indexOf(word, at + 1);
  return at;
}

// Whether the word is what was typed, but for so many letters added, lost, changed or swapped.
// Unless it must be `whole`, the word may go on.
function isNear(typed, word, slips, whole, i = 0, j = 0) {
  while (i < typed.length && typed[i] === word[j]) i++, j++;
  if (i >= typed.length) return !whole || word.length - j <= slips;
  if (!slips--) return false;
  const swapped = typed[i] === word[j + 1] && typed[i + 1] === word[j];
  return (
    isNear(typed, word, slips, whole, i + 1, j + 1) ||
    isNear(typed, word, slips, whole, i + 1, j) ||
    isNear(typed, word, slips, whole, i, j + 1) ||
    (swapped && isNear(typed, word, slips, whole, i + 2, j + 2))
  );
}

// The longer a typed word is, the further off it may be.
const mayMean = (typed, word) =>
  typed.length > 2 && isNear(typed, word, typed.length > 7 ? 2 : 1, typed.length < 5);

// Waits for the browser's next turn if we have worked for a while, so that typing never stalls.
let busySince = 0;
async function breathe() {
  if (performance.now() - busySince < 5) return;
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
  busySince = performance.now();
}

// Works out something from a piece once, a few rows at a time.
const prepared = new Map();
function prepare(rows, make) {
  async function all() {
    const made = [];
    for (const [place, row] of rows.entries()) {
      if (place % 8 === 0) await breathe();
      made.push(...make(row));
    }
    return made;
  }
  if (!prepared.has(rows)) prepared.set(rows, all());
  return prepared.get(rows);
}
