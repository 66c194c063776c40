"""Pages' listed properties as values, without their links to what the audience doesn't get."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any
from urllib.parse import quote, unquote

from zidara_journal.dataview.values import Link, Value, as_list, leaves, spelt, typed
from zidara_journal.media import is_media
from zidara_journal.notes.properties import ALWAYS_PUBLIC
from zidara_journal.records import has_read, reads, remembered
from zidara_journal.text import links
from zidara_journal.text.names import WIKILINK, key_form, last_name, unlinked
from zidara_journal.text.yaml.reader import scalars
from zidara_journal.wiki.links import TAGS, Links
from zidara_journal.wiki.pages import Page

# Any link but one to the web.
LINK = re.compile(
    rf"(?!!?\[[^\[\]]*+\]\(<?(?:https?:|mailto:|tel:|//))(?=(?P<embeds>!?)){links.LINK.pattern}"
)
# What is said of a link, as in “[[Ana]] (sister)” and “[[Ana]] - sister”.
GLOSS = r"[ \t]*+\([^()\n]*+\)|(?::| [-–—]) [^,;\[\n]*+"
LINK_AND_COMMA = re.compile(rf"(?P<comma>[,;][ \t]*+)?{LINK.pattern}(?P<gloss>{GLOSS})?")
# In an inline field, commas part links, numbers and words in quotes, but not other text.
ITEM = re.compile(rf'\s{{0,9}}({WIKILINK.pattern}|"[^"]*"|-?[0-9.]+(?=, |$)|#[^\s,]+)\s*(?:,|$)')
# As if they were keys: what each page links to, and its values that players don't get.
LINKS, MARKED = "<links>", "<marked>"


class PropertyValues:
    def __init__(self, wiki: Links, listed: Sequence[str]) -> None:
        self.wiki = wiki
        # As the GM spelt them.
        self.listed = {key_form(name): name for name in listed}
        self._property, self._link = remembered(self._typed), remembered(self._follow)
        wiki.records.know("key", self._as_typed)
        wiki.records.know("folders", lambda _: self._folders)

    def _as_typed(self, key: str) -> object:
        """What each page gives for a key."""

        def given(page: Page) -> object:
            own = page.note.properties
            if key in (TAGS, MARKED):
                return page.tags if key == TAGS else own.marked
            return (page.note.hrefs, own.front, own.inline)

        if key in (TAGS, LINKS, MARKED):
            return [(page.file, given(page)) for page in self.wiki.pages.values()]
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> dict[str, list[object]]:
        found: dict[str, list[object]] = {}
        for page in self.wiki.pages.values():
            own = page.note.properties
            for place, pairs in enumerate((own.front, own.inline)):
                for key, value in pairs:
                    found.setdefault(key, []).append((page.file, place, value))
        return found

    def properties_of(self, page: Page) -> Mapping[str, Value]:
        reads("note", page.file)
        values = ((key, self._property(page, key)) for key in page.keys)
        return {key: value for key, value in values if value is not None}

    def _typed(self, page: Page, key: str) -> Value:
        """A key that is given twice has a list of both its values."""
        found: Value = None
        own = page.note.properties
        front = (given for name, given in own.front if name == key)
        for given in (*front, *(_items(text) for name, text in own.inline if name == key)):
            if (value := self.value_of(given, page)) is not None:
                found = value if found is None else [*as_list(found), *as_list(value)]
        return found

    def listed_values(self, page: Page) -> list[tuple[str, Value]]:
        """Each single value with its key, other than its names and its tags."""
        keys = (key for key in page.keys if key not in ALWAYS_PUBLIC)
        values = ((key, self._property(page, key)) for key in keys)
        return [(key, leaf) for key, each in values if each is not None for leaf in leaves([each])]

    def value_of(self, given: Any, page: Page) -> Value:
        """What is left empty is null, just as if it had never been typed."""
        if isinstance(given, list):
            items = (
                self.value_of(each, page)
                for each in given
                if not self._tells_of_a_secret(each, page)
            )
            return [each for each in items if each is not None] or None
        if isinstance(given, dict):
            pairs = (
                (self.scrubbed(key, page), self.value_of(each, page)) for key, each in given.items()
            )
            return {key: each for key, each in pairs if key and each is not None} or None
        text = self.scrubbed(given, page) if "[" in given and not LINK.fullmatch(given) else given
        if found := LINK.fullmatch(text):
            link = self._link_of(found, page)
            return link if link.target else None
        if self._is_a_path(text, page):
            link = self._link(text, "", page.file, False)
            text = link.target if _is_a_file(text) or not link.target else text
        elif _may_be_a_path(text) and self.wiki.leads_to_a_secret(text, page.file):
            text = self.wiki.audience.gets(text, "")
        return typed(text) if text else None

    def _is_a_path(self, text: str, page: Page) -> bool:
        """“People/Ana” is one where there is such a folder, but “and/or” isn't."""
        if not _may_be_a_path(text):
            return False
        reads_key(page, TAGS)
        reads("folders")
        folder = text.replace("\\", "/").rpartition("/")[0]
        is_a_place = _is_a_file(text) or f"/{folder.casefold()}/" in self._folders
        return is_a_place and text not in page.tags

    @cached_property
    def _folders(self) -> str:
        folders = {file.rpartition("/")[0] for file in self.wiki.pages}
        return "\n".join(f"/{folder.casefold()}/" for folder in sorted(folders) if folder)

    def targets_on(self, page: Page) -> Iterator[tuple[str, str]]:
        """Each listed key, with each file that its value asks for."""
        own = page.note.properties
        for key, value in (*own.front, *own.inline):
            for text in scalars(value) if key in self.listed else ():
                yield from ((key, target) for target in self.targets_in(text, page))

    def targets_in(self, text: str, page: Page | None = None) -> list[str]:
        """The files that a value links to or, on a page, is the path of."""
        if page and self._is_a_path(text, page):
            return [text]
        return [_target_of(found).partition("#")[0].strip() for found in LINK.finditer(text)]

    def _tells_of_a_secret(self, item: Any, page: Page) -> bool:
        """In “{who: [[Spy]], is: his master}”, the rest is about the note that is withheld."""
        values = item.values() if isinstance(item, dict) else ()
        whole = filter(None, (LINK.fullmatch(each) for each in values if isinstance(each, str)))
        return any(not self._link_of(found, page).target for found in whole)

    def scrubbed(self, text: str, page: Page) -> str:
        """Without its links to what is withheld. The others then work from any page."""

        def kept(found: re.Match[str]) -> str:
            link = self._link_of(found, page)
            if not link.target:
                return ""
            return f"{found['comma'] or ''}{link}{LINK_AND_COMMA.sub(kept, found['gloss'] or '')}"

        return (
            re.sub("  +", " ", LINK_AND_COMMA.sub(kept, text)).strip(" ,;") if "[" in text else text
        )

    def marked_in(self, page: Page) -> tuple[str, ...]:
        """In the GM's edition, its values that players don't get, or not whole."""
        reads_key(page, MARKED)
        return tuple(self.scrubbed(text, page) for text in page.note.properties.marked)

    def words_of(self, page: Page) -> str:
        """Its listed properties, as they read."""
        words = (
            unlinked(spelt(each))
            for _, each in self.listed_values(page)
            if not isinstance(each, bool)
        )
        return " · ".join(dict.fromkeys(each for each in words if not is_media(each)))

    def link_to(self, page: Page) -> Link:
        return Link(page.file if page.folder else page.title, page.title, page)

    def link_in(self, typed: str, page: Page | None) -> Link:
        found = LINK.fullmatch(typed)
        return self._link_of(found, page) if found and page else Link()

    def link_named(self, text: str) -> Link:
        """The words are public already, so they stay even if a hidden note has that name."""
        if found := LINK.fullmatch(text):
            return self._link_of(found, None)
        if "://" in text:
            return Link(text, text)
        link = self._link(text, "", "", False)
        return link if link.target else Link(last_name(text), last_name(text))

    def _link_of(self, found: re.Match[str], page: Page | None) -> Link:
        target, source = _target_of(found), page.file if page else ""
        label = (found["label"] or found["words"] or "").strip()
        is_on_its_own_page = not target.partition("#")[0].strip()
        source = source if is_on_its_own_page else source[: source.rfind("/") + 1]
        return self._link(target, label, source, bool(found["embeds"]))

    def _follow(self, target: str, label: str, source: str, embeds: bool) -> Link:
        wiki, path = self.wiki, target.partition("#")[0].strip()
        found = wiki.link(f"wiki:{quote(target.strip())}", source)
        is_public = bool(found.page or found.asset) or not wiki.is_nameless(path, source)
        if not wiki.audience.may_know(is_public):
            return Link()
        # A label that spells out a path may be spelling out a secret folder.
        name = last_name(path)
        label = last_name(label) if "/" in label and last_name(label) == name else label
        if page := found.page:
            heading = found.heading if found.heading and page.anchor(found.heading) else ""
            return Link(
                self.link_to(page).target, label or name or page.title, page, heading, embeds
            )
        file = wiki.file_of(path, source) if found.asset else None
        return Link(file or name, label or name, embeds=embeds)

    def links_by_key(self, page: Page) -> Iterator[tuple[str, Link]]:
        for key, leaf in self.listed_values(page):
            if isinstance(leaf, Link):
                yield key, leaf
            elif isinstance(leaf, str) and "[[" in leaf:
                yield from ((key, self._link_of(found, page)) for found in LINK.finditer(leaf))


def reads_key(page: Page, key: str) -> None:
    """One fact for all pages, so that an edit of a page's prose reruns no other page's query."""
    if not (has_read("asks", page.file) or has_read("note", page.file)):
        reads("key", key)


def _target_of(link: re.Match[str]) -> str:
    return unquote(link["path"] or link["angled"] or "") or link["target"] or ""


def _is_a_file(text: str) -> bool:
    return is_media(text) or text.endswith(".md")


def _may_be_a_path(text: str) -> bool:
    is_one_name = len(text) < 300 and not re.search(r"[\[\n#]|://", text)
    return is_one_name and ("/" in text or "\\" in text or is_media(text))


def _items(text: str) -> str | list[str]:
    items = [found[1] for found in ITEM.finditer(text)] if not ITEM.sub("", text) else [text]
    items = [each[1:-1] if re.fullmatch('"[^"]*"', each) else each for each in items]
    return items if len(items) > 1 else items[0]
