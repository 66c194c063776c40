// Loading the index a piece at a time. site/search/index.py says what the pieces hold.
const assets = new URL(".", document.currentScript.src).href;
const pieces = (window.zidaraPieces ??= {});
const loading = {};

// A player's own pieces are sealed, and keys.js opens them.
const load =
  window.zidaraLoad ??
  ((src) => new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }))));

async function piece(name) {
  if (pieces[name]) return pieces[name];
  const src = name === "index" ? `${assets}index.js` : `${assets}search/${name}.js`;
  await (loading[name] ??= load(src).catch(() => Promise.reject(delete loading[name])));
  return pieces[name];
}

async function pieceFor(family, number) {
  const count = (await piece("index")).counts[family];
  return piece(`${family}-${count}-${number % count}`);
}

// CRC-32, as Python's zlib has it.
function hash(text) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? (sum >>> 1) ^ 0xedb88320 : sum >>> 1;
  }
  return ~sum >>> 0;
}
