"""All that a query can read: one audience's pages, and their listed properties as values."""

import re
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import accumulate

from zidara_journal.dataview.dates import ISO_DATE, as_date
from zidara_journal.dataview.values import Link, Row, Value, as_list, rank, spelt
from zidara_journal.notes.properties import ALWAYS_PUBLIC
from zidara_journal.problems import Refusal
from zidara_journal.records import reads, reads_instead, remembered
from zidara_journal.text.names import flatten, key_form
from zidara_journal.text.obsidian import is_a_view
from zidara_journal.wiki.links import TAGS, Links
from zidara_journal.wiki.pages import Page, natural, stem
from zidara_journal.wiki.properties import LINKS, PropertyValues, reads_key


class Unlisted(Refusal):
    def __init__(self, keys: Sequence[str]) -> None:
        super().__init__("it uses a property that isn't listed")
        self.keys = keys


class Catalogue(PropertyValues):
    def __init__(self, wiki: Links, listed: Sequence[str]) -> None:
        super().__init__(wiki, listed)
        # Dataview lets a query leave out a key's punctuation.
        self._keys = {
            key_form(re.sub(r"[^\w\s-]", "", name)): key for key, name in self.listed.items()
        }
        self._keys |= {key: key for key in (*self.listed, *ALWAYS_PUBLIC)}
        self._outlinks = remembered(self._links_from)
        self._inlinks = remembered(self._links_to_each)

    @property
    def pages(self) -> dict[Page, int]:
        reads("pages")
        return self._pages

    @cached_property
    def _pages(self) -> dict[Page, int]:
        """The notes and the sheets, each with its place in the order of their paths."""
        every = self.wiki.pages.values()
        notes = (page for page in every if not is_a_view(page.file))
        kept = (p for p in notes if p.folder or (p.file.endswith(".md") and "recaps/" not in p.url))
        in_order = sorted(kept, key=lambda page: (natural(self.path_of(page)), page.url))
        return {page: place for place, page in enumerate(in_order)}

    def path_of(self, page: Page) -> str:
        """A sheet's file may be named for what its faction really is."""
        return (
            page.file
            if page.folder
            else f"{page.url.rpartition('/')[0]}/{page.title}.md".lstrip("/")
        )

    def unlisted(self, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if key_form(key) not in self._keys]

    def check_listed(self, keys: Iterable[str]) -> None:
        if unlisted := self.unlisted(keys):
            raise Unlisted(unlisted)

    def property_of(self, page: Page, name: str) -> Value:
        key = self._keys.get(key_form(name))
        if key is None:
            raise Unlisted([name])
        reads_key(page, key)
        return self._property(page, key) if key in page.keys else None

    def links_from(self, page: Page) -> list[Link]:
        """Those in its properties and in its text, to other pages and to notes yet to be written."""
        reads_key(page, LINKS)
        return self._outlinks(page)

    def _links_from(self, page: Page) -> list[Link]:
        links = [link for _, link in self.links_by_key(page)]
        followed = (self.wiki.link(href, page.file).page for href in page.note.hrefs)
        links += map(self.link_to, filter(None, followed))
        whole = (self.link_to(each.page) if each.page else each for each in links)
        return list({each.target: each for each in whole}.values())

    def linking_to(self, link: Link) -> list[Page]:
        whole = self.link_to(link.page) if link.page else link
        return self._inlinks().get(rank(whole), [])

    def _links_to_each(self) -> dict[object, list[Page]]:
        found: dict[object, list[Page]] = {}
        for page in self.pages:
            for link in self.links_from(page):
                found.setdefault(rank(link), []).append(page)
        reads("key", LINKS)
        reads_instead("pages", of="name")
        return found

    def in_folder(self, path: str) -> AbstractSet[Page]:
        reads("pages")
        return self._by_path.get(flatten(path).strip("/"), frozenset())

    def tagged(self, tag: str) -> AbstractSet[Page]:
        reads("pages")
        reads("key", TAGS)
        return self._by_tag.get(tag.casefold(), frozenset())

    @cached_property
    def _by_path(self) -> dict[str, set[Page]]:
        found: dict[str, set[Page]] = {}
        for page in self.pages:
            path = flatten(self.path_of(page))
            steps = path.split("/")
            above = ("/".join(steps[:n]) for n in range(len(steps)))
            for each in (*above, path, path.rpartition(".")[0]):
                found.setdefault(each, set()).add(page)
        return found

    @cached_property
    def _by_tag(self) -> dict[str, set[Page]]:
        found: dict[str, set[Page]] = {}
        for page in self.pages:
            for tag in as_list(self.about_file(page, "tags")):
                found.setdefault(spelt(tag).casefold(), set()).add(page)
        return found

    def about_file(self, page: Page, name: str) -> Value:
        """Its times and its size are null: they would differ by machine, and tell of hidden text."""
        path = self.path_of(page)
        match name:
            case "link":
                return self.link_to(page)
            case "name":
                return stem(path)
            case "path":
                return path
            case "folder":
                return path.rpartition("/")[0]
            case "ext":
                return path.rpartition(".")[2]
            case "aliases":
                reads("pages")
                return list(page.aliases)
            case "etags":
                reads_key(page, TAGS)
                return [f"#{tag}" for tag in page.tags]
            case "tags":
                reads_key(page, TAGS)
                nested = (accumulate(tag.split("/"), "{}/{}".format) for tag in page.tags)
                return list(dict.fromkeys(f"#{tag}" for tags in nested for tag in tags))
            case "outlinks":
                return list(self.links_from(page))
            case "inlinks":
                return list(map(self.link_to, self.linking_to(self.link_to(page))))
            case "frontmatter":
                return Row(page)
            case "day":
                found = ISO_DATE.search(stem(path))
                reads_key(page, "date")
                return as_date(found[0]) if found else self._property(page, "date")
            case "tasks" | "lists":
                raise Refusal(f"“file.{name}” isn't read", "Do without it.")
        return None
