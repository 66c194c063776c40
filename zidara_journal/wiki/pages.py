"""A page of the wiki and a folder of them, and what each is called."""

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import takewhile
from urllib.parse import unquote

from zidara_journal.notes.body import SHAPES, Anchor, Node, Slot, slots_in
from zidara_journal.notes.builder import direction
from zidara_journal.notes.note import Note
from zidara_journal.records import reads
from zidara_journal.text.exports import without_id
from zidara_journal.text.names import fold, in_plain_letters
from zidara_journal.text.slugs import Slugs, slug, tag_key

FOLDER_NOTES = ("index", "readme")
LABEL = re.compile(r"^(?:(?:session[ _#-]*)?[0-9][0-9.-]*[ :,_–—-]+)+", re.IGNORECASE)
ONLY_A_SESSION = re.compile(r"session[ _#-]*[0-9.]+", re.IGNORECASE)
A_PART = re.compile(r"session|^(?:recap|summary|notes|log|overview|previously)\b", re.IGNORECASE)


@dataclass(eq=False)
class Page:
    file: str
    note: Note
    title: str
    url: str = ""
    # Why players can't see it. Only the GM's edition has such pages.
    hidden: str = ""
    aliases: tuple[str, ...] = ()
    folder: "Folder | None" = None
    # A faction's old names. Links find it by them, but they are never published.
    former: tuple[str, ...] = ()
    # If only some players get it: “you”, or in the GM's edition, their names.
    for_whom: str = ""

    @property
    def face(self) -> tuple[str, str, str, str, str]:
        """All that a link to it, or a list with it in, can show of it."""
        return self.file, self.title, self.url, self.hidden, self.for_whom

    @property
    def whole(self) -> object:
        """Differs whenever anything about it does."""
        return self.face, self.aliases, self.note.stamp

    @cached_property
    def repeated_title(self) -> str:
        """Its first heading, if that only repeats the title, with or without a date or a number."""
        heading = _leading_title(self.note)
        if not heading:
            return ""
        return (
            heading if fold(heading) in map(fold, (self.title, LABEL.sub("", self.title))) else ""
        )

    @cached_property
    def body(self) -> Sequence[Node]:
        if not self.repeated_title:
            return self.note.body
        section, nodes = _leading_section(self.note), self.note.body
        assert section
        place = nodes.index(section)
        return [*nodes[:place], *section.children[1:], *nodes[place + 1 :]]

    @cached_property
    def blanks(self) -> Sequence[Slot]:
        """Its queries, fields, embeds and the like: the slots that may draw nothing."""
        slots = slots_in(self.note.body) if self.note.kinds else ()
        return [slot for slot in slots if slot.kind not in SHAPES]

    @cached_property
    def anchors(self) -> Sequence[Anchor]:
        section = _leading_section(self.note) if self.repeated_title else None
        return [
            each for each in self.note.anchors if not section or each.id != section.values["id"]
        ]

    @property
    def contents(self) -> list[tuple[int, str, str]]:
        main = (e for e in self.anchors if 0 < e.level <= 3 and e.title and not e.is_quoted)
        return [(each.level, each.id, each.title) for each in main]

    def anchor(self, heading: str) -> str:
        """Blank if it has no such heading or block, as when that is hidden.

        In “South#Inn”, each heading is looked for under the one before it.
        """
        reads("note", self.file)
        among, found = self.anchors, ""
        for name in filter(None, map(str.strip, heading.split("#"))):
            place = _place_of(name, among)
            if place is None and not found and self.is_titled(name):
                continue
            if place is None:
                return ""
            found, level, after = among[place].id, among[place].level, among[place + 1 :]
            among = list(takewhile(lambda each: not 0 < each.level <= level, after))  # noqa: B023
        return found

    @property
    def is_right_to_left(self) -> bool:
        return direction(self.title) == "rtl"

    def is_titled(self, heading: str) -> bool:
        reads("note", self.file)
        return bool(self.repeated_title) and slug(heading) == slug(self.repeated_title)

    @cached_property
    def keys(self) -> dict[str, None]:
        """Those of its properties, in the order in which they are typed."""
        own = self.note.properties
        return dict.fromkeys(key for key, _ in (*own.front, *own.inline))

    @cached_property
    def tags(self) -> list[str]:
        inline = (unquote(href[4:]) for href in self.note.hrefs if href.startswith("tag:"))
        return list(
            {tag_key(tag): tag for tag in (*self.note.tags, *inline) if tag_key(tag)}.values()
        )

    @property
    def text(self) -> str:
        return self.note.text.removeprefix(self.repeated_title).lstrip()

    @property
    def opening(self) -> str:
        return self.note.opening


