"""The pins of a Leaflet block that aren't in it: in other notes, and in the plugin's own file."""

import math
import posixpath
from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote

from zidara_journal.notes.maps.leaflet import fields_of
from zidara_journal.notes.maps.spec import (
    MapSpec,
    Point,
    Wanted,
    link_in,
    numbers_in,
    on_the_picture,
)
from zidara_journal.text.names import flatten
from zidara_journal.text.slugs import tag_key
from zidara_journal.wiki.access import SavedMarker
from zidara_journal.wiki.catalogue import Catalogue
from zidara_journal.wiki.links import Links
from zidara_journal.wiki.pages import Page


def from_notes(catalogue: Catalogue, page: Page, plan: MapSpec) -> Iterator[Wanted]:
    """Those that the notes it names give in their front matter."""
    for note in _notes(catalogue, page, plan):
        for at, label, hidden in note.note.markers:
            yield Wanted(at, f"labelled:/{quote(note.file)}", label, hidden)


def _notes(catalogue: Catalogue, page: Page, plan: MapSpec) -> list[Page]:
    wiki = catalogue.wiki

    def named(key: str) -> list[Page]:
        fields = (each for value in plan.gathers.get(key, ()) for each in fields_of(value))
        links = (wiki.link(link_in(each)[0], page.file) for each in fields if each)
        return [link.page for link in links if link.page]

    found = named("markerfile") + _tagged(wiki, plan.gathers.get("markertag", ()))
    for folder in plan.gathers.get("markerfolder", ()):
        found += _in_folder(wiki, folder.strip("\"'"), page)
    for other in named("linksto"):
        found += (e for e in catalogue.linking_to(catalogue.link_to(other)) if e is not other)
    for other in named("linksfrom"):
        found += filter(None, (wiki.link(href, other.file).page for href in other.note.hrefs))
    if "filtertag" in plan.gathers:
        kept = set(_tagged(wiki, plan.gathers["filtertag"]))
        found = [each for each in found if each in kept]
    return list(dict.fromkeys(found))


def _tagged(wiki: Links, lines: Sequence[str]) -> list[Page]:
    """The pages with all of the tags on any one line."""
    found: list[Page] = []
    for line in lines:
        tags = (wiki.tags.get(tag_key(name.lstrip("#"))) for name in fields_of(line))
        first, *others = [tag.pages if tag else [] for tag in tags]
        everywhere = set(first).intersection(*others)
        found += [page for page in first if page in everywhere]
    return found


def _in_folder(wiki: Links, typed: str, page: Page) -> list[Page]:
    """It takes in every folder below, or one level for each slash after its name, its own included."""
    name = typed.rstrip("/")
    here = posixpath.dirname(page.file) if name.startswith(".") else ""
    folder = flatten(posixpath.normpath(posixpath.join("/", here, name))).strip("/")
    prefix = f"{folder}/" if folder else ""
    deepest = prefix.count("/") + len(typed) - len(name) - 1 if typed != name and name else math.inf
    return [
        each
        for each in wiki.pages.values()
        if each.file.count("/") <= deepest and flatten(each.file).startswith(prefix)
    ]


def saved_on(
    wiki: Links, page: Page, plan: MapSpec, image: str, layer: int, size: tuple[int, int] | None
) -> Iterator[tuple[Point, Wanted]]:
    """Those that the GM placed by clicking, in Obsidian."""
    for marker in wiki.access.saved_markers(plan.id, page.file, page.note.lines_above + plan.line):
        picture = wiki.link(link_in(unquote(marker.layer))[0], page.file).target
        is_here = wiki.file_of(picture, page.file) == image if picture else layer == 0
        if is_here and (at := _place(marker, plan, size)):
            yield at, Wanted(at, marker.link, marker.label, marker.hidden)


def _place(marker: SavedMarker, plan: MapSpec, size: tuple[int, int] | None) -> Point | None:
    shares, at = numbers_in(marker.percent), numbers_in(marker.location)
    # The plugin saves both. Its shares take no account of “bounds”, so they are only the fallback.
    if plan.grid and len(at) == 2 and (plan.grid.bounds or len(shares) != 2):
        return plan.grid.per_cent(at, size)
    return on_the_picture(100 * shares[0], 100 * shares[1]) if len(shares) == 2 else None
