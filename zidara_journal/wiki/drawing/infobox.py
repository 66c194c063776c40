"""A page's infobox: its picture, and the listed properties that its text doesn't show already."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import quote

from markupsafe import Markup

from zidara_journal.dataview.run import labelled_cell_of
from zidara_journal.dataview.values import Link, Value, as_list, leaves, spelt
from zidara_journal.media import Asset, is_media
from zidara_journal.notes.body import Slot, start_tag
from zidara_journal.notes.properties import ALWAYS_PUBLIC
from zidara_journal.wiki.drawing.pen import Pen
from zidara_journal.wiki.drawing.queries import drawn, label_of
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.queries import asked_on
from zidara_journal.wiki.wiki import Wiki

PORTRAITS, BANNERS = ("image", "portrait", "art"), ("banner", "cover")
# Under a picture's key, these switch a theme's picture on or off.
SWITCHES = ("on", "off", "true", "false")
# The page's heading and its chips say these.
SHOWN_ABOVE = ("title", "tags", "tag")
SETTINGS = re.compile(r"banner_(?:x|y|icon|lock)|mapmarkers?|mapzoom")
PORTRAIT_WIDTH = 320
# A row's name, and its values with their addresses. Ours are drawn already, and so need none.
Row = tuple[str, list[tuple[Markup, str]]]


@dataclass
class Infobox:
    rows: list[Row] = field(default_factory=list)
    portrait: Markup = field(default_factory=Markup)
    banner: Markup = field(default_factory=Markup)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __bool__(self) -> bool:
        return bool(self.rows or self.portrait or self.banner)


def above_the_text(pen: Pen) -> Infobox:
    """The infobox that goes above a page's text.

    A note that has an infobox of its own gets the rest at the foot of that one.
    """
    whole = _infobox(pen)
    return Infobox(banner=whole.banner) if "infobox" in pen.source.note.kinds else whole


def rest_of_the_infobox(slot: Slot, pen: Pen) -> str:
    whole = _infobox(pen)
    return (
        pen.part("parts/properties.html", properties=whole) if whole.rows or whole.portrait else ""
    )


def _infobox(pen: Pen) -> Infobox:
    page, catalogue, box = pen.source, pen.wiki.catalogue, Infobox()
    front = dict(page.note.properties.front)
    if catalogue.listed.keys().isdisjoint(front):
        return box
    shown = {key for slot in asked_on(page) for key in slot.values.get("keys", "").splitlines()}
    labels = dict(page.note.properties.labels)
    for key, name in catalogue.listed.items():
        if key not in front or key in shown or key in SHOWN_ABOVE:
            continue
        value = catalogue.value_of(front[key], page)
        if _is_a_setting(key, value):
            continue
        if key in (*PORTRAITS, *BANNERS) and (spelt(value) in SWITCHES or _file_in(value)):
            _add_picture(box, key, _file_in(value), pen)
        elif html := drawn(labelled_cell_of(value), pen, catalogue.marked_in(page)):
            box.rows.append((labels.get(key) or label_of(name), [(html, "")]))
    return box


def in_words(wiki: Wiki, page: Page) -> str:
    """Its listed properties as plain text, for search. Its names and its pictures are left out."""
    catalogue, rows = wiki.catalogue, []
    for key, value in catalogue.properties_of(page).items() if catalogue.listed else ():
        is_a_fact = key in catalogue.listed and key not in (*ALWAYS_PUBLIC, *PORTRAITS, *BANNERS)
        if is_a_fact and not _is_a_setting(key, value):
            said = [_plain(each, wiki) for each in leaves(value) if not _file_in(each)]
            if words := ", ".join(filter(None, said)):
                rows.append(f"{label_of(catalogue.listed[key])}: {words}")
    return " · ".join(rows)


def portrait_of(wiki: Wiki, page: Page) -> Asset | None:
    """The picture that a listed property gives it."""
    properties = wiki.catalogue.properties_of(page)
    keys = (key for key in PORTRAITS if key in properties and key in wiki.catalogue.listed)
    return next(
        filter(None, (_picture(wiki, page, _file_in(properties[key])) for key in keys)), None
    )


def _is_a_setting(key: str, value: Value) -> bool:
    """It tells a plugin where to put a picture or a pin, and tells a reader nothing."""
    if key == "location":
        parts = list(leaves(value))
        return len(parts) > 1 and all(isinstance(each, float) for each in parts)
    return bool(SETTINGS.fullmatch(key))


def _plain(value: Value, wiki: Wiki) -> str:
    said = wiki.say(spelt(list(labelled_cell_of(value))))
    if "*" not in said and "_" not in said:
        return said
    from zidara_journal.notes.value_text import text_of

    return text_of(said)


def _file_in(value: Value) -> str:
    first = as_list(value)[0]
    text = first.target if isinstance(first, Link) else first
    return text if isinstance(text, str) and is_media(text) and "://" not in text else ""


def _picture(wiki: Wiki, page: Page, file: str) -> Asset | None:
    asset = wiki.link(f"embed:{quote(file)}", page.file).asset if file else None
    return asset if asset and asset.is_image else None


def _add_picture(box: Infobox, key: str, file: str, pen: Pen) -> None:
    page = pen.source
    asset = _picture(pen.wiki, page, file)
    if not asset or any(pen.wiki.link(href, page.file).asset is asset for href in page.note.hrefs):
        return
    width, height = asset.drawn_size or (0, 0)
    is_banner = key == "banner" or (key == "cover" and width > height)
    attributes = asset.attributes(pen.href, 0 if is_banner else min(width, PORTRAIT_WIDTH))
    tint = {"class": "gm-only"} if pen.wiki.leads_to_a_secret(file, page.file) else {}
    html = Markup(start_tag("img", attributes | tint | {"alt": "" if is_banner else page.title}))
    if is_banner:
        box.banner = box.banner or html
    else:
        box.portrait = box.portrait or html
