// Opening sealed files. site/sealed/ says how they are made.
const NONCE_BYTES = 12;
const encoded = (text) => new TextEncoder().encode(text);

const runScript = (src) =>
  new Promise((resolve, reject) => {
    const tag = Object.assign(document.createElement("script"), { src });
    tag.onload = () => resolve(tag.remove() ?? tag);
    tag.onerror = () => reject(new Error("A file didn’t load."));
    document.head.append(tag);
  });

async function unseal(secret, file, query = "") {
  const text = atob((await runScript(root + file + query)).sealed);
  const sealed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) sealed[at] = text.charCodeAt(at);
  const how = { name: "AES-GCM", iv: sealed.subarray(0, NONCE_BYTES), additionalData: encoded(file) };
  const packed = await crypto.subtle.decrypt(how, secret, sealed.subarray(NONCE_BYTES));
  return new Response(new Response(packed).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

const asText = (buffers) => buffers.map((each, n) => decoder.decode(each, { stream: n < buffers.length - 1 })).join("");
const decoder = new TextDecoder();

// Whose key it is, and the files that it opens, by their paths.
async function bundleFor(key, query) {
  const bytes = Uint8Array.from(key.match(/../g), (pair) => parseInt(pair, 16));
  const material = await crypto.subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits"]);
  const how = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(32), info: encoded("zidara") };
  const derived = new Uint8Array(await crypto.subtle.deriveBits(how, material, 8 * 44));
  const secret = await crypto.subtle.importKey("raw", derived.subarray(0, 32), "AES-GCM", false, ["decrypt"]);
  const indexName = Array.from(derived.subarray(32), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const index = JSON.parse(asText([await unseal(secret, `sealed/${indexName}-0.js`, query)]));
  const files = index.table ? (await bundleFor(index.table, query)).files : new Map();
  for (const path of index.gone) files.delete(path);
  for (const [path, [name, token, type, parts = 1, digest]] of Object.entries(index.entries)) {
    const part = (_, number) => unseal(secret, `${digest ? "media/" : ""}sealed/${name}-${number}.js`);
    files.set(path, { path, token, type, read: () => Promise.all(Array.from({ length: parts }, part)) });
  }
  return { player: index.player, files };
}
