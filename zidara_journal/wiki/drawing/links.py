"""Drawing a link."""

import re
from html import escape

from zidara_journal.notes.body import Slot, start_tag
from zidara_journal.wiki.drawing.pen import Pen
from zidara_journal.wiki.links import Destination

# A PDF's page, or a time in a sound or a film.
PLACE_IN_A_FILE = re.compile(r"(?:page|t)=[0-9][\w=&,.:-]*")


def link(slot: Slot, pen: Pen) -> str:
    href, label = slot.values.get("href"), pen.draw(slot.children)
    if href is None:
        return f"{start_tag('a', pen.attributes(slot))}{label}</a>"
    found = pen.wiki.link(href, pen.source.file)
    anchor = found.page.anchor(found.heading) if found.page and found.heading else ""
    if found.page and href.startswith("wiki:"):
        is_heading = anchor and "^" not in found.heading
        heading = escape(found.heading.rpartition("#")[2]) if is_heading else ""
        label = " › ".join(filter(None, (label, heading))) or escape(found.page.title)
    address = address_of(found, anchor, pen)
    # On paper a picture has an address, so that it can be drawn, but nothing can lead there.
    if address is None or (found.asset and pen.medium.paper) or (slot.children and not label):
        return label
    if len(slot.values) == 1 and not found.address:
        return f'<a href="{escape(address)}">{label}</a>'
    attributes = pen.attributes(slot) | {"href": address}
    attributes |= {"rel": "noreferrer"} if found.address else {}
    return f"{start_tag('a', attributes)}{label}</a>"


def address_of(found: Destination, anchor: str, pen: Pen) -> str | None:
    if found.page is pen.page and anchor:
        return f"#{pen.own_id(anchor)}"
    if found.page:
        return pen.href(f"{found.page.url}#{anchor}" if anchor else found.page.url)
    if found.asset:
        place = found.heading if PLACE_IN_A_FILE.fullmatch(found.heading) else ""
        address = pen.href(found.asset.url)
        return f"{address}#{place}" if address and place else address
    if found.tag and (tag := pen.wiki.tag(found.tag)):
        return pen.href(tag.url)
    return found.address or None
