// What a link leads to. site.js loads this when a link is first pointed at.
(() => {
{% include "assets/search/pieces.js" %}


// Gives the heading and the text to show, or nothing.
window.zidaraPreview = async (address, anchor) => {
  const pages = await pieceFor("pages", hash(address));
  const [, title, kind, summary, sections] = Object.values(pages).find((page) => page[0] === address) ?? [];
  if (!title) return;
  if (!Object.hasOwn(sections, anchor)) return [title, summary || kind];
  const [heading, text] = sections[anchor];
  return [heading ? `${title} › ${heading}` : title, text];
};
})();
