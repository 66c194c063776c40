// Remembers on this device how far its owner has read, and offers the rest.
(() => {
  const script = document.currentScript;
  const root = new URL("..", script.src);
  // One host may hold many campaigns, and a preview shows each of them at the same address.
  const key = `zidara-read ${root.pathname} ${script.dataset.campaign}`;
  const MOST_SHOWN = 5;

  // Some browsers refuse storage to a page on disk. Then nothing is offered.
  function opened(another) {
    try {
      const pages = new Set(localStorage.getItem(key)?.split(" "));
      if (another) localStorage.setItem(key, [...pages.add(another)].join(" "));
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

  function offer(section, episodes) {
    const pages = opened();
    // After its label and its title come any addresses that it had before it was renamed.
    const furthest = episodes.findLastIndex(([address, , , ...former]) => [address, ...former].some((each) => pages.has(each)));
    const rest = pages.size ? episodes.slice(furthest + 1) : [];
    section.hidden = !rest.length;
    if (!rest.length) return;
    const items = rest.slice(0, MOST_SHOWN).map(([address, label, title]) => {
      const kind = make("span", { className: "label" }, label === title ? "" : label);
      return make("li", {}, make("a", { href: root + address }, kind, " ", title));
    });
    if (rest.length > MOST_SHOWN) items.push(make("li", { className: "soft" }, `and ${rest.length - MOST_SHOWN} more`));
    section.querySelector("ol").replaceChildren(...items);
    section.querySelector("a.button").href = root + rest[0][0];
  }

  if (script.dataset.read) return void opened(script.dataset.read);
  const section = document.querySelector(".unread");
  const last = script.dataset.last;
  window.zidaraStory = (episodes) => offer(section, episodes);

  // Only a reader who is behind needs the list. Its address changes as the story grows.
  function refresh() {
    const pages = opened();
    if (!pages.size || pages.has(last)) return void (section.hidden = true);
    const list = make("script", { src: `${root}assets/episodes.js?${encodeURIComponent(last)}` });
    // Written into the page, it runs before anything below is drawn. A player's own is sealed.
    if (window.zidaraLoad) zidaraLoad(list.src);
    else if (document.readyState === "loading") document.write(list.outerHTML);
    else document.head.append(list);
  }

  refresh();
  addEventListener("pageshow", (event) => event.persisted && refresh());
  section.querySelector("button").onclick = () => {
    opened(last);
    refresh();
  };
})();
