"""The pages and the files that one audience may see, and where each link among them leads."""

import re
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from zidara_journal.audience import Audience
from zidara_journal.media import Asset, is_media
from zidara_journal.problems import Problem, Refusal
from zidara_journal.records import Records, reads, remembered
from zidara_journal.text.names import WIKILINK, last_name
from zidara_journal.text.slugs import tag_key
from zidara_journal.wiki.access import Access
from zidara_journal.wiki.folders import place_in_folders
from zidara_journal.wiki.index import index_of, key_of
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.tags import Tag, tags_in

SCHEME = re.compile(r"([a-zA-Z][\w+.-]*):(.*)", re.DOTALL)
MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\(<?((?!https?:)[^()<>]*\.\w+)>?\)")
ADDRESS = re.compile(r"[a-z]+:\S")
ELSEWHERE = ("http", "https", "mailto", "tel")
# Every page's tags, as if they were a key. No key has such a name.
TAGS = "<tags>"


class Destination(NamedTuple):
    """Where a link leads. With no page, asset or address, it is plain text."""

    target: str
    page: Page | None = None
    heading: str = ""
    asset: Asset | None = None
    address: str = ""
    tag: str = ""


def _gap_for(link: re.Match[str]) -> str:
    """A name that is left out of a sentence is marked, so that the rest can still be read."""
    before, after = link.string[: link.start()], link.string[link.end() :]
    return "[…]" if re.search(r"\w $", before) or re.match(r"[ '’]\w", after) else ""


