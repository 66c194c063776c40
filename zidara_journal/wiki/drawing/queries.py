"""Drawing queries, fields and their values."""

import re
from collections.abc import Sequence
from html import escape
from itertools import groupby
from urllib.parse import quote

from markupsafe import Markup

from zidara_journal.dataview.run import Cell, cell_of
from zidara_journal.dataview.values import Link
from zidara_journal.media import is_image, is_media, label_for
from zidara_journal.notes.body import Node, Slot
from zidara_journal.text.names import key_form, last_name
from zidara_journal.wiki.drawing.links import address_of
from zidara_journal.wiki.drawing.pen import Pen
from zidara_journal.wiki.links import Destination
from zidara_journal.wiki.queries import is_code

BARE_KEY = re.compile(r"(?:file\.)?([a-z][\w-]*)")
INITIALS = ("ac", "cr", "dc", "hp", "hq", "npc", "xp")
MAY_HOLD_A_MARK = re.compile(r"%%|<!--")
MAY_BE_MARKDOWN = re.compile(r"[\[*_`~\n]|<br|://|www\.")


def query(slot: Slot, pen: Pen) -> str:
    """Draws a query's table or list. Rows and columns with nothing in them are left out."""
    result = pen.wiki.queries.on(pen.source).results["query", slot.values["source"]]
    if not (result and result.lines):
        return ""
    layout, _, is_grouped = slot.values.get("layout", "table" * result.is_table).partition(" ")
    as_shown = _with_its_picture if layout == "cards" else lambda cell: cell
    lines = [
        ([drawn(as_shown(cell), pen, line.marked) for cell in line.cells], line.is_hidden)
        for line in result.lines
    ]
    marked = [*pen.source.note.properties.marked_columns, *pen.marked_columns]
    columns = [
        place
        for place, heading in enumerate(result.headings)
        if any(cells[place] for cells, _ in lines)
        and pen.wiki.audience.may_know(heading not in marked)
        and key_form(heading) not in slot.values.get("unshown", "").splitlines()
    ]
    # A base's first column is what it is grouped by.
    has_groups = is_grouped and 0 in columns
    columns = columns[1:] if has_groups else columns
    groups = [
        (name, [([cells[place] for place in columns], is_hidden) for cells, is_hidden in alike])
        for name, alike in groupby(
            (line for line in lines if any(line[0][place] for place in columns)),
            lambda line: (line[0][0] or "None") if has_groups else "",
        )
    ]
    headings = [(_heading(result.headings[n], pen), result.headings[n] in marked) for n in columns]
    return (
        pen.part("parts/query.html", headings=headings, groups=groups, layout=layout)
        if groups
        else ""
    )


def _with_its_picture(cell: Cell) -> Cell:
    """On a card, a value that names a picture is that picture."""
    name = cell[0].target if cell and isinstance(cell[0], Link) else "".join(map(str, cell))
    return (Link(name, embeds=True),) if is_image(name) and "://" not in name else cell


def _heading(typed: str, pen: Pen) -> str:
    key = BARE_KEY.fullmatch(typed)
    if not key:
        return pen.wiki.say(typed)
    return "Name" if typed == "file.link" else label_of(key[1])


def label_of(key: str) -> str:
    """A key as a label. “hitBonus” is “Hit Bonus”, and “max_hp” is “Max HP”."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", key).split()
    spaced = " ".join(word.upper() if word in INITIALS else word for word in words)
    return spaced[:1].upper() + spaced[1:]


def field(slot: Slot, pen: Pen) -> str:
    if is_code(slot):
        return f"<code>{escape(slot.values['code'], quote=False)}</code>"
    result = pen.wiki.queries.on(pen.source).results["field", slot.values["source"]]
    cell = result.lines[0].cells[0] if result else ()
    if slot.values["as"] == "link":
        cell = tuple(_as_a_link(piece, pen) for piece in cell)
    return str(drawn(cell, pen, pen.wiki.catalogue.marked_in(pen.source)))


def links(slot: Slot, pen: Pen) -> str:
    return str(drawn(cell_of(pen.wiki.catalogue.value_of(slot.values["text"], pen.source)), pen))


def drawn(cell: Cell, pen: Pen, marked: Sequence[str] = ()) -> Markup:
    """Draws a cell. A piece that holds any of the `marked` values is tinted."""
    pieces = []
    for piece in cell:
        html = _link(piece, pen) if isinstance(piece, Link) else _text(piece, pen)
        pieces.append(_tinted(html) if any(each in str(piece) for each in marked) else html)
    return Markup(", ".join(filter(None, pieces)))


def _as_a_link(piece: str | Link, pen: Pen) -> str | Link:
    link = pen.wiki.catalogue.link_named(piece) if isinstance(piece, str) else piece
    return link if link.page else piece


def _link(link: Link, pen: Pen) -> str:
    if link.page:
        anchor = link.page.anchor(link.heading) if link.heading else ""
        address = address_of(Destination(link.target, link.page), anchor, pen)
        html = (
            f'<a href="{escape(address)}">{escape(link.label)}</a>'
            if address
            else escape(link.label)
        )
        return _tinted(html) if link.page.hidden else html
    is_address = "://" in link.target
    href = link.target if is_address else f"labelled:{quote(link.target)}"
    if link.embeds and (is_address or is_media(link.target)):
        alt = "" if link.label in link.target else link.label
        return _nodes([Slot("image", {"src": href, "alt": alt})], pen)
    # As a property's value, a link is how Obsidian picks a picture. Its name isn't for readers.
    is_bare = not is_address and is_image(link.target) and link.label == last_name(link.target)
    label = label_for(link.target) if is_bare else link.label
    return _nodes([Slot("link", {"href": href}, [escape(label)])], pen)


def _text(text: str, pen: Pen) -> str:
    wiki = pen.wiki
    # What a query spells out itself is no value, so its marks haven't been cut.
    if MAY_HOLD_A_MARK.search(text):
        text = wiki.access.unmarked(text)
    if is_media(text) and wiki.file_of(text, pen.source.file):
        return _link(Link(text, label_for(text)), pen)
    if not MAY_BE_MARKDOWN.search(text):
        return escape(text.strip())
    from zidara_journal.notes.value_text import nodes_of

    return _nodes(nodes_of(wiki.catalogue.scrubbed(text, pen.source)), pen).strip()


def _nodes(nodes: Sequence[Node], pen: Pen) -> str:
    """An embedded note becomes a link, since a cell is no place for a page."""
    html = []
    for node in nodes:
        href = (
            "" if isinstance(node, str) else node.values.get("href") or node.values.get("src", "")
        )
        found = pen.wiki.link(href, pen.source.file) if href else Destination("")
        if found.page and isinstance(node, Slot) and node.kind == "image":
            node = Slot("link", {"href": href}, [escape(found.page.title)])
        html.append(pen.draw([node]))
        is_ours = found.target and not found.address
        if (
            pen.wiki.audience.is_gm
            and is_ours
            and pen.wiki.is_nameless(found.target, pen.source.file)
        ):
            html[-1] = _tinted(html[-1])
    return "".join(html)


def _tinted(html: str) -> str:
    return f'<span class="gm-only">{html}</span>' if html else ""
