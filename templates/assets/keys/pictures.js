// A sealed picture or recording is opened when it comes near, and a picture only as large as it is shown.
const versionsOf = (image, base) =>
  image.srcset.split(", ").map((each) => each.split(" ")).map(([address, width]) => [new URL(address, base).href, parseInt(width)]);

function putOff(element, url, base) {
  element.dataset.sealed = JSON.stringify(element.srcset ? versionsOf(element, base) : [[url.href, 0]]);
  for (const name of ["src", "srcset"]) element.removeAttribute(name);
  if (!element.matches("img")) return;
  // It keeps the picture's room, so that nothing shifts.
  const size = ["width", "height"].map((side) => `${side}='${Number(element.getAttribute(side)) || 1}'`).join(" ");
  element.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns='http://www.w3.org/2000/svg' ${size}/>`)}`;
}

function showPictures() {
  const shown = new Map();
  async function show(element) {
    const versions = JSON.parse(element.dataset.sealed);
    const [address, width] = versions.find(([, each]) => each >= element.clientWidth * devicePixelRatio) ?? versions.at(-1);
    if (shown.get(element) >= width) return;
    shown.set(element, width);
    const opened = await addressOf(new URL(address));
    if (shown.get(element) === width) element.src = opened;
  }
  // A map grows as it is zoomed.
  const grows = new ResizeObserver((entries) => entries.forEach(({ target }) => show(target)));
  const nears = new IntersectionObserver(
    (entries) => entries.filter((each) => each.isIntersecting).forEach(({ target }) => grows.observe(target)),
    { rootMargin: "600px" },
  );
  for (const element of document.querySelectorAll("[data-sealed]")) nears.observe(element);
  const zoom = (event) => {
    if (!event.target.matches("img[data-zooms][data-sealed]:not(a img)")) return;
    event.stopPropagation();
    location.assign(doorTo(fileAt(new URL(JSON.parse(event.target.dataset.sealed).at(-1)[0]))));
  };
  addEventListener("click", zoom, { capture: true });
}
