"""Finding the file that a link means."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from zidara_journal.text.names import flatten, fold
from zidara_journal.wiki.pages import FOLDER_NOTES, Page

ENDINGS = ("", ".md", ".markdown")
ENDING = re.compile(r"(?:\.md|\.markdown)+$")


class Index:
    """Finds files by the names in links.

    As Obsidian does, by path or name. Failing that, without accents, or by a title or an alias.
    """

    def __init__(self, files: Iterable[str], names: Iterable[tuple[str, str]]) -> None:
        """`names` has each other name with its file. Where two are the same, the first wins."""
        self.files, self.names = list(files), list(names)
        self.exact = _Paths(self.files, _without_case)

    @cached_property
    def loose(self) -> "_Paths":
        return _Paths(self.files, flatten)

    @cached_property
    def other_names(self) -> list[dict[str, str]]:
        pairs = self.names[::-1]
        return [{form(name): file for name, file in pairs} for form in (_without_case, fold)]

    def filed_under(self, key: str) -> list[tuple[str, str]]:
        """Each name and file that could matter to a target with this key. A blank one gives all."""
        return self._by_key.get(key, []) if key else self._every_name

    @cached_property
    def _every_name(self) -> list[tuple[str, str]]:
        paths = [(file, file) for file in self.files]
        places = ((*file.rpartition("/")[::2], file) for file in self.files)
        folders = [(folder, file) for folder, name, file in places if _is_a_folder_note(name)]
        return [*paths, *folders, *self.names]

    @cached_property
    def _by_key(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for name, file in self._every_name:
            found.setdefault(key_of(name), []).append((name, file))
        return found

    def find(self, target: str, source: str, is_path: bool = False) -> str | None:
        """A Markdown link `is_path`: like any other program, we look beside its note first."""
        path, here = target.strip().replace("\\", "/"), source.rpartition("/")[0]
        return (
            self.exact.find(path, here, is_path)
            or self.other_names[0].get(_without_case(target))
            or self.loose.find(path, here, is_path)
            or self.other_names[1].get(fold(target))
        )


class _Paths:
    def __init__(self, files: list[str], form: Callable[[str], str]) -> None:
        self.form = form
        self.by_name: dict[str, dict[str, str]] = {}
        for file in files:
            path = form(file)
            self.by_name.setdefault(path.rpartition("/")[2], {})[path] = file

    def find(self, target: str, folder: str, is_path: bool) -> str | None:
        wanted, here = self.form(target), self.form(folder)
        beside, from_top = posixpath.normpath(posixpath.join(here, wanted)), wanted.lstrip("/")
        places = (beside, from_top) if is_path or wanted.startswith(".") else (from_top, beside)
        for ending in ENDINGS:
            same = self.by_name.get(beside.rpartition("/")[2] + ending)
            if not same:
                continue
            exact = [path for place in places if (path := place + ending) in same]
            found = exact[:1] or [path for path in same if path.endswith(f"/{wanted}{ending}")]
            if found:
                # Those under the note's own folder come first, and then the shortest.
                return same[min(found, key=lambda p: (not p.startswith(f"{here}/"), len(p), p))]
        notes = ((place, f"{name}.md") for place in places for name in FOLDER_NOTES)
        files = (self.by_name.get(name, {}).get(f"{place}/{name}") for place, name in notes)
        return next(filter(None, files), None)


def _is_a_folder_note(name: str) -> bool:
    return flatten(name).removesuffix(".md") in FOLDER_NOTES


@lru_cache(maxsize=65536)
def key_of(name: str) -> str:
    """The same for a target and for every path and name that it could find: their last part.

    It is blank for one with no letter or digit there, such as “..”, which could find anything.
    """
    last = ENDING.sub("", flatten(name)).replace("\\", "/").rpartition("/")[2]
    return "".join(filter(str.isalnum, fold(last)))


@lru_cache(maxsize=65536)
def _without_case(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def index_of(pages: Iterable[Page], media: Iterable[str]) -> Index:
    pages = list(pages)
    names = [(name, page.file) for page in pages for name in (page.title, *page.aliases)]
    names += [(name, page.file) for page in pages for name in page.former]
    return Index([*sorted(media), *(page.file for page in pages)], names)
