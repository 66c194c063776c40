// Pointing a page's links, styles and pictures at the player's own files.
let files = new Map();

function fileAt(url) {
  const [address] = url.href.split(/[?#]/);
  return address.startsWith(root) ? files.get(decodeURIComponent(address.slice(root.length))) : undefined;
}

const doorTo = (file, hash = "") => `${DOOR}?${file.token}${hash}`;

// One from which the browser can load it.
function addressOf(url) {
  const file = fileAt(url);
  if (!file) return url.href;
  return (file.address ??= file.read().then(
    async (parts) => {
      if (file.type === "text/css") parts = [await withAddresses(asText(parts), url)];
      return URL.createObjectURL(new Blob(parts, { type: `${file.type}${file.type.startsWith("text/") ? ";charset=utf-8" : ""}` }));
    },
    (error) => Promise.reject((delete file.address, error)),
  ));
}

async function withAddresses(css, base) {
  // Every second piece is an address.
  const pieces = css.split(/url\("(?!data:|#)([^"]*)"\)/);
  const readdressed = pieces.map(async (piece, n) => (n % 2 ? `url("${await addressOf(new URL(piece, base))}")` : piece));
  return (await Promise.all(readdressed)).join("");
}

function readdressLink(link, base) {
  const typed = link.getAttribute("href");
  if (!typed || typed.startsWith("#") || /^(?!https?:|file:)[\w+.-]+:/.test(typed)) return;
  const url = new URL(typed, base);
  if (url.href.startsWith(`${DOOR}?`)) return;
  const file = fileAt(url);
  if (file?.token) link.dataset.address = url.href;
  const address = file?.token ? doorTo(file, url.hash) : url.href;
  if (address !== typed) link.setAttribute("href", address);
}

// `base` is the address that the page would have in the clear.
async function readdress(page, base) {
  const LINKS = "a[href], link[rel=canonical]";
  for (const link of page.querySelectorAll(LINKS)) readdressLink(link, base);
  const loaded = [...page.querySelectorAll(`:is([src], [href]):not(${LINKS})`)].map(async (element) => {
    const name = element.hasAttribute("src") ? "src" : "href";
    const url = new URL(element.getAttribute(name), base);
    if (element.getAttribute(name).startsWith("#") || (page === document && !fileAt(url))) return;
    if (fileAt(url) && element.matches("[loading=lazy], audio, video")) return putOff(element, url, base);
    if (element.srcset) element.srcset = versionsOf(element, base).map(([each, width]) => `${each} ${width}w`).join(", ");
    if (fileAt(url)) element.removeAttribute("srcset");
    element.setAttribute(name, await addressOf(url));
  });
  await Promise.all(loaded);
}

// Search, and the list of what is unread, add links of their own.
function followNewLinks() {
  const follow = (changes) => {
    for (const { target } of changes) {
      for (const link of target.matches("a") ? [target] : target.querySelectorAll("a[href]")) readdressLink(link, location.href);
    }
  };
  new MutationObserver(follow).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
}
