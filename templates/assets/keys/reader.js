// Who is reading, and putting their page in the place of this one before anything is drawn.
const STORE = `zidara-key ${new URL(root).pathname}`;
const LONGEST_WAIT = 8000;
const DEAD = "Your link no longer works, or the site hasn’t been published since it was made. Ask your GM for a new one.";
const UNABLE = "Your link needs an address that starts with https://, and a browser from 2023 or later.";

// Some browsers refuse storage to a page on disk.
function stored(key) {
  try {
    if (key !== undefined) key ? localStorage.setItem(STORE, key) : localStorage.removeItem(STORE);
    return localStorage.getItem(STORE);
  } catch {
    return null;
  }
}

const keyIn = (text) => text.match(/(?:#|%23)key=(\w\w+)/)?.[1].toLowerCase();
const given = keyIn(location.hash);
// It mustn't be in a link that is copied from the address bar.
if (given) history.replaceState(null, "", location.href.split("#")[0]);

const whenParsed = () => new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const isParsed = whenParsed();
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const hide = (html) => (html.style.visibility = "hidden");
const show = () => document.documentElement.removeAttribute("style");

function watchTheKey() {
  const key = stored();
  addEventListener("hashchange", () => (keyIn(location.hash) || location.hash.startsWith("#/")) && location.reload());
  addEventListener("pageshow", (event) => event.persisted && stored() !== key && location.reload());
}

function forget() {
  stored("");
  location.replace(`${root}index.html`);
}

function sayAtTheDoor(words, title) {
  document.getElementById("zj-said").replaceChildren(words);
  if (!title) return;
  document.title = document.querySelector("h1").textContent = title;
  document.forms[0].hidden = true;
  document.getElementById("zj-front").hidden = false;
}

function say(words, atTheTop) {
  if (document.getElementById("zj-said")) return sayAtTheDoor(words);
  const masthead = document.querySelector(".masthead");
  const line = make("aside", { className: "reader", ariaLabel: atTheTop ? "Your link" : "Who is reading" }, words);
  if (!atTheTop || words === DEAD) line.append(make("button", { onclick: forget }, "Forget me"));
  if (masthead) atTheTop ? masthead.before(line) : document.body.append(line);
}

// The one that this address asks for, if it is sealed.
function wantedFile() {
  if (openPage) return fileAt(new URL(openPage, root));
  if (location.hash.startsWith("#/")) {
    const url = new URL(location.hash.slice(2).replace(/^([^.#]*[^.#/])(?=#|$)/, "$1.html").replace(/(^|\/)(?=#|$)/, "$1index.html"), root);
    const file = fileAt(url);
    if (file) history.replaceState(null, "", file.token ? doorTo(file, url.hash) : url);
    return file;
  }
  const token = location.search.match(/^\?([0-9a-f]{10})(?!\w)/)?.[1] ?? "";
  return [...files.values()].find((file) => file.token === token && (token || root + file.path === DOOR));
}

// The query makes the browser ask afresh for an index, which a publish may have outdated.
async function open(key, query) {
  const bundle = await bundleFor(key, query);
  files = bundle.files;
  const file = wantedFile();
  if (!file && !openPage && !query) throw new Error("It may be new.");
  const base = new URL((file?.path ?? "").split("/").map(encodeURIComponent).join("/"), root);
  if (!file || file.type) return { key, player: bundle.player, file, address: file && (await addressOf(base)) };
  const page = new DOMParser().parseFromString(asText(await file.read()), "text/html");
  await readdress(page, base);
  return { key, player: bundle.player, page };
}

async function replaceWith(page) {
  hide(page.documentElement);
  page.documentElement.style.background = getComputedStyle(document.body).backgroundColor;
  document.open();
  const isWritten = whenParsed();
  document.write(`<!doctype html>${page.documentElement.outerHTML}`);
  document.close();
  await isWritten;
  watchTheKey();
  addEventListener("pagehide", () => sessionStorage.setItem(`zidara-at ${location.href}`, scrollY));
}

// The browser has tried this already, on the page that was replaced.
function scrollToItsPlace() {
  const isBack = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  const at = isBack && sessionStorage.getItem(`zidara-at ${location.href}`);
  if (at) scrollTo(0, at);
  else document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}

async function enter(keys) {
  let found;
  for (const key of crypto.subtle && window.DecompressionStream ? keys : []) {
    found ??= await open(key, "").catch(() => open(key, `?${Date.now()}`)).catch(() => undefined);
  }
  // An old link doesn't take the place of one that works.
  stored(found?.key ?? keys[0]);
  if (!found) files = new Map();
  await isParsed;
  if (found?.page) await replaceWith(found.page);
  else if (found && openPage) await readdress(document, location.href);
  return found;
}

function greet(found) {
  if (!found) return say(crypto.subtle && window.DecompressionStream ? DEAD : UNABLE, true);
  if (found.address) {
    const name = `file.${found.file.path.split(".").at(-1)}`;
    sayAtTheDoor(make("a", { href: found.address, download: name }, "Save it"), "Your file is ready");
    return location.replace(found.address);
  }
  if (!found.page && !openPage && given && !location.search) return location.replace(`${root}index.html#key=${given}`);
  if (!found.page && !openPage) return sayAtTheDoor("It may have moved, or it may never have been written.", "There is no such page");
  if (given) say(found.key === given ? `Welcome, ${found.player}. From now on this browser shows the site as yours.` : `That link no longer works, but you are still here as ${found.player}.`, true);
  say(`You are reading as ${found.player}.`);
  followNewLinks();
  showPictures();
}

function takeAPastedLink(event) {
  event.preventDefault();
  const key = keyIn(event.target.elements[0].value);
  if (key) location.hash = `key=${key}`;
  else sayAtTheDoor("That isn’t the whole of your link. It ends in “#key=” and 32 letters and figures.");
}

watchTheKey();
if (!openPage) addEventListener("submit", takeAPastedLink);
const keys = [...new Set([given, stored()].filter(Boolean))];
if (keys.length) {
  hide(document.documentElement);
  setTimeout(show, LONGEST_WAIT);
  const entered = enter(keys);
  // Our other scripts load their data through this. What they ask for at once is waited for.
  const loading = [];
  window.zidaraLoad = (src) => loading[loading.push(entered.then(async () => runScript(await addressOf(new URL(src))))) - 1];
  entered.then(async (found) => {
    greet(found);
    await Promise.allSettled(loading);
    show();
    if (found?.page) scrollToItsPlace();
  }).catch(show);
}
