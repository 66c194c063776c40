// What the desk says at the foot of the page. Good news fades, and bad news stays until it is pressed.
(() => {
  const TO_ACT_ON = 30_000;
  const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

  function fade(notice) {
    const wait = notice.querySelector("button, a") ? TO_ACT_ON : 2500 + notice.textContent.length * 60;
    setTimeout(() => (notice.matches(":hover, :focus-within") ? fade(notice) : notice.remove()), wait);
  }

  // The server's own, which may hold a form.
  function show(notices) {
    document.getElementById("notices").replaceChildren(...notices);
    notices.forEach(fade);
  }

  // `kind` is "good", "bad", or "busy" for work that is under way. `offer` is a link's or a button's properties.
  function add(text, kind = "good", offer = null) {
    const notice = made("p", { className: `notice ${kind}`, textContent: text });
    if (offer) notice.append(" ", made(offer.href ? "a" : "button", { className: "offered", ...offer }));
    document.getElementById("notices").append(notice);
    if (kind === "good") fade(notice);
  }

  function say(...what) {
    show([]);
    add(...what);
  }

  addEventListener("click", ({ target }) => {
    // A form that has left the page can't be sent.
    if (!target.closest("form button")) target.closest(".notice")?.remove();
  });
  window.zidaraNotices = { show, add, say };
})();