class Links:
    def __init__(
        self,
        pages: list[Page],
        media: list[str],
        audience: Audience,
        access: Access,
        records: Records,
    ) -> None:
        """Pages that have an address already are sheets and recaps. The rest are notes."""
        self.audience, self.access, self.records = audience, access, records
        self.pages = {page.file: page for page in pages}
        self.notes = [page for page in pages if not page.url]
        self.top = place_in_folders(self.notes)
        self._index, self._media = index_of(pages, media), frozenset(media)
        # The images that settings and sheets ask for, each with the file that asks.
        self.images: dict[str, str] = {}
        self.problems: list[Problem] = []
        # What is wrong with each file that has been opened, and can't be published.
        self.refusals: dict[str, Refusal] = {}
        self.opened: dict[tuple[str, bool], Asset | None] = {}
        self._link, self._find = remembered(self._follow), remembered(self._look_up)
        self._is_withheld = remembered(self._ask_if_withheld)
        records.know("note", lambda file: file in self.pages and self.pages[file].whole)
        records.know("name", self._filed_under)
        records.know("pages", lambda _: (self._filed_under(""), access.withheld_stamp("")))
        records.know("withheld", access.withheld_stamp)
        records.know("file", self._look_at_file)
        records.know("tag", lambda key: self._tags[key][:2] if key in self._tags else None)

    def file_of(self, target: str, source: str, is_path: bool = False) -> str | None:
        return self._find(target, _folder_of(source), is_path)

    def _look_up(self, target: str, source: str, is_path: bool) -> str | None:
        reads("name", key_of(target))
        return self._index.find(target, source, is_path)

    def _filed_under(self, key: str) -> object:
        found = self._index.filed_under(key)
        return [
            (name, self.pages[file].face if file in self.pages else file) for name, file in found
        ]

    def link(self, href: str, source: str) -> Destination:
        """`href` is as it stands in a parsed note."""
        may_be_to_itself = "#" in href or "%23" in href or not href.rpartition(":")[2]
        return self._link(href, source if may_be_to_itself else _folder_of(source))

    def _follow(self, href: str, source: str) -> Destination:
        scheme, rest = found.groups() if (found := SCHEME.match(href)) else ("", href)
        if scheme.lower() in ELSEWHERE or href.startswith("//"):
            return Destination(href, address=href if scheme else f"https:{href}")
        if scheme == "tag":
            return Destination("", tag=tag_key(unquote(rest)))
        if scheme not in ("", "wiki", "labelled", "embed"):
            return Destination("")
        target, _, heading = unquote(rest).partition("#")
        file = self.file_of(target, source, is_path=not scheme) if target.strip() else source
        if page := self.pages.get(file or ""):
            return Destination(target, page, heading)
        return Destination(target, heading=heading, asset=self.asset(file) if file else None)

    def image(self, value: str, source: str) -> Asset | None:
        """The image that a setting or a sheet names."""
        found = WIKILINK.search(value)
        target = found[1] if found else value
        if not (target and self.access.unmarked(value).strip("! ")):
            return None
        if not (file := self.file_of(target, source)):
            self.problems.append(self.missing(target, source))
            return None
        self.images.setdefault(file, source)
        asset = self.asset(file)
        return asset if asset and asset.is_image else None

    def asset(self, file: str, detailed: bool = False) -> Asset | None:
        def report(refusal: Refusal) -> None:
            self.refusals[file] = refusal

        if not is_media(file):
            return None
        reads("file", file)
        if (file, detailed) not in self.opened:
            try:
                self.opened[file, detailed] = self.access.asset(file, detailed, report)
            except Refusal as refusal:
                self.opened[file, detailed] = None
                report(refusal)
        return self.opened[file, detailed]

    def _look_at_file(self, file: str) -> object:
        asset = self.asset(file) if file in self._media else None
        return asset and asset.face

    def missing(self, target: str, source: str) -> Problem:
        if self.is_withheld(target, source):
            what = "is marked by its name or its place, so players don't get it."
            mend = "To show it, move it, rename it or run “zidara review”."
        else:
            what, mend = "isn't in the campaign.", "Add it, or mend the name."
        return self.warning(source, last_name(target), f"The file “{target}” {what}", mend)

    def warning(self, source: str, words: str, what: str, mend: str) -> Problem:
        """At the first line of that file that has those words."""
        return Problem(source, self.access.line_of(source, words), what, mend, warning=True)

    def is_withheld(self, target: str, source: str) -> bool:
        return self._is_withheld(target, _folder_of(source))

    def _ask_if_withheld(self, target: str, source: str) -> bool:
        reads("withheld", key_of(target))
        return self.access.is_withheld(target, source)

    def leads_to_a_secret(self, target: str, source: str) -> bool:
        file = self.file_of(target, source)
        if file in self.pages:
            return bool(self.pages[file].hidden)
        # Only the GM's wiki has withheld files among its own.
        return (self.audience.is_gm or not file) and self.is_withheld(target, source)

    def leads_nowhere(self, target: str, source: str) -> bool:
        """Its note may be unwritten, or a hidden one that has been deleted or renamed."""
        if self.file_of(target, source):
            return False
        is_a_name = bool(last_name(target)) and not ADDRESS.match(target)
        return is_a_name and not self.is_withheld(target, source)

    def is_nameless(self, target: str, source: str) -> bool:
        """Whether players lose a link's very name, where it is a value and not prose."""
        if self.leads_nowhere(target, source):
            return not self.access.shows_link_to(last_name(target))
        return self.leads_to_a_secret(target, source)

    def say(self, text: str) -> str:
        """A value as plain text: players get no comments and no hidden links."""
        return self.without_links(self.access.unmarked(text).strip(), self.audience)

    def without_links(self, text: str, audience: Audience) -> str:
        def shown(link: re.Match[str], target: str, label: str | None) -> str:
            if not audience.may_know(not self.is_nameless(target.partition("#")[0], "")):
                return _gap_for(link)
            return label if label and "/" not in label else last_name(target)

        said = WIKILINK.sub(lambda link: shown(link, link[1], link[2]), text)
        said = MARKDOWN_LINK.sub(lambda link: shown(link, unquote(link[2]), link[1]), said)
        return " ".join(said.split()).strip(" ,;") if said != text else text

    def address_in(self, text: str) -> str:
        """The page of the first wikilink in a line, if it has one."""
        found = WIKILINK.search(text)
        page = found and self.pages.get(self.file_of(found[1].partition("#")[0], "") or "")
        return page.url if page else ""

    @cached_property
    def _tags(self) -> dict[str, Tag]:
        return tags_in(self.pages.values())

    @property
    def tags(self) -> dict[str, Tag]:
        """With the pages that have each."""
        reads("pages")
        reads("key", TAGS)
        return self._tags

    def tag(self, key: str) -> Tag | None:
        """For its name and its address."""
        reads("tag", key)
        return self._tags.get(key)

    def tags_of(self, page: Page) -> list[Tag]:
        return [tag for name in page.tags if (tag := self.tag(tag_key(name)))]


def _folder_of(source: str) -> str:
    """As a source. Links from anywhere in one folder lead to the same places."""
    return source[: source.rfind("/") + 1]
