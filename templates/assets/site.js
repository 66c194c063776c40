{# Themes, waiting for fonts, link previews and opening the search box. Every page works without this. #}
{% filter replace("  ", "")|replace("\n\n", "\n")|replace(";\n", ";")|replace("{\n", "{")|replace(" => ", "=>") %}
(() => {
  const script = document.currentScript;
  const root = new URL("..", script.src).href;
  const html = document.documentElement;

  {# A picture that is shown smaller than it is. Pressing it opens the whole. #}
  const ZOOMS = "img[data-zooms]:not(a img)";

  const loading = {};
  const load = (name) =>
    (loading[name] ??= new Promise((resolve, reject) => {
      const tag = Object.assign(document.createElement("script"), { src: `${root}assets/${name}` });
      tag.onload = resolve;
      tag.onerror = () => reject(delete loading[name]);
      document.head.append(tag);
    }));

  {# Some browsers refuse storage to a page on disk. #}
  const stored = (value) => {
    try {
      return value ? localStorage.setItem("zidara-theme", value) : localStorage.getItem("zidara-theme");
    } catch {
      return null;
    }
  };
  if (stored()) html.dataset.theme = stored();

  {# Text is set again when its fonts arrive, so the page is shown with them, or else after a second. #}
  const show = () => html.classList.remove("awaits-fonts");
  html.classList.add("awaits-fonts");
  setTimeout(show, 1000);

  {# On a phone the menu is one row that scrolls. #}
  addEventListener("DOMContentLoaded", () => {
    const here = document.querySelector(".masthead [aria-current]");
    if (here) here.parentNode.scrollLeft = here.offsetLeft - innerWidth / 2;
  });

  function switchTheme() {
    const isDark = getComputedStyle(html).colorScheme === "dark";
    stored((html.dataset.theme = isDark ? "light" : "dark"));
  }

  async function openSearch() {
    const dialog = document.getElementById("zj-search");
    const input = dialog.querySelector("input");
    if (!dialog.open) dialog.showModal();
    input.select();
    {# Enter would close the box, if it came before the script. #}
    let goes = false;
    input.onkeydown = (event) => {
      goes = event.key === "Enter";
      if (goes) event.preventDefault();
    };
    try {
      await load("search.js");
    } catch {
      dialog.querySelector("p").textContent = "Search couldn’t be loaded. Check your connection.";
      return;
    }
    input.onkeydown = null;
    const box = window.zidaraSearch(dialog, root);
    if (goes) box.go();
  }

  let preview, timer;
  function hidePreview() {
    clearTimeout(timer);
    timer = preview = preview?.remove();
  }

  function showPreview(event) {
    const link = event.target.closest?.(".prose a[href]");
    {# A link in a drawing has no address as text. #}
    const [page, anchor = ""] = link instanceof HTMLAnchorElement ? (link.dataset.address ?? link.href).split("#") : [];
    const isOurs = page?.startsWith(root) && page.endsWith(".html");
    if (!isOurs || page === location.href.split("#")[0] || event.pointerType === "touch") return;
    hidePreview();
    const mine = (timer = setTimeout(async () => {
      const look = () => window.zidaraPreview(page.slice(root.length), decodeURIComponent(anchor));
      {# The link still works without its preview. #}
      const found = await load("previews.js").then(look).catch(() => null);
      if (!found || timer !== mine) return;
      preview = Object.assign(document.createElement("div"), { className: "preview", role: "tooltip", dir: "auto" });
      preview.append(Object.assign(document.createElement("b"), { textContent: found[0] }), found[1]);
      document.body.append(preview);
      const box = link.getClientRects()[0];
      const fitsBelow = box.bottom + preview.offsetHeight + 12 < innerHeight;
      preview.style.top = `${scrollY + (fitsBelow ? box.bottom + 6 : box.top - preview.offsetHeight - 6)}px`;
      preview.style.left = `${Math.max(Math.min(box.left, html.clientWidth - preview.offsetWidth - 8), 8)}px`;
    }, 220));
  }

  addEventListener("DOMContentLoaded", () => {
    for (const each of document.querySelectorAll("[data-needs-script]")) each.hidden = false;
    {# Fonts are asked for as the page is laid out. #}
    html.getBoundingClientRect();
    document.fonts.ready.then(show);
  });
  addEventListener("click", ({ target }) => {
    if (target.closest("#zj-theme")) switchTheme();
    else if (target.closest("#zj-find")) openSearch();
    else if (target.id === "zj-search") target.close();
    else if (target.matches(ZOOMS)) location.assign(target.src);
  });
  {# No style can unfold a callout for Safari's printing. #}
  addEventListener("beforeprint", () => {
    const shut = [...document.querySelectorAll(".prose details:not([open])")];
    for (const each of shut) each.open = true;
    addEventListener("afterprint", () => shut.forEach((each) => (each.open = false)), { once: true });
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") hidePreview();
    const asked = event.key === "/" || (event.key === "k" && (event.ctrlKey || event.metaKey));
    if (asked && !event.target.closest("input, textarea, select")) {
      event.preventDefault();
      openSearch();
    }
  });
  for (const name of ["pointerover", "focusin"]) addEventListener(name, showPreview);
  for (const name of ["pointerout", "focusout"]) addEventListener(name, hidePreview);
})();
{% endfilter %}
