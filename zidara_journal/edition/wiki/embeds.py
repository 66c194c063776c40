"""Drawing what a note embeds: a picture, another file, or another note."""

import re
from dataclasses import replace
from html import escape

from zidara_journal import limits
from zidara_journal.edition.media import Asset
from zidara_journal.edition.wiki.links import address_of
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.edition.wiki.pen import Pen
from zidara_journal.notes.body import Slot, part_of, slots_in
from zidara_journal.problems import Problem
from zidara_journal.rules.names import last_name

SIZE = re.compile(r"(?:^|\|)\s*([0-9]{1,4})(?:\s*[x×]\s*([0-9]{1,4}))?\s*(?=\||$)")
PIXELS = re.compile(r"([1-9][0-9]{0,3})(?:px)?")
PAGE_BYTES = 10 * limits.FILE_BYTES


def embed(slot: Slot, pen: Pen) -> str:
    src, alt = slot.values.get("src", ""), slot.values.get("alt", "")
    if not src:
        return ""
    found = pen.wiki.link(src, pen.source.file)
    if found.page:
        return _note(found.page, found.heading, pen)
    address = address_of(found, "", pen)
    if address is None:
        return ""
    width, height = slot.values.get("width", ""), slot.values.get("height", "")
    if size := SIZE.search(alt):
        alt, width, height = alt[: size.start()] + alt[size.end() :], size[1], size[2] or ""
    if not (found.asset and found.asset.is_image):
        # An image on another host becomes a link, since our pages ask nothing of other hosts.
        label = alt or last_name(found.target.partition("?")[0]) or "Image"
        return f'<a href="{escape(address)}" rel="noreferrer">{escape(label)}</a>'
    lazy = "" if pen.medium.paper else ' loading="lazy"'
    sizes = _sizes(found.asset, _pixels(width), _pixels(height))
    return f'<img src="{escape(address)}" alt="{escape(alt.strip("|"))}"{sizes}{lazy}>'


def _pixels(text: str) -> int:
    found = PIXELS.fullmatch(text)
    return int(found[1]) if found else 0


def _sizes(asset: Asset, width: int, height: int) -> str:
    """A side that isn't given keeps the picture's own shape."""
    if width and height:
        return f' width="{width}" height="{height}" style="aspect-ratio:{width}/{height}"'
    if asset.size:
        across, down = asset.size
        width = width or (across * height // down if height else across)
        height = height or down * width // across
    return "".join(f' {name}="{n}"' for name, n in (("width", width), ("height", height)) if n)


def _note(page: Page, heading: str, pen: Pen) -> str:
    anchor = page.anchor(heading)
    if heading and not anchor and not page.is_titled(heading):
        return ""
    nodes, tally = part_of(page.body, anchor) if anchor else page.body, pen.tally
    runs = (*nodes, *(child for slot in slots_in(nodes) for child in slot.children))
    tally.embeds += 1
    is_over = tally.embeds > limits.EMBEDS_PER_PAGE or len(pen.within) >= limits.EMBED_DEPTH
    tally.embedded_bytes += 0 if is_over else sum(map(len, runs))
    too_much = is_over or tally.embedded_bytes > PAGE_BYTES
    if too_much:
        what = "This page embeds too much, or too deep, so the rest are shown as links."
        pen.wiki.problems.append(Problem(pen.page.file, 1, what, "Embed fewer notes.", True))
    if too_much or (page.file, anchor) in ((pen.page.file, ""), *pen.within):
        address = pen.href(page.url)
        return f'<a href="{escape(address)}">{escape(page.title)}</a>' if address else ""
    html = replace(pen, source=page, within=(*pen.within, (page.file, anchor))).draw(nodes)
    kind = "embed gm-only" if page.hidden else "embed"
    return f'<div class="{kind}">{html}</div>' if html.strip() else ""
