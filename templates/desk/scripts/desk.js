// Every page of the desk works as plain forms. This sends them without leaving the page, and
// follows changes made elsewhere. A reply never replaces what was typed after it was asked for.
//
// A form may be data-live (drawn again as it is filled in), data-autosave (saved at each change)
// or data-draft (kept in this browser until it is saved).
(() => {
  const [drafts, notices, html] = [zidaraDrafts, zidaraNotices, document.documentElement];
  html.classList.add("scripted");
  if (localStorage["zidara-theme"]) html.dataset.theme = localStorage["zidara-theme"];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const parse = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

  // One request at a time, so that each carries the version that the one before it left.
  let queue = Promise.resolve();
  const inTurn = (work) => (queue = queue.then(work).catch(() => notices.say("The desk doesn’t answer. Is its terminal still open? What you typed is kept.", "bad")));

  // The campaign and the path of the page that is drawn.
  let place;
  const placeOf = (page) => `${page.body.dataset.campaign} ${location.pathname}`;

  // Edits are counted, and each form knows the last that was made to each of its fields.
  let edits = 0;
  const edited = new WeakMap();
  const editedSince = (form, since) => [...(edited.get(form) ?? [])].filter(([, edit]) => edit > since).map(([name]) => name);

  // `sent` is the form that this page answers, and `since` the last edit that went with it.
  function draw(page, sent, since) {
    const late = editedSince(sent, since);
    const [typed, id] = late.length ? [new FormData(sent), sent.getAttribute("id")] : [];
    if (place !== placeOf(page)) document.querySelector("main").replaceChildren();
    place = placeOf(page);
    Idiomorph.morph(document.querySelector("header"), page.querySelector("header"));
    Idiomorph.morph(document.querySelector("main"), page.querySelector("main"), {
      callbacks: {
        beforeNodeMorphed(old, fresh) {
          if (old.dataset?.fetch && fresh.dataset?.fetch) {
            old.dataset.version = fresh.dataset.version;
            return false;
          }
          // Left alone, a box keeps its caret, and what Ctrl-Z would undo.
          if (old.matches?.("textarea, input:not([type=checkbox], [type=radio], [type=hidden])") && old.form === sent && old.name === fresh.name && late.includes(old.name)) return false;
          // Its words are selected, and about to be typed over.
          if (!sent && old === document.activeElement && old.matches("input") && old.selectionStart !== old.selectionEnd) return false;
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
    if (typed && sent.isConnected && sent.getAttribute("id") === id) drafts.fillIn(sent, typed, (name) => late.includes(name));
    document.title = page.title;
    Object.assign(document.body.dataset, page.body.dataset);
    const styles = (each) => each.querySelector("link[rel=stylesheet]");
    if (styles(document).href !== styles(page).href) styles(document).href = styles(page).href;
    settleIn(page);
  }

  // A page that a POST drew can't be fetched again.
  let canRefresh = true;
  let sentVersion;

  // Gives whether it was saved.
  async function send(form, button, data = new FormData(form), since = edits) {
    if (!form.isConnected) return false;
    const address = new URL(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href, location.href);
    if (button?.name) data.append(button.name, button.value);
    if (form.method === "get") return go(`${address.pathname}?${new URLSearchParams(data)}`, form, since);
    sentVersion = data.get("version");
    if (form.dataset.slow) notices.say(form.dataset.slow, "busy");
    const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
    const reply = await fetch(address, { method: "POST", body });
    if (reply.status === 403) return notices.say(await reply.text(), "bad");
    const page = await parse(reply);
    const refusal = !reply.redirected && page.getElementById("refusal");
    if (refusal) return refused(form, button, refusal, reply.status === 409);
    all(reply.redirected ? ".notice" : ".notice.bad, .notice.busy").forEach((notice) => notice.remove());
    const [wasWaiting, wasAt, late] = [document.querySelector("[data-next]")?.id, location.href, editedSince(form, since)];
    if (reply.redirected) {
      if (!late.length) drafts.forget(place, form);
      for (const field of all("[type=file]", form)) if (!late.includes(field.name)) field.value = "";
      const isElsewhere = new URL(reply.url).pathname !== location.pathname;
      history[isElsewhere ? "pushState" : "replaceState"](null, "", reply.url);
      if (isElsewhere || button?.value === "again") scrollTo(0, 0);
    }
    canRefresh = reply.redirected || "live" in form.dataset;
    draw(page, form, since);
    if (form.isConnected && form.matches(".dirty")) drafts.keep(place, form);
    else if (reply.redirected && late.length && "draft" in form.dataset) notices.add("What you typed after pressing the button isn’t saved yet.", "bad", { textContent: "Go back to it", href: wasAt });
    // Another form, such as Undo, may have changed the file that this one is being typed into.
    const other = reply.redirected && beingTyped();
    if (other && other !== form) await send(other);
    moveFocus(wasWaiting);
    return reply.redirected;
  }

  async function refused(form, button, refusal, isStale) {
    if (refusal.dataset.version && form.elements.version) form.elements.version.value = refusal.dataset.version;
    notices.say(refusal.textContent, "bad");
    if (!isStale) return;
    // Drawn again, a live form shows what has changed beside what was typed.
    await (button && "live" in form.dataset ? send(form) : refresh());
    notices.say(refusal.textContent, "bad");
  }

  async function go(address, sent, since) {
    const page = await parse(await fetch(address));
    history.replaceState(null, "", address);
    sent?.classList.remove("dirty");
    canRefresh = true;
    draw(page, sent, since);
  }

  const beingTyped = () => document.querySelector("form.dirty[data-live][method=post]");
  async function refresh() {
    if (!canRefresh || beingTyped()) return;
    const page = await parse(await fetch(location.href));
    if (!beingTyped()) draw(page);
  }

  // After a change, the keyboard is where the next thing to do is.
  function moveFocus(wasWaiting) {
    const next = document.querySelector("[data-next]");
    if (next && next.id !== wasWaiting) return next.focus();
    if (document.activeElement === document.body) (document.querySelector(".steps-page .primary") ?? document.querySelector("main")).focus({ preventScroll: true });
  }

  const met = new WeakMap();
  function settleIn(page) {
    const news = all(".notice", page);
    if (news.length) notices.show(news);
    for (const form of all("form[data-draft]")) {
      if (met.get(form) !== form.getAttribute("id")) inTurn(() => restore(form));
      met.set(form, form.getAttribute("id"));
    }
    for (const part of all("[data-fetch]")) fill(part);
    const left = document.getElementById("left-behind");
    if (left) drafts.wordsAt(place).then((words) => (left.hidden = !(left.querySelector("textarea").value = words)));
  }

  async function restore(form) {
    const draft = await drafts.claim(place, form);
    if (!draft) return;
    // These are saved field by field, so one from an older plan has nothing to add.
    if ("autosave" in form.dataset && draft.get("version") !== form.elements.version.value) return drafts.forget(place, form);
    drafts.fillIn(form, draft);
    form.classList.add("dirty");
    form.closest("details")?.setAttribute("open", "");
    if (form.querySelector("textarea:not([readonly])")) notices.add("What you typed here, and didn’t save, is back.");
    if ("autosave" in form.dataset) await send(form);
    else if ("live" in form.dataset) await send(form, null, draft);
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
    edited.set(form, (edited.get(form) ?? new Map()).set(target.name, ++edits));
    drafts.keep(place, form);
    if (!("live" in form.dataset) || target.name === "pick") return;
    clearTimeout(typing);
    typing = setTimeout(() => inTurn(() => send(form)), target.matches("select, [type=checkbox]") ? 0 : 250);
  });
  addEventListener("change", ({ target: { form } }) => {
    if (form && "autosave" in form.dataset && form.reportValidity()) inTurn(() => form.matches(".dirty") && send(form));
  });

  // For each form that waits for its reply, the last edit before its button was pressed.
  const pressedAt = new WeakMap();
  addEventListener("submit", (event) => {
    // What it leads to is no page of the desk's.
    if ("leaves" in event.target.dataset) return;
    event.preventDefault();
    const { target: form, submitter } = event;
    const [button, now] = [submitter?.cloneNode(), edits];
    if (pressedAt.get(form) === now) return;
    clearTimeout(typing);
    pressedAt.set(form, now);
    form.setAttribute("aria-busy", "true");
    inTurn(() => send(form, button)).then(() => {
      if (pressedAt.get(form) === now) pressedAt.delete(form), form.removeAttribute("aria-busy");
    });
  });
  // By the second half of a double click, or the second beat of a held key, another button may be there.
  addEventListener("click", (event) => event.detail > 1 && event.target.closest("button, a") && (event.preventDefault(), event.stopPropagation()), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && !event.target.matches("textarea") && (event.preventDefault(), event.stopPropagation()), true);

  addEventListener("click", (event) => {
    const pressed = event.target.closest("[data-here], [data-discard], [data-saves], [data-copy], [data-print], button[data-theme]");
    if (!pressed || event.metaKey || event.ctrlKey) return;
    const { href } = pressed;
    if ("discard" in pressed.dataset) {
      clearTimeout(typing);
      for (const form of all("form[data-draft]", pressed.closest("form, .panel").parentNode)) drafts.forget(place, form);
    }
    if ("here" in pressed.dataset) {
      event.preventDefault();
      inTurn(async () => (await go(href), moveFocus(null)));
    }
    // A link to a page that works on the saved file.
    if ("saves" in pressed.dataset && pressed.closest("form.dirty")) {
      event.preventDefault();
      const form = pressed.closest("form");
      inTurn(async () => (await send(form, document.getElementById("save"))) && location.assign(href));
    }
    if ("print" in pressed.dataset) print();
    if (pressed.dataset.copy) navigator.clipboard.writeText(document.getElementById(pressed.dataset.copy).value).then(() => notices.say("Copied."));
    if ("theme" in pressed.dataset) localStorage["zidara-theme"] = html.dataset.theme = getComputedStyle(html).colorScheme === "dark" ? "light" : "dark";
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
    place = placeOf(document);
    settleIn(document);
    document.querySelector(".face[data-next]")?.focus();
    follow();
  });
  window.zidaraDesk = { inTurn };
})();
