"""Drawing what a note embeds: a picture, another file, a formula or another note."""

import re
from dataclasses import replace
from html import escape
from itertools import compress
from operator import not_
from urllib.parse import unquote

from zidara_journal import limits
from zidara_journal.media import COLUMN, Asset, label_for
from zidara_journal.notes.body import Slot, part_of, slots_in, start_tag
from zidara_journal.records import reads
from zidara_journal.text.names import flatten, last_name
from zidara_journal.wiki.drawing.links import address_of
from zidara_journal.wiki.drawing.pen import Pen
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.queries import is_a_base, view_of

SIZE = re.compile(r"(?:^|\|)\s*([0-9]{1,4})(?:\s*[x×]\s*([0-9]{1,4}))?\s*(?=\||$)")
PIXELS = re.compile(r"([1-9][0-9]{0,3})(?:px)?")
LAYOUT = re.compile(
    r"left|right|center|ctr|locl|locr|lp|cover|cvr|circle|round|border|relative|inl|clear|clr|grid|"
    r"s?ban(?:ner)?(?:\+\w+)?|portrait|profile|invert[bwc]*|flip-\w+|p\+\w+|"
    r"[wh](?:[sm]-|s)?(?:micro|tiny|small|sm|med|tall|tl|full|fit)"
)
SIDES = {
    "left": "left",
    "locl": "left",
    "right": "right",
    "locr": "right",
    "center": "centre",
    "ctr": "centre",
}
WIDTHS = {"micro": 70, "tiny": 100, "small": 200, "med": 300}
PDF_PAGE = re.compile(r"page=([0-9]+)")
PAGE_BYTES = 10 * limits.FILE_BYTES


def embed(slot: Slot, pen: Pen) -> str:
    src, alt = slot.values.get("src", ""), slot.values.get("alt", "")
    if not src:
        return ""
    found = pen.wiki.link(src, pen.source.file)
    if found.page and is_a_base(found.page):
        return _view(found.page, found.heading, pen)
    if found.page:
        return _note(found.page, found.heading, pen)
    address = address_of(found, "", pen)
    if address is None:
        return ""
    width, height = slot.values.get("width", ""), slot.values.get("height", "")
    if size := SIZE.search(alt):
        alt, width, height = alt[: size.start()] + alt[size.end() :], size[1], size[2] or ""
    alt, asset = alt.strip("|"), found.asset
    # Among its words may be the ITS theme's, which say how to lay it out.
    is_layout = [all(map(LAYOUT.fullmatch, each.split())) for each in alt.split("|")]
    layout = " ".join(compress(alt.split("|"), is_layout)).split()
    alt = " ".join(compress(alt.split("|"), map(not_, is_layout)))
    alt = "" if asset and _names(alt, asset) else alt
    if asset and asset.is_image:
        side = next(({"class": SIDES[each]} for each in layout if each in SIDES), {})
        sized = (WIDTHS.get(each.lstrip("wh").removeprefix("s-"), 0) for each in layout)
        width = width or str(max(sized, default=0))
        return start_tag(
            "img", _picture(asset, _pixels(width), _pixels(height), pen) | {"alt": alt} | side
        )
    # An image on another host becomes a link, since our pages ask nothing of other hosts.
    name = label_for(asset.file) if asset else last_name(found.target.partition("?")[0])
    label = alt or name or "Image"
    if asset and (page := PDF_PAGE.match(found.heading)):
        label += f", page {page[1]}"
    link = f'<a href="{escape(address)}" rel="noreferrer">{escape(label)}</a>'
    if not asset or asset.kind not in ("audio", "video"):
        return link
    # Not every browser can play every file, so the link stays.
    player = {"src": address, "controls": "", "preload": "metadata", "aria-label": label}
    player |= {"width": str(_pixels(width))} if _pixels(width) and asset.kind == "video" else {}
    return f'<span class="player">{start_tag(asset.kind, player)}</{asset.kind}>{link}</span>'


def formula(slot: Slot, pen: Pen) -> str:
    """Draws a formula, or on paper its source.

    PDFs have no MathML, and half a fraction would be worse than its source.
    """
    tex, mathml = slot.values["tex"], slot.values["mathml"]
    return mathml if mathml and not pen.medium.paper else f"<code>{escape(tex)}</code>"


def _names(alt: str, asset: Asset) -> bool:
    """Notion, Typora and others fill in a file's name where the GM gave no words."""
    name = flatten(last_name(asset.file))
    return flatten(last_name(unquote(alt))) in (name, name.rpartition(".")[0])


def _pixels(text: str) -> int:
    found = PIXELS.fullmatch(text)
    return int(found[1]) if found else 0


def _picture(asset: Asset, width: int, height: int, pen: Pen) -> dict[str, str]:
    """A side that isn't given keeps the picture's own shape."""
    size = asset.drawn_size
    shape = {"style": f"aspect-ratio:{width}/{height}"} if width and height else {}
    if height and not width and size:
        width = max(size[0] * height // size[1], 1)
    attributes = asset.attributes(pen.href, width) | shape
    attributes |= {"height": str(height)} if height else {}
    if size and size[0] >= COLUMN:
        attributes["data-zooms"] = ""
    on_screen = ("loading", "srcset", "sizes", "data-zooms") if pen.medium.paper else ()
    return {name: value for name, value in attributes.items() if name not in on_screen}


def _view(base: Page, name: str, pen: Pen) -> str:
    """One view of a base. As in Obsidian, its `this` is the note that embeds it."""
    marked = base.note.properties.marked_columns
    html = replace(pen, marked_columns=marked).draw(view_of(base, name))
    return (
        f'<div class="gm-only">{html}</div>'
        if html and base.hidden and not pen.page.hidden
        else html
    )


def _note(page: Page, heading: str, pen: Pen) -> str:
    reads("note", page.file)
    anchor = page.anchor(heading)
    if heading and not anchor and not page.is_titled(heading):
        return ""
    nodes, tally = part_of(page.body, anchor) if anchor else page.body, pen.tally
    runs = (*nodes, *(child for slot in slots_in(nodes) for child in slot.children))
    tally.embeds += 1
    is_over = tally.embeds > limits.EMBEDS_PER_PAGE or len(pen.within) >= limits.EMBED_DEPTH
    tally.embedded_bytes += 0 if is_over else sum(map(len, runs))
    too_much = is_over or tally.embedded_bytes > PAGE_BYTES
    tally.is_cut_short |= too_much
    if too_much or (page.file, anchor) in ((pen.page.file, ""), *pen.within):
        address = pen.href(page.url)
        return f'<a href="{escape(address)}">{escape(page.title)}</a>' if address else ""
    html = replace(pen, source=page, within=(*pen.within, (page.file, anchor))).draw(nodes)
    kind = "embed for-some" if page.for_whom else "embed gm-only" if page.hidden else "embed"
    return f'<div class="{kind}">{html}</div>' if html.strip() else ""
