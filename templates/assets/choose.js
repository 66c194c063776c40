// The “Choose your moves” form. edition/choice_codes.py reads the code that this writes.
(() => {
  const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  // Six digits of seconds from here last for 34 years.
  const EPOCH = Date.UTC(2025, 0, 1);
  const form = document.getElementById("zj-choose");
  const player = document.getElementById("zj-player");
  const line = document.getElementById("zj-line");
  const status = form.querySelector("[role=status]");
  const ownSlots = Number(form.dataset.ownSlots);

  const digits = (number, count) =>
    Array.from({ length: count }, (_, place) => DIGITS[(number >>> (5 * (count - 1 - place))) & 31]).join("");

  const crc32 = (text) => {
    let crc = ~0;
    for (const byte of new TextEncoder().encode(text)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
    }
    return ~crc;
  };

  const purses = [...form.querySelectorAll(".purse")].map((element) => ({
    ...element.dataset,
    moves: [...element.querySelectorAll("[name=move]")].map((box) => ({
      ...box.dataset,
      box,
      own: box.closest("li").querySelector("[name=own]"),
      slots: Number(box.dataset.slots),
      wealth: Number(box.dataset.wealth),
    })),
  }));
  const ticked = (moves) => moves.filter((move) => move.box.checked);
  const isOwn = (move) => Boolean(move.own?.checked);
  const total = (moves, what) => moves.reduce((sum, move) => sum + move[what], 0);
  const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

  const leftIn = (purse) => {
    const chosen = ticked(purse.moves);
    return {
      slots: purse.slots - total(chosen.filter((move) => !isOwn(move)), "slots"),
      own: ownSlots - total(chosen.filter(isOwn), "slots"),
      wealth: purse.wealth - total(chosen, "wealth"),
      taken: chosen.map((move) => move.once).filter(Boolean),
    };
  };

  // Closes the moves that no longer fit, and says what is left. It only adds up the figures that the
  // rules put on the page. Whether a choice stands is for the rules to say, when it is pasted.
  const settle = (purse) => {
    // A move that has just been ticked takes the player's own slots if the shared ones are spent.
    const fresh = ticked(purse.moves).find((move) => move.own?.parentElement.hidden);
    if (fresh) fresh.own.checked = leftIn(purse).slots < 0;
    const left = leftIn(purse);
    for (const move of purse.moves) {
      const fits = move.slots <= Math.max(left.slots, move.own ? left.own : 0) && move.wealth <= left.wealth;
      move.box.disabled = !move.box.checked && (!fits || left.taken.includes(move.once));
      if (move.own) {
        move.own.parentElement.hidden = !move.box.checked;
        move.own.checked &&= move.box.checked;
        move.own.disabled = move.slots > (isOwn(move) ? left.slots : left.own);
      }
    }
    const parts = [counted(left.slots, purse.slotName)];
    if (ownSlots) parts.push(`${left.own} of your own`);
    if (purse.wealthName && (!ownSlots || left.wealth < purse.wealth)) parts.push(`${left.wealth} ${purse.wealthName}`);
    return `${purse.name ? `${purse.name}: ` : ""}${parts.join(", ")} left.`;
  };

  const lineFor = (name, moves) => {
    const time = Math.max(Math.floor((Date.now() - EPOCH) / 1000), 0);
    const who = digits(crc32(name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")), 3);
    const pick = (move) => {
      const id = move.box.value;
      return isOwn(move) ? id.slice(0, -1) + DIGITS[DIGITS.indexOf(id.at(-1)) + 1] : id;
    };
    const parts = [form.dataset.announcement + who, digits(time, 6), ...moves.map(pick)];
    const code = ["ZD", ...parts, digits(crc32(parts.join("")), 3)].join("-");
    const words = moves.map((move) => (isOwn(move) ? `${move.words}, with my own slots` : move.words));
    return `${name} chooses${words.length ? `: ${words.join("; ")}` : " nothing"} [${code}]`;
  };

  const update = () => {
    status.textContent = purses.map(settle).join(" ");
    for (const group of form.querySelectorAll("details")) {
      const count = group.querySelectorAll("[name=move]:checked").length;
      group.querySelector(".ticked").textContent = count ? `${count} chosen` : "";
    }
    const name = player.value.trim().replace(/\s+/g, " ");
    line.value = name && lineFor(name, ticked(purses.flatMap((purse) => purse.moves)));
  };

  const copy = async (event) => {
    event.preventDefault();
    update();
    if (!line.value) {
      status.textContent = "First say who you are.";
      return player.focus();
    }
    try {
      await navigator.clipboard.writeText(line.value);
      status.textContent = "Copied. Paste it into the chat.";
    } catch {
      // A page that isn't served securely has no clipboard.
      line.focus();
      line.setSelectionRange(0, line.value.length);
      status.textContent = document.execCommand("copy") ? "Copied. Paste it into the chat." : "Copy the selected line.";
    }
  };

  // What is ticked outlasts a reload, until the next announcement. A page on disk may have no storage.
  const key = `zidara-choice ${location.pathname}`;
  const boxes = [...form.querySelectorAll("[type=checkbox]")];
  const remember = () => {
    const places = boxes.flatMap((box, place) => (box.checked ? [place] : []));
    localStorage.setItem(key, JSON.stringify({ announcement: form.dataset.announcement, places, name: player.value }));
  };
  try {
    const { announcement, places, name } = JSON.parse(localStorage.getItem(key)) ?? {};
    player.value ||= name ?? "";
    for (const box of announcement === form.dataset.announcement ? places.map((place) => boxes[place]) : []) {
      box.checked = true;
      box.closest("details")?.toggleAttribute("open", true);
    }
    for (const purse of purses) for (const move of ticked(purse.moves)) if (move.own) move.own.parentElement.hidden = false;
    form.addEventListener("input", () => setTimeout(remember));
  } catch {
    // The form works without it.
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", copy);
  form.querySelector(".tray").hidden = false;
  update();
})();
