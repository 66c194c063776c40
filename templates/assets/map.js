// Pan and zoom for maps. Zooming widens the sheet, and the browser's own scrolling pans it.
for (const figure of document.querySelectorAll("figure.atlas:not([data-ready])")) {
  figure.dataset.ready = "";
  const [view, sheet, image, buttons] = [".atlas-view", ".atlas-sheet", "img", ".atlas-zoom"].map((part) => figure.querySelector(part));
  const CLOSEST = 12;
  let zoom = 1;

  // The point of the map that is under `from` ends up under `to`.
  function zoomBy(factor, from, to = from) {
    const before = sheet.getBoundingClientRect();
    const across = (from.clientX - before.left) / before.width;
    const down = (from.clientY - before.top) / before.height;
    if (zoom === 1) view.style.aspectRatio = `${before.width} / ${before.height}`;
    zoom = Math.min(Math.max(zoom * factor, 1), CLOSEST);
    if (zoom < 1.01) zoom = 1;
    figure.classList.toggle("zoomed", zoom > 1);
    view.tabIndex = zoom > 1 ? 0 : -1;
    sheet.style.width = `${zoom * 100}%`;
    const after = sheet.getBoundingClientRect();
    view.scrollBy(after.left + across * after.width - to.clientX, after.top + down * after.height - to.clientY);
    if (image) image.sizes = `${Math.ceil(after.width)}px`;
  }

  // A label that would lie over an earlier one waits until you zoom in, or point at its pin.
  function thinLabels() {
    const labels = [...sheet.querySelectorAll(".pin span")].map((label) => [label.parentNode, label.getBoundingClientRect()]);
    const shown = [];
    for (const [pin, box] of labels) {
      const isCovered = shown.some((other) => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom);
      pin.classList.toggle("covered", isCovered);
      if (!isCovered) shown.push(box);
    }
  }
  new ResizeObserver(thinLabels).observe(sheet);
  document.fonts.ready.then(thinLabels);

  // Safari gives no focus to what is tapped.
  sheet.addEventListener("click", ({ target }) => target.closest(".pin:not([href])")?.focus());

  const middleOf = (one, other) => ({ clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 });

  buttons.hidden = false;
  buttons.addEventListener("click", ({ target }) => {
    const box = view.getBoundingClientRect();
    zoomBy(Number(target.dataset.zoom ?? 1), { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 });
  });
  view.addEventListener("dblclick", (event) => zoomBy(zoom < CLOSEST ? 2 : 0, event));
  // A pinch on a touchpad comes as a wheel with Ctrl. A plain wheel still scrolls.
  view.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(Math.min(event.deltaY, 40), -40) / 100), event);
  }, { passive: false });

  let pinch;
  function followFingers(event) {
    const [one, other] = event.touches;
    const now = other && { ...middleOf(one, other), apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) };
    if (now && event.cancelable) event.preventDefault();
    if (now && pinch?.apart) zoomBy(now.apart / pinch.apart, pinch, now);
    pinch = now;
  }
  for (const name of ["touchstart", "touchmove", "touchend"]) view.addEventListener(name, followFingers, { passive: false });

  view.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) view.scrollBy(-event.movementX, -event.movementY);
  });
}
