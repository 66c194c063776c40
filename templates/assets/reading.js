// Remembers on this device which sessions and recaps its owner has read, and offers the rest.
(() => {
  const script = document.currentScript;
  const root = new URL("..", script.src);
  // One host may hold many campaigns, and a preview shows each of them at the same address.
  const key = `zidara-read ${root.pathname} ${script.dataset.campaign}`;
  const MOST_SHOWN = 5;

  // Some browsers refuse storage to a page on disk. Then nothing is offered.
  function opened(...more) {
    try {
      const pages = new Set([...(localStorage.getItem(key)?.split(" ") ?? []), ...more]);
      if (more.length) localStorage.setItem(key, [...pages].join(" "));
      return pages;
    } catch {
      return new Set();
    }
  }

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  if (script.dataset.read) return void opened(script.dataset.read);
  const section = document.querySelector(".unread");
  // It stands for the whole story as it is now, and is kept once all of that has been read.
  const stamp = script.dataset.stamp;
  let unread = [];

  function markInTheList() {
    const addresses = new Set(unread.map(([address]) => root + address));
    for (const item of document.querySelectorAll(".entries > li")) item.classList.toggle("new", addresses.has(item.querySelector("a").href));
  }

  function offer(episodes) {
    const pages = opened();
    // After its label and its title come any addresses that it had before it was renamed.
    unread = episodes.filter(([address, , , ...former]) => ![address, ...former].some((each) => pages.has(each)));
    section.hidden = !unread.length;
    markInTheList();
    if (!unread.length) return episodes.length && opened(stamp);
    const items = unread.slice(0, MOST_SHOWN).map(([address, label, title]) => {
      const kind = make("span", { className: "label" }, label === title ? "" : label);
      return make("li", {}, make("a", { href: root + address }, kind, " ", title));
    });
    if (unread.length > MOST_SHOWN) items.push(make("li", { className: "soft" }, `and ${unread.length - MOST_SHOWN} more`));
    section.querySelector("ol").replaceChildren(...items);
    section.querySelector("a.button").href = root + unread[0][0];
  }

  // Only a reader who is behind needs the list. Its address changes as the story grows.
  function refresh() {
    const pages = opened();
    if (!pages.size || pages.has(stamp)) return void offer([]);
    const list = make("script", { src: `${root}assets/episodes.js?${stamp}` });
    // Written into the page, it runs before anything below is drawn. A player's own is sealed.
    if (window.zidaraLoad) zidaraLoad(list.src);
    else if (document.readyState === "loading") document.write(list.outerHTML);
    else document.head.append(list);
  }

  window.zidaraStory = offer;
  refresh();
  addEventListener("DOMContentLoaded", markInTheList);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  section.querySelector("button").onclick = () => {
    opened(stamp, ...unread.map(([address]) => address));
    refresh();
  };
})();
