"""All that a query can read: one viewer's pages, and their listed properties as values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

from zidara_journal.edition.media import is_media
from zidara_journal.edition.queries.language.dates import ISO_DATE, as_date
from zidara_journal.edition.queries.language.values import (
    Link,
    Row,
    Value,
    as_list,
    leaves,
    rank,
    spelt,
    typed,
)
from zidara_journal.edition.wiki.pages import Page, natural, stem
from zidara_journal.notes.properties import ALWAYS_PUBLIC
from zidara_journal.problems import Refusal
from zidara_journal.text import links
from zidara_journal.text.names import WIKILINK, key_form, last_name, unlinked

if TYPE_CHECKING:
    from zidara_journal.edition.wiki.wiki import Wiki

# Any link but one to the web.
LINK = re.compile(
    rf"(?!!?\[[^\[\]]*+\]\(<?(?:https?:|mailto:|tel:|//))(?=(?P<embeds>!?)){links.LINK.pattern}"
)
# What is said of a link, as in “[[Ana]] (sister)” and “[[Ana]] - sister”.
GLOSS = r"[ \t]*+\([^()\n]*+\)|(?::| [-–—]) [^,;\[\n]*+"
LINK_AND_COMMA = re.compile(rf"(?P<comma>[,;][ \t]*+)?{LINK.pattern}(?P<gloss>{GLOSS})?")
# In an inline field, commas part links, numbers and words in quotes, but not other text.
ITEM = re.compile(rf'\s{{0,9}}({WIKILINK.pattern}|"[^"]*"|-?[0-9.]+(?=, |$)|#[^\s,]+)\s*(?:,|$)')


class Unlisted(Refusal):
    def __init__(self, keys: Sequence[str]) -> None:
        super().__init__("it uses a property that isn't listed")
        self.keys = keys


class Catalogue:
    def __init__(self, wiki: "Wiki", listed: Sequence[str]) -> None:
        self.wiki = wiki
        # As the GM spelt them.
        self.listed = {key_form(name): name for name in listed}
        # Dataview lets a query leave out a key's punctuation.
        self._keys = {
            key_form(re.sub(r"[^\w\s-]", "", name)): key for key, name in self.listed.items()
        }
        self._keys |= {key: key for key in (*self.listed, *ALWAYS_PUBLIC)}
        self._properties: dict[Page, dict[str, Value]] = {}
        self._outlinks: dict[Page, list[Link]] = {}
        self._links: dict[tuple[str, str, str, bool], Link] = {}

    @cached_property
    def pages(self) -> dict[Page, int]:
        """The notes and the sheets, each with its place in the order of their paths."""
        every = self.wiki.pages.values()
        kept = (p for p in every if p.folder or (p.file.endswith(".md") and "recaps/" not in p.url))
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
        return self.properties_of(page).get(key)

    def properties_of(self, page: Page) -> Mapping[str, Value]:
        """A key that is given twice has a list of both its values."""
        if page not in self._properties:
            found = self._properties[page] = {}
            own = page.note.properties
            for key, given in (*own.front, *((key, _items(text)) for key, text in own.inline)):
                if (value := self.value_of(given, page)) is not None:
                    found[key] = [*as_list(found[key]), *as_list(value)] if key in found else value
        return self._properties[page]

    def listed_values(self, page: Page) -> list[Value]:
        """Each single value, other than its names and its tags."""
        keys = page.note.properties.keys.difference(ALWAYS_PUBLIC) if self.listed else ()
        values = self.properties_of(page) if keys else {}
        return list(leaves([each for key, each in values.items() if key in keys]))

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
            link = self._link(text, "", page.file)
            text = link.target if _is_a_file(text) or not link.target else text
        elif _may_be_a_path(text) and not self.wiki.gm:
            text = "" if self.wiki.leads_to_a_secret(text, page.file) else text
        return typed(text) if text else None

    def _is_a_path(self, text: str, page: Page) -> bool:
        """“People/Ana” is one where there is such a folder, but “and/or” isn't."""
        if not _may_be_a_path(text) or text in page.tags:
            return False
        folder = text.replace("\\", "/").rpartition("/")[0]
        return _is_a_file(text) or f"/{folder.casefold()}/" in self._folders

    @cached_property
    def _folders(self) -> str:
        folders = {file.rpartition("/")[0] for file in self.wiki.pages}
        return "\n".join(f"/{folder.casefold()}/" for folder in folders if folder)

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
        return tuple(self.scrubbed(text, page) for text in page.note.properties.marked)

    def words_of(self, page: Page) -> str:
        """Its listed properties, as they read."""
        words = (
            unlinked(spelt(each)) for each in self.listed_values(page) if not isinstance(each, bool)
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
        link = self._link(text, "", "")
        return link if link.target else Link(last_name(text), last_name(text))

    def _link_of(self, found: re.Match[str], page: Page | None) -> Link:
        target, source = _target_of(found), page.file if page else ""
        label = (found["label"] or found["words"] or "").strip()
        key = (
            target,
            label,
            source.rpartition("/")[0] if target.partition("#")[0].strip() else source,
        )
        if (full := (*key, bool(found["embeds"]))) not in self._links:
            self._links[full] = self._link(target, label, source, bool(found["embeds"]))
        return self._links[full]

    def _link(self, target: str, label: str, source: str, embeds: bool = False) -> Link:
        wiki, path = self.wiki, target.partition("#")[0].strip()
        found = wiki.link(f"wiki:{quote(target)}", source)
        if not (wiki.gm or found.page or found.asset) and wiki.is_nameless(path, source):
            if is_media(path) and source in wiki.pages and wiki.leads_nowhere(path, source):
                what, mend = (
                    f"The file “{path}” isn't in the campaign.",
                    "Add it, or mend the name.",
                )
                wiki.answers.tell_once(wiki.pages[source], path, what, mend)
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

    def links_from(self, page: Page) -> list[Link]:
        """Those in its properties and in its text, to other pages and to notes yet to be written."""
        if page not in self._outlinks:
            links = list(self.links_in_properties(page))
            followed = (self.wiki.link(href, page.file).page for href in page.note.hrefs)
            links += map(self.link_to, filter(None, followed))
            whole = (self.link_to(each.page) if each.page else each for each in links)
            self._outlinks[page] = list({each.target: each for each in whole}.values())
        return self._outlinks[page]

    def links_in_properties(self, page: Page) -> Iterable[Link]:
        for leaf in self.listed_values(page):
            if isinstance(leaf, Link):
                yield leaf
            elif isinstance(leaf, str) and "[[" in leaf:
                yield from (self._link_of(found, page) for found in LINK.finditer(leaf))

    def linking_to(self, link: Link) -> list[Page]:
        whole = self.link_to(link.page) if link.page else link
        return self._inlinks.get(rank(whole), [])

    @cached_property
    def _inlinks(self) -> dict[object, list[Page]]:
        found: dict[object, list[Page]] = {}
        for page in self.pages:
            for link in self.links_from(page):
                found.setdefault(rank(link), []).append(page)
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
                return list(page.aliases)
            case "etags":
                return [f"#{tag}" for tag in page.tags]
            case "tags":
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
                return as_date(found[0]) if found else self.properties_of(page).get("date")
            case "tasks" | "lists":
                raise Refusal(f"“file.{name}” isn't read", "Do without it.")
        return None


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
