// Writing: completing a name after [[, adding a picture or a pin, and saving from the keyboard.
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

  async function upload(input) {
    const body = new FormData();
    body.append("picture", input.files[0]);
    body.append("kind", input.dataset.picture);
    const reply = await fetch(input.form.dataset.pictures, { method: "POST", body });
    input.value = "";
    if (reply.ok) return insert(document.getElementById("body"), await reply.json());
    zidaraDesk.say(new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("refusal").textContent, true);
  }

  addEventListener("input", ({ target }) => target.id === "body" && offer(target));
  addEventListener("change", ({ target }) => "picture" in target.dataset && target.files.length && upload(target));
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
      return own ? own.click() : zidaraDesk.say("Now press the button for what changed.", false);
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

  function showPin() {
    const [pin, x, y] = ["new-pin", "x", "y"].map((id) => document.getElementById(id));
    if (pin) Object.assign(pin, { hidden: !(x.value && y.value), style: `left:${+x.value}%;top:${+y.value}%` });
  }
  addEventListener("input", showPin);
  addEventListener("click", ({ target, offsetX, offsetY }) => {
    if (!target.matches("#pinning img")) return;
    for (const [id, share] of [["x", offsetX / target.width], ["y", offsetY / target.height]]) {
      const field = document.getElementById(id);
      field.value = (100 * share).toFixed(1);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    document.getElementById("note").focus();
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
