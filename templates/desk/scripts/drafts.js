// What is typed into a form, kept in this browser until it is saved.
//
// Each open page has drafts of its own, and holds a lock on its name. A draft whose lock is free
// was left by a page that has been closed or reloaded, and goes to the next that shows its form.
(() => {
  const [me, before] = [crypto.randomUUID(), sessionStorage["zidara-page"]];
  sessionStorage["zidara-page"] = me;
  navigator.locks.request(me, () => new Promise(() => {}));
  // After a reload, the page that was here before may take a moment to let go.
  const handedOver = before && navigator.locks.request(before, { signal: AbortSignal.timeout(1000) }, () => {}).catch(() => {});

  const ownerOf = (key) => key.split("\n")[1];
  const nameOf = (place, form) => `zidara-draft ${place} ${form.getAttribute("id")}`;
  const read = (key) => new URLSearchParams(JSON.parse(localStorage[key]));
  const entriesOf = (form) => [...new FormData(form)].filter(([, value]) => typeof value === "string");

  // This tab's come first.
  async function unclaimed(isWanted) {
    const keys = () => Object.keys(localStorage).filter((key) => isWanted(key.split("\n")[0]));
    if (!keys().length) return [];
    await handedOver;
    const open = (await navigator.locks.query()).held.map((lock) => lock.name);
    const rank = (key) => [before, me].indexOf(ownerOf(key));
    return keys().filter((key) => ownerOf(key) === me || !open.includes(ownerOf(key))).sort((a, b) => rank(b) - rank(a));
  }

  function keep(place, form) {
    form.classList.add("dirty");
    if ("draft" in form.dataset) localStorage[`${nameOf(place, form)}\n${me}`] = JSON.stringify(entriesOf(form));
  }

  function forget(place, form) {
    form.classList.remove("dirty");
    localStorage.removeItem(`${nameOf(place, form)}\n${me}`);
  }

  // Makes a draft this page's own, unless the GM has begun to type meanwhile.
  async function claim(place, form) {
    const [key] = await unclaimed((name) => name === nameOf(place, form));
    if (!key || !form.isConnected || form.matches(".dirty")) return null;
    const [draft, stored] = [read(key), localStorage[key]];
    localStorage.removeItem(key);
    localStorage[`${nameOf(place, form)}\n${me}`] = stored;
    return draft;
  }

  function fillIn(form, values, isWanted = () => true) {
    for (const field of form.querySelectorAll("[name]:not(button, [type=file])")) {
      if (!isWanted(field.name)) continue;
      if (field.matches("[type=checkbox], [type=radio]")) field.checked = values.getAll(field.name).includes(field.value);
      else if (values.has(field.name) && field.value !== values.get(field.name)) field.value = values.get(field.name);
    }
  }

  // For a page whose forms have gone: all that was typed into them, to copy.
  async function wordsAt(place) {
    const drafts = (await unclaimed((name) => name.startsWith(`zidara-draft ${place} `))).map(read);
    const isTyped = (draft, name, value) => /^(q:|(text|note|label)$)/.test(name) && value && value !== draft.get(name.replace(/^q:|^/, "was:"));
    return drafts.flatMap((draft) => [...draft].filter((pair) => isTyped(draft, ...pair)).map(([, value]) => value)).join("\n\n");
  }

  window.zidaraDrafts = { keep, forget, claim, fillIn, wordsAt };
})();