def _leading_section(note: Note) -> Slot | None:
    """The one that opens it. An infobox is often typed first, so that it floats beside the title."""
    for node in note.body:
        if isinstance(node, str):
            if not node.isspace():
                break
        elif "infobox" not in node.values.get("class", ""):
            return node if node.kind == "section" else None
    return None


def _leading_title(note: Note) -> str:
    section = _leading_section(note)
    anchors = (each for each in note.anchors if section and each.id == section.values.get("id"))
    return next((each.title for each in anchors if each.level == 1), "")


def _place_of(name: str, anchors: Sequence[Anchor]) -> int | None:
    """A heading's own words come first, since two headings may have one slug."""
    id = f"block-{name[1:].lower()}" if name.startswith("^") else name
    tests: tuple[Callable[[Anchor], bool], ...] = (
        lambda each: each.title.casefold() == name.casefold(),
        lambda each: each.id == id,
        lambda each: name[0] != "^" and bool(slug(name)) and slug(each.title) == slug(name),
    )
    return next((n for test in tests for n, each in enumerate(anchors) if test(each)), None)


@dataclass(eq=False)
class Folder:
    name: str
    # Its place in the site, ending in a slash.
    path: str
    parent: "Folder | None" = None
    folders: dict[str, "Folder"] = field(default_factory=dict)
    pages: list[Page] = field(default_factory=list)
    # The note that stands for the folder, and shares its page.
    own: Page | None = None
    count: int = 0
    slugs: Slugs = field(default_factory=lambda: Slugs("index"))
    folder_slugs: Slugs = field(default_factory=Slugs)

    @property
    def url(self) -> str:
        return f"{self.path}index.html"

    @property
    def trail(self) -> list["Folder"]:
        return [*self.parent.trail, self] if self.parent else [self]

    @property
    def face(self) -> object:
        """All that its pages can show of it."""
        above, inside = self.trail, self.folders.values()
        folders = [(e.name, e.url) for e in above], [(e.name, e.url, e.count) for e in inside]
        return folders, self.count, [page and page.face for page in (self.own, *self.pages)]

    def walk(self) -> Iterable["Folder"]:
        yield self
        for folder in self.folders.values():
            yield from folder.walk()


def stem(file: str) -> str:
    return without_id(posixpath.splitext(file.rpartition("/")[2])[0])


def title_of(file: str, note: Note) -> str:
    """The file's name, as in Obsidian, unless the note gives a better form of it."""
    name, heading = stem(file), _leading_title(note)
    if heading and not note.title and _names_a_session(name, heading, note):
        return f"{name} - {heading}"
    is_slug = name.casefold() in FOLDER_NOTES or (name.islower() and " " not in name)
    return note.title or (heading if heading and (is_slug or slug(name) in slug(heading)) else name)


def _names_a_session(name: str, heading: str, note: Note) -> bool:
    """“Session 12” has no other title than its heading, unless that opens only a part of it."""
    if not ONLY_A_SESSION.fullmatch(name) or A_PART.search(heading):
        return False
    return sum(each.level == 1 for each in note.anchors) == 1


@lru_cache(maxsize=65536)
def natural(text: str) -> str:
    """Sorts “Session 2” before “Session 10”."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), in_plain_letters(text))
