"""The pins of a Leaflet block that aren't in it: in other notes, and in the plugin's own file."""

import posixpath
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

from zidara_journal.campaign.obsidian import FOLDER, settings_in
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.maps.leaflet import fields_of, marks_on_a_marker
from zidara_journal.notes.maps.plan import (
    Plan,
    Point,
    Wanted,
    link_in,
    numbers_in,
    on_the_picture,
)
from zidara_journal.problems import Problem, Refusal
from zidara_journal.text.names import flatten
from zidara_journal.text.slugs import tag_key
from zidara_journal.text.yaml.reader import scalars

if TYPE_CHECKING:
    from zidara_journal.edition.wiki.wiki import Wiki

DATA = "plugins/obsidian-leaflet-plugin/data.json"
DATA_FILE = f"{FOLDER}/{DATA}"


def from_notes(wiki: "Wiki", page: Page, plan: Plan) -> Iterator[Wanted]:
    """Those that the notes it names give in their front matter."""
    for note in _notes(wiki, page, plan):
        for at, label, hidden in note.note.markers:
            yield Wanted(at, f"labelled:/{quote(note.file)}", label, hidden)


def _notes(wiki: "Wiki", page: Page, plan: Plan) -> list[Page]:
    def named(key: str) -> list[Page]:
        fields = (each for value in plan.gathers.get(key, ()) for each in fields_of(value))
        links = (wiki.link(link_in(each)[0], page.file) for each in fields if each)
        return [link.page for link in links if link.page]

    found = named("markerfile") + _tagged(wiki, plan.gathers.get("markertag", ()))
    for folder in plan.gathers.get("markerfolder", ()):
        found += _in_folder(wiki, folder.strip("\"'"), page)
    for other in named("linksto"):
        found += wiki.backlinks.get(other.file, [])
    for other in named("linksfrom"):
        found += filter(None, (wiki.link(href, other.file).page for href in other.note.hrefs))
    if "filtertag" in plan.gathers:
        kept = set(_tagged(wiki, plan.gathers["filtertag"]))
        found = [each for each in found if each in kept]
    return list(dict.fromkeys(found))


def _tagged(wiki: "Wiki", lines: Sequence[str]) -> list[Page]:
    """The pages with all of the tags on any one line."""
    found: list[Page] = []
    for line in lines:
        tags = (wiki.tags.get(tag_key(name.lstrip("#"))) for name in fields_of(line))
        first, *others = [tag.pages if tag else [] for tag in tags]
        everywhere = set(first).intersection(*others)
        found += [page for page in first if page in everywhere]
    return found


def _in_folder(wiki: "Wiki", typed: str, page: Page) -> list[Page]:
    """Each slash after its name takes in one more level of folders."""
    name = typed.rstrip("/")
    here = posixpath.dirname(page.file) if name.startswith(".") else ""
    folder = flatten(posixpath.normpath(posixpath.join("/", here, name))).strip("/")
    prefix = f"{folder}/" if folder else ""
    deepest = prefix.count("/") + len(typed) - len(name)
    return [
        each
        for each in wiki.pages.values()
        if each.file.count("/") <= deepest and flatten(each.file).startswith(prefix)
    ]


class SavedMarkers:
    """Those that the GM placed by clicking, in Obsidian."""

    def __init__(self, wiki: "Wiki") -> None:
        self.wiki = wiki
        # Each with the note that has its map, which is where the GM's answer is kept.
        self.marks: list[tuple[str, Mark]] = []

    @cached_property
    def _by_map(self) -> dict[str, list[dict[str, Any]]]:
        try:
            maps = _records(settings_in(self.wiki.root, DATA).get("mapMarkers"))
        except Refusal as refusal:
            what = "This can't be read, so its markers are left out."
            self.wiki.problems.append(Problem(DATA_FILE, 1, what, refusal.mend, warning=True))
            return {}
        return {str(each.get("id")): _records(each.get("markers")) for each in maps}

    def on(
        self, page: Page, plan: Plan, image: str, layer: int, size: tuple[int, int] | None
    ) -> Iterator[tuple[Point, Wanted]]:
        wiki = self.wiki
        for marker in self._by_map.get(plan.id, ()):
            said = {key: " ".join(scalars(each)) for key, each in marker.items()}
            picture = wiki.link(link_in(unquote(said.get("layer", "")))[0], page.file).target
            is_here = wiki.file_of(picture, page.file) == image if picture else layer == 0
            at = _place(said, plan, size)
            if not (is_here and at) or marker.get("command"):
                continue
            (link, alias), label = link_in(said.get("link", "")), said.get("description", "")
            marks = marks_on_a_marker(said.get("type", ""), [label, alias], wiki.labels)
            hidden = bool(marker.get("hidden")) or self._hides(marks, page, plan)
            if wiki.gm or not hidden:
                yield at, Wanted(at, link, alias or label, hidden)

    def _hides(self, marks: list[Mark], page: Page, plan: Plan) -> bool:
        standing = [mark for mark in marks if mark.sure] or marks
        self.marks += [(page.file, mark._replace(line=plan.line)) for mark in standing]
        return bool(marks and self.wiki.marks.standing(marks, page.file))


def _records(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _place(marker: dict[str, str], plan: Plan, size: tuple[int, int] | None) -> Point | None:
    shares, at = numbers_in(marker.get("percent", "")), numbers_in(marker.get("loc", ""))
    if len(shares) == 2 and (found := on_the_picture(100 * shares[0], 100 * shares[1])):
        return found
    return plan.grid.per_cent(at, size) if plan.grid and len(at) == 2 else None
