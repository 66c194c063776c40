"""The campaign's notes as pages: which are public, what they are called, and where they go."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from urllib.parse import unquote

from zidara_journal.notes.html import text_of
from zidara_journal.notes.note import Note
from zidara_journal.notes.slugs import Slugs, slug
from zidara_journal.rules.names import flatten, fold

LEADING_TITLE = re.compile(r"\s*<h1[^<>]*>(.*?)</h1>", re.DOTALL)
HEADINGS = re.compile(r'<h([1-3]) id="([^"]*)">(.*?)</h\1>', re.DOTALL)
FOLDER_NOTES = ("index", "readme")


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

    @cached_property
    def body(self) -> str:
        """Without a first heading that only repeats the title."""
        found = LEADING_TITLE.match(self.note.html)
        repeats = found and fold(text_of(found[1])) == fold(self.title)
        return self.note.html[found.end() :] if found and repeats else self.note.html

    @cached_property
    def contents(self) -> list[tuple[int, str, str]]:
        found = HEADINGS.findall(self.body)
        return [(int(level), id, text) for level, id, html in found if (text := text_of(html))]

    @cached_property
    def tags(self) -> list[str]:
        inline = (unquote(href[4:]) for href in self.note.hrefs if href.startswith("tag:"))
        return list({slug(tag): tag for tag in (*self.note.tags, *inline) if slug(tag)}.values())

    @property
    def text(self) -> str:
        return self.note.text if self.body is self.note.html else text_of(self.body)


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

    def walk(self) -> Iterable["Folder"]:
        yield self
        for folder in self.folders.values():
            yield from folder.walk()


def stem(file: str) -> str:
    return posixpath.splitext(file.rpartition("/")[2])[0]


def title_of(file: str, note: Note) -> str:
    """The file's name, as in Obsidian, unless the note gives a better form of it."""
    name, first = stem(file), LEADING_TITLE.match(note.html)
    heading = text_of(first[1]) if first else ""
    is_slug = name.casefold() in FOLDER_NOTES or (name.islower() and " " not in name)
    return note.title or (heading if heading and (is_slug or slug(name) in slug(heading)) else name)


def place_in_folders(pages: Iterable[Page]) -> Folder:
    """Gives each page its folder and its address."""
    top = Folder("Notes", "notes/")
    for page in sorted(pages, key=lambda page: (natural(page.file), page.file)):
        folder = top
        for name in page.file.split("/")[:-1]:
            if name not in folder.folders:
                shown = re.sub(r"^\d{1,3}[a-z]?[ ._-]+(?=\D)", "", name)
                path = f"{folder.path}{folder.folder_slugs.new(shown, 'folder')}/"
                folder.folders[name] = Folder(shown, path, folder)
            folder = folder.folders[name]
        page.folder = folder
        for each in folder.trail:
            each.count += 1
        name, parent = flatten(stem(page.file)), page.file.split("/")[-2:-1]
        if not folder.own and (name in FOLDER_NOTES or [name] == list(map(flatten, parent))):
            folder.own, page.url = page, folder.url
            page.title = folder.name if flatten(page.title) in FOLDER_NOTES else page.title
        else:
            folder.pages.append(page)
            page.url = f"{folder.path}{folder.slugs.new(stem(page.file))}.html"
    for folder in top.walk():
        folder.pages.sort(key=lambda page: natural(page.title))
    return top


@lru_cache(maxsize=65536)
def natural(text: str) -> str:
    """Sorts “Session 2” before “Session 10”."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), flatten(text))


@lru_cache(maxsize=65536)
def _key(path: str) -> str:
    return re.sub(r"\.(?:md|markdown)$", "", flatten(path))


class Index:
    """Finds a file as Obsidian does: by its path, its name, or else another of its names."""

    def __init__(self, files: Iterable[str], names: Mapping[str, Iterable[str]]) -> None:
        self.paths = {_key(file): file for file in files}
        self.last_names: dict[str, list[str]] = {}
        for path in self.paths:
            self.last_names.setdefault(path.rpartition("/")[2], []).append(path)
        self.names = names

    @cached_property
    def other_names(self) -> dict[str, str]:
        pairs = [(fold(name), file) for file, names in self.names.items() for name in names]
        return dict(reversed(pairs))

    def find(self, target: str, source: str) -> str | None:
        wanted, here = _key(target.replace("\\", "/")), _key(source).rpartition("/")[0]
        beside = posixpath.normpath(posixpath.join(here, wanted))
        for path in (beside, wanted.lstrip("/"), *(f"{beside}/{name}" for name in FOLDER_NOTES)):
            if path in self.paths:
                return self.paths[path]
        same_name = self.last_names.get(wanted.rpartition("/")[2], ())
        if found := [path for path in same_name if path.endswith(f"/{wanted}")]:
            nearest = max(found, key=lambda path: (_shared(path, here), -len(path)))
            return self.paths[nearest]
        return self.other_names.get(fold(target))


def _shared(path: str, folder: str) -> int:
    return len(posixpath.commonpath([path, folder])) if folder else 0
