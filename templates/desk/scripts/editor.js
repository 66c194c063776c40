// Writing: completing a name after [[, adding a picture, giving a part to some players, and saving from the keyboard.
(() => {
  const OPEN_LINK = /\[\[([^[\]|#\n]{0,60})$/;
  const list = Object.assign(document.createElement("ul"), { className: "names", id: "names", role: "listbox", ariaLabel: "Names" });
  let asked = 0;

  const typedIn = (area) => area.value.slice(0, area.selectionStart).match(OPEN_LINK)?.[1];

  function insert(area, text, from = area.selectionStart, to = area.selectionEnd) {
    area.focus();
    area.setSelectionRange(from, to);
    // Unlike setting its value, this can be undone.
    document.execCommand("insertText", false, text);
  }

  function close() {
    asked++;
    document.getElementById("body")?.removeAttribute("aria-activedescendant");
    list.remove();
  }

  function highlight(area, item) {
    for (const each of list.children) each.ariaSelected = each === item;
    area.setAttribute("aria-activedescendant", item.id);
  }

  function complete(area, item) {
    const at = area.selectionStart;
    insert(area, `${item.textContent}]]`, at - typedIn(area).length, area.value.startsWith("]]", at) ? at + 2 : at);
    close();
  }

  // A text area can't say where its caret is, so a copy of it is measured.
  function underTheCaret(area) {
    const { font, padding } = getComputedStyle(area);
    const [copy, caret] = ["div", "span"].map((tag) => document.createElement(tag));
    Object.assign(copy.style, { font, padding, position: "absolute", width: `${area.clientWidth}px`, whiteSpace: "pre-wrap", overflowWrap: "break-word" });
    caret.append("|");
    copy.append(area.value.slice(0, area.selectionStart), caret);
    area.after(copy);
    const left = Math.min(caret.offsetLeft, area.clientWidth - list.offsetWidth);
    const top = area.offsetTop + caret.offsetTop + caret.offsetHeight - area.scrollTop;
    copy.remove();
    return `left:${Math.max(left, 0)}px;top:${top + 4}px`;
  }

  async function offer(area) {
    const start = typedIn(area);
    if (start === undefined) return close();
    const mine = ++asked;
    const names = await (await fetch(`${area.form.dataset.names}?${new URLSearchParams({ start })}`)).json();
    if (mine !== asked) return;
    if (!names.length) return close();
    list.replaceChildren(...names.map((name, n) => Object.assign(document.createElement("li"), { id: `name-${n}`, role: "option", textContent: name })));
    area.after(list);
    list.style = underTheCaret(area);
    highlight(area, list.firstChild);
  }

  // Whether the GM has put the caret anywhere in the box, and has been writing at its very end.
  let [hasCaret, isWritingOn] = [false, false];
  const isAtTheEnd = (area) => !area.value.slice(area.selectionEnd).trim();

  function insertAbove(area, line, text) {
    const before = area.value.split("\n").slice(0, line).join("\n").trimEnd();
    const isLast = !area.value.slice(before.length).trim();
    const gap = isLast ? "\n" : area.value.startsWith("\n\n", before.length) ? "" : before ? "\n" : "\n\n";
    insert(area, `${before && "\n\n"}${text.trim()}${gap}`, before.length, before.length);
  }

  // A click below the last line lands in “GM Notes”, which is seldom where a picture was meant to go.
  function putIn(area, { text, line }) {
    if (hasCaret && !isAtTheEnd(area)) return insert(area, text);
    const put = (isAbove) => insertAbove(area, isAbove ? line : Infinity, text);
    if (line === null) return put(false);
    const isAbove = !isWritingOn;
    if (isAbove) put(true);
    else insert(area, text);
    const onclick = () => {
      const at = area.value.lastIndexOf(text.trim());
      const gap = area.value.slice(0, at).endsWith("\n\n") ? 2 : 0;
      if (at >= 0) insert(area, "", at - gap, at + text.trim().length);
      put(!isAbove);
    };
    if (isAbove) zidaraNotices.say("It is above your own part of the note, so players will see it.", "good", { textContent: "Keep it for me", onclick });
    else zidaraNotices.say("It is in your own part of the note, so players won’t see it.", "good", { textContent: "Let them see it", onclick });
  }

  async function upload(input, picture) {
    const [area, body] = [document.getElementById("body"), new FormData()];
    for (const pair of Object.entries({ picture, kind: input.dataset.picture, file: input.form.dataset.file, body: area.value })) body.append(...pair);
    const reply = await fetch(input.form.dataset.pictures, { method: "POST", body });
    if (reply.ok) return putIn(area, await reply.json());
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    zidaraNotices.say((page.getElementById("refusal") ?? page.body).textContent, "bad");
  }

  // A callout holds whole paragraphs, so the selection grows to their edges.
  function givePassage(area, names) {
    const { value, selectionStart, selectionEnd } = area;
    const above = value.lastIndexOf("\n\n", selectionStart - 1);
    const below = value.indexOf("\n\n", Math.max(selectionEnd - 1, selectionStart));
    const [from, to] = [above < 0 ? 0 : above + 2, below < 0 ? value.trimEnd().length : below];
    const lines = value.slice(from, Math.max(from, to)).replace(/^\n+/, "").split("\n");
    const isGiven = /^> ?\[!for\]/i.test(lines[0]) && lines.every((line) => line.startsWith(">"));
    const quoted = isGiven ? lines.slice(1) : lines.map((line) => `> ${line}`);
    insert(area, [`> [!for] ${names.join(", ")}`, ...quoted].join("\n"), from, Math.max(from, to));
    if (/^#+ /.test(lines[0]) && lines.length === 1) zidaraNotices.say("That is only the heading. To give what is under it, undo, and select that too.");
  }

  function giveNote(front, names) {
    const others = front.value.replace(/^(?:for|hidden):.*(?:\n[ -].*)*\n?/gim, "").trim();
    front.closest("details").open = true;
    const listed = names.map((name) => (/^[\p{L}\p{N} ]+$/u.test(name) ? name : JSON.stringify(name)));
    insert(front, `${others && `${others}\n`}for: [${listed.join(", ")}]`, 0, front.value.length);
  }

  addEventListener("click", ({ target }) => {
    if (!target.dataset.give) return;
    const names = [...target.form.querySelectorAll("[name=reader]:checked")].map((box) => box.value);
    if (!names.length) zidaraNotices.say("First tick who it is for.");
    else if (target.dataset.give === "note") giveNote(document.getElementById("front"), names);
    else if (hasCaret) givePassage(document.getElementById("body"), names);
    else zidaraNotices.say("First select the passage in your words.");
  });
  addEventListener("input", ({ target, inputType, data }) => {
    if (target.id !== "body") return;
    if (data?.trim() || inputType === "insertFromPaste") isWritingOn = isAtTheEnd(target);
    offer(target);
  });
  addEventListener("change", ({ target }) => {
    const [picture] = "picture" in target.dataset ? target.files : [];
    if (!picture) return;
    target.value = "";
    zidaraDesk.inTurn(() => upload(target, picture));
  });
  addEventListener("focusin", ({ target }) => (hasCaret ||= target.id === "body"));
  addEventListener("focusout", ({ target }) => target.id === "body" && close());
  list.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    if (event.target !== list) complete(document.getElementById("body"), event.target);
  });
  addEventListener("keydown", (event) => {
    const save = document.getElementById("save");
    if (save && event.key === "s" && (event.ctrlKey || event.metaKey)) return event.preventDefault(), save.click();
    if (event.key === "Enter" && event.target.matches(".recording input")) {
      const own = event.target.closest(".control")?.querySelector("button");
      return own ? own.click() : zidaraNotices.say("Now press the button for what changed.");
    }
    if (!list.isConnected) return;
    const now = list.querySelector('[aria-selected="true"]');
    const act = {
      ArrowDown: () => highlight(event.target, now.nextSibling ?? list.firstChild),
      ArrowUp: () => highlight(event.target, now.previousSibling ?? list.lastChild),
      Enter: () => complete(event.target, now),
      Tab: () => complete(event.target, now),
      Escape: close,
    }[event.key];
    if (act) event.preventDefault(), act();
  });

  const file = document.querySelector("textarea[data-line]");
  if (file?.dataset.line > 0) {
    const lines = file.value.split("\n").slice(0, file.dataset.line);
    const end = lines.join("\n").length;
    file.focus();
    file.setSelectionRange(end - lines.at(-1).length, end);
    file.scrollTop = (lines.length - 6) * parseFloat(getComputedStyle(file).lineHeight);
  }
})();
