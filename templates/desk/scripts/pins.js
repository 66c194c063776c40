// Choosing a pin's place by clicking on its map, or by dragging the pin.
(() => {
  const part = (id) => document.getElementById(id);

  function show() {
    const [pin, x, y] = ["new-pin", "x", "y"].map(part);
    if (pin) Object.assign(pin, { hidden: !(x.value && y.value), style: `left:${+x.value}%;top:${+y.value}%` });
  }

  function placeAt({ clientX, clientY }) {
    const { left, top, width, height } = part("pinning").getBoundingClientRect();
    for (const [id, share] of [["x", (clientX - left) / width], ["y", (clientY - top) / height]]) {
      part(id).value = (100 * Math.min(Math.max(share, 0), 1)).toFixed(1);
      part(id).dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  addEventListener("input", show);
  addEventListener("click", (event) => {
    if (!event.target.matches("#pinning img")) return;
    placeAt(event);
    (part("note") ?? part("move")).focus({ preventScroll: true });
  });
  addEventListener("pointerdown", ({ target, pointerId }) => target.id === "new-pin" && target.setPointerCapture(pointerId));
  addEventListener("pointermove", (event) => event.target.id === "new-pin" && event.target.hasPointerCapture(event.pointerId) && placeAt(event));
})();
