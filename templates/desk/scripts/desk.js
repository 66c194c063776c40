// Every page of the desk works as plain forms. This sends them without leaving the page, keeps
// what is typed until it is saved, and follows changes made elsewhere.
//
// A form may be data-live (drawn again as it is filled in), data-autosave (saved at each change)
// or data-draft (kept in this browser until it is saved).
(() => {
  const html = document.documentElement;
  html.classList.add("scripted");
  if (localStorage["zidara-theme"]) html.dataset.theme = localStorage["zidara-theme"];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const addressOf = (form, button) => new URL(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href, location.href);

  // One request at a time, so that each carries the version that the one before it left.
  let queue = Promise.resolve();
  const inTurn = (work) => (queue = queue.then(work).catch(() => say("The desk doesn’t answer. Is its terminal still open? What you typed is kept.", true)));

  let fading;
  function say(text, isBad) {
    const notice = Object.assign(document.createElement("p"), { className: isBad ? "notice bad" : "notice", textContent: text });
    document.getElementById("notices").replaceChildren(...(text ? [notice] : []));
    clearTimeout(fading);
    if (isBad === false) fading = setTimeout(() => notice.remove(), 2500 + text.length * 60);
  }

  // Drafts
  const keyOf = (form) => `zidara-draft ${document.body.dataset.campaign} ${location.pathname} ${form.getAttribute("id")}`;
  const entriesOf = (form) => [...new FormData(form)].filter(([, value]) => typeof value === "string");
  function keep(form) {
    form.classList.add("dirty");
    if ("draft" in form.dataset) localStorage[keyOf(form)] = JSON.stringify(entriesOf(form));
  }
  function forget(form) {
    form.classList.remove("dirty");
    localStorage.removeItem(keyOf(form));
  }
  function restore(form) {
    const draft = new URLSearchParams(JSON.parse(localStorage[keyOf(form)]));
    // These are saved field by field, so one from an older plan has nothing to add.
    if ("autosave" in form.dataset && draft.get("version") !== form.elements.version.value) return forget(form);
    for (const field of all("[name]:not(button, [type=file])", form)) {
      if (field.matches("[type=checkbox], [type=radio]")) field.checked = draft.getAll(field.name).includes(field.value);
      else if (draft.has(field.name)) field.value = draft.get(field.name);
    }
    form.classList.add("dirty");
    form.closest("details")?.setAttribute("open", "");
    if (form.querySelector("textarea:not([readonly])")) say("What you typed here, and didn’t save, is back.", false);
    if ("autosave" in form.dataset) inTurn(() => send(form));
    else if ("live" in form.dataset) inTurn(() => send(form, null, draft));
  }

  // Drawing. `sent` is the form that this page answers, and `edits` what had been typed by then.
  const edits = new WeakMap();
  function draw(page, sent, editsThen) {
    const isTyping = sent && edits.get(sent) !== editsThen;
    Idiomorph.morph(document.querySelector("header"), page.querySelector("header"));
    Idiomorph.morph(document.querySelector("main"), page.querySelector("main"), {
      ignoreActiveValue: isTyping && document.activeElement.matches("input, textarea"),
      callbacks: {
        beforeNodeMorphed(old, fresh) {
          if (old.dataset?.fetch && fresh.dataset?.fetch) {
            old.dataset.version = fresh.dataset.version;
            return false;
          }
          if (old.matches?.("details")) fresh.open ||= old.open;
          if (old.matches?.("form.dirty") && old.getAttribute("id") === fresh.getAttribute("id")) {
            fresh.classList.add("dirty");
            if (old === sent) return true;
            // This tab's own change leaves its other forms fresh. Someone else's makes them stale.
            if (sent && old.elements.version?.value === sentVersion) old.elements.version.value = fresh.elements.version.value;
            return false;
          }
        },
        beforeNodeRemoved: (node) => !node.matches?.(".names"),
      },
    });
    document.title = page.title;
    document.body.dataset.stamp = page.body.dataset.stamp;
    const notice = page.querySelector(".notice");
    if (notice) say(notice.textContent, false);
    settleIn();
  }

  const parse = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");
  // A page that a POST drew can't be fetched again.
  let canRefresh = true;
  let sentVersion;

  async function send(form, button, given) {
    if (!form.isConnected) return;
    const address = addressOf(form, button);
    const data = given ?? new FormData(form);
    if (button?.name) data.append(button.name, button.value);
    const editsThen = edits.get(form);
    if (form.method === "get") return go(`${address.pathname}?${new URLSearchParams(data)}`, form, editsThen);
    sentVersion = data.get("version");
    if (form.dataset.slow) say(form.dataset.slow);
    const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
    const reply = await fetch(address, { method: "POST", body });
    if (reply.status === 403) return say(await reply.text(), true);
    const page = await parse(reply);
    const refusal = page.getElementById("refusal");
    if (refusal) {
      if (refusal.dataset.version && form.elements.version) form.elements.version.value = refusal.dataset.version;
      say(refusal.textContent, true);
      // Drawn again, a live form shows what has changed beside what was typed.
      return reply.status === 409 && (button && "live" in form.dataset ? send(form).then(() => say(refusal.textContent, true)) : refresh());
    }
    if (form.dataset.slow || reply.redirected || document.querySelector(".notice.bad")) say("");
    const wasWaiting = document.querySelector("[data-next]")?.id;
    if (reply.redirected) {
      if (edits.get(form) === editsThen) forget(form);
      const next = new URL(reply.url);
      const isElsewhere = next.pathname !== location.pathname;
      history[isElsewhere ? "pushState" : "replaceState"](null, "", next);
      if (isElsewhere) document.querySelector("main").replaceChildren();
      if (isElsewhere || button?.value === "again") scrollTo(0, 0);
      document.body.dataset.campaign = page.body.dataset.campaign;
      document.querySelector("link[rel=stylesheet]").href = page.querySelector("link[rel=stylesheet]").href;
    }
    canRefresh = reply.redirected || "live" in form.dataset;
    draw(page, form, editsThen);
    if (!reply.redirected && "draft" in form.dataset && form.isConnected && form.matches(".dirty")) keep(form);
    moveFocus(wasWaiting);
  }

  async function go(address, sent, editsThen) {
    const page = await parse(await fetch(address));
    history.replaceState(null, "", address);
    if (sent) sent.classList.remove("dirty");
    draw(page, sent, editsThen);
  }

  async function refresh() {
    const typing = document.querySelector("form.dirty[data-live][method=post]");
    if (canRefresh && !typing) draw(await parse(await fetch(location.href)));
  }

  // After a change, the keyboard is where the next thing to do is.
  function moveFocus(wasWaiting) {
    const next = document.querySelector("[data-next]");
    if (next && next.id !== wasWaiting) return next.focus();
    if (document.activeElement === document.body) (document.querySelector(".steps-page .primary") ?? document.querySelector("main")).focus({ preventScroll: true });
  }

  function settleIn() {
    for (const form of all("form[data-draft]:not(.dirty)")) if (localStorage[keyOf(form)]) restore(form);
    for (const part of all("[data-fetch]")) fill(part);
  }

  // What is slow to work out comes afterwards, and only once things have been still for a moment.
  async function fill(part) {
    const { version, drawn } = part.dataset;
    if (version === drawn) return;
    part.dataset.drawn = version;
    await pause(drawn ? 900 : 0);
    if (part.dataset.version !== version) return;
    const fresh = (await parse(await fetch(part.dataset.fetch))).getElementById(part.id);
    if (fresh) part.replaceChildren(...fresh.children);
  }

  let typing;
  addEventListener("input", ({ target }) => {
    const { form } = target;
    if (!form || !target.name) return;
    edits.set(form, (edits.get(form) ?? 0) + 1);
    keep(form);
    if (!("live" in form.dataset) || target.name === "pick") return;
    clearTimeout(typing);
    typing = setTimeout(() => inTurn(() => send(form)), target.matches("select, [type=checkbox]") ? 0 : 250);
  });
  addEventListener("change", ({ target: { form } }) => {
    if (form && "autosave" in form.dataset && form.reportValidity()) inTurn(() => form.matches(".dirty") && send(form));
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    clearTimeout(typing);
    const { target: form, submitter } = event;
    const button = submitter?.cloneNode();
    if (form.getAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    inTurn(() => send(form, button).finally(() => form.removeAttribute("aria-busy")));
  });
  addEventListener("click", (event) => {
    const pressed = event.target.closest("[data-here], [data-discard], [data-copy], button[data-theme], .notice");
    if (!pressed || event.metaKey || event.ctrlKey) return;
    if ("discard" in pressed.dataset) all("form[data-draft]", pressed.closest("form, .panel").parentNode).forEach(forget);
    if ("here" in pressed.dataset) {
      event.preventDefault();
      inTurn(async () => (await go(pressed.href), moveFocus(null)));
    }
    if (pressed.dataset.copy) navigator.clipboard.writeText(document.getElementById(pressed.dataset.copy).value).then(() => say("Copied.", false));
    if ("theme" in pressed.dataset) localStorage["zidara-theme"] = html.dataset.theme = getComputedStyle(html).colorScheme === "dark" ? "light" : "dark";
    if (pressed.matches(".notice")) pressed.remove();
  });
  addEventListener("popstate", () => inTurn(async () => draw(await parse(await fetch(location.href)))));

  async function follow() {
    let stamp = document.body.dataset.stamp;
    for (;;) {
      // A browser has few connections to one server, so a tab that is out of sight holds none.
      while (document.hidden || !(stamp ||= document.body.dataset.stamp)) await pause(300);
      const stop = new AbortController();
      addEventListener("visibilitychange", () => stop.abort(), { signal: stop.signal });
      const reply = await fetch(`/__reload/${stamp}`, { signal: stop.signal }).then((each) => each.ok && each.text()).catch(() => "");
      stop.abort();
      if (!reply) await pause(1000);
      else if (reply !== stamp) await inTurn(() => (stamp = reply) !== document.body.dataset.stamp && refresh());
    }
  }

  addEventListener("DOMContentLoaded", () => {
    const notice = document.querySelector(".notice");
    if (notice) say(notice.textContent, false);
    settleIn();
    document.querySelector(".face[data-next]")?.focus();
    follow();
  });
  window.zidaraDesk = { say };
})();
