"""The pages that one viewer may see, and the links between them."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from zidara_journal.cache import Cache
from zidara_journal.edition.maps.atlas import Atlas
from zidara_journal.edition.media import Asset, asset_of, is_media
from zidara_journal.edition.media.marked import marks_in
from zidara_journal.edition.wiki.index import index_of
from zidara_journal.edition.wiki.pages import Page, place_in_folders
from zidara_journal.edition.wiki.tags import Tag, tags_in
from zidara_journal.marks.answers import Answers as MarkAnswers
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.plain import without_marks
from zidara_journal.marks.spans.spans import without_spans
from zidara_journal.problems import Problem, Refusal
from zidara_journal.text.names import WIKILINK, last_name
from zidara_journal.text.slugs import tag_key

if TYPE_CHECKING:
    from zidara_journal.edition.queries.answers import Answers
    from zidara_journal.edition.queries.catalogue import Catalogue

SCHEME = re.compile(r"([a-zA-Z][\w+.-]*):(.*)", re.DOTALL)
MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\(<?((?!https?:)[^()<>]*\.\w+)>?\)")
ADDRESS = re.compile(r"[a-z]+:\S")
ELSEWHERE = ("http", "https", "mailto", "tel")


class Link(NamedTuple):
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


class Wiki:
    def __init__(
        self,
        root: Path,
        pages: list[Page],
        media: list[str],
        is_withheld: Callable[[str, str], bool],
        labels: Labels,
        gm: bool,
        cache: Cache,
        properties: Sequence[str],
        marks: MarkAnswers,
    ) -> None:
        """Pages that have an address already are sheets and recaps. The rest are notes.

        `is_withheld` says whether a link's target, from a file, is one that players don't get.
        """
        self.root, self.labels, self.gm, self.cache = root, labels, gm, cache
        self._is_withheld = is_withheld
        self.pages = {page.file: page for page in pages}
        self.notes = [page for page in pages if not page.url]
        self.top = place_in_folders(self.notes)
        self._index = index_of(pages, media)
        self.problems: list[Problem] = []
        # Kept for `words_on`, since search and a page's description both ask.
        self.words: dict[Page, str] = {}
        self._assets: dict[tuple[str, bool], Asset | None] = {}
        self._links: dict[tuple[str, str], Link] = {}
        self._nowhere: dict[tuple[str, str], bool] = {}
        self._listed, self.marks = properties, marks

    @cached_property
    def catalogue(self) -> "Catalogue":
        from zidara_journal.edition.queries.catalogue import Catalogue

        return Catalogue(self, self._listed)

    @cached_property
    def answers(self) -> "Answers":
        from zidara_journal.edition.queries.answers import Answers

        return Answers(self.catalogue)

    def file_of(self, target: str, source: str) -> str | None:
        return self._index.find(target, source)

    def link(self, href: str, source: str) -> Link:
        """`href` is as it stands in a parsed note."""
        key = href, source if "#" in href or "%23" in href else source.rpartition("/")[0]
        if key not in self._links:
            self._links[key] = self._follow(href, source)
        return self._links[key]

    def _follow(self, href: str, source: str) -> Link:
        scheme, rest = found.groups() if (found := SCHEME.match(href)) else ("", href)
        if scheme.lower() in ELSEWHERE or href.startswith("//"):
            return Link(href, address=href if scheme else f"https:{href}")
        if scheme == "tag":
            return Link("", tag=tag_key(unquote(rest)))
        if scheme not in ("", "wiki", "labelled", "embed"):
            return Link("")
        target, _, heading = unquote(rest).partition("#")
        file = self._index.find(target, source, is_path=not scheme) if target.strip() else source
        if page := self.pages.get(file or ""):
            return Link(target, page, heading)
        return Link(target, heading=heading, asset=self.asset(file, source) if file else None)

    def image(self, value: str, source: str) -> Asset | None:
        """The image that a setting or a sheet names."""
        found = WIKILINK.search(value)
        target = found[1] if found else value
        file = self._index.find(target, source) if target else None
        asset = self.asset(file, source) if file and is_media(file) else None
        if target and not file:
            self._report_missing(target, [source])
        return asset if asset and asset.is_image else None

    def asset(self, file: str, source: str, detailed: bool = False) -> Asset | None:
        def report(refusal: Refusal) -> None:
            self.warn(source, last_name(file), f"The image {file} {refusal.what}", refusal.mend)

        key = file, detailed
        if key not in self._assets and is_media(file):
            try:
                asset = asset_of(self.root, file, self.cache, detailed, report=report)
                self._assets[key] = None if self.withholds(asset, file) else asset
            except Refusal as refusal:
                self._assets[key] = None
                report(refusal)
        return self._assets.get(key)

    def withholds(self, asset: Asset, file: str) -> bool:
        return not self.gm and bool(self.marks.standing(marks_in(asset, self.labels), file))

    def _report_missing(self, target: str, sources: list[str]) -> None:
        if self._is_withheld(target, sources[0]):
            what = "is marked by its name or its place, so players don't get it."
            mend = "To show it, move it, rename it or run “zidara review”."
        else:
            what, mend = "isn't in the campaign.", "Add it, or mend the name."
        for source in sources:
            self.warn(source, last_name(target), f"The file “{target}” {what}", mend)

    def warn(self, source: str, word: str, what: str, mend: str) -> None:
        self.problems.append(Problem(source, self.line_of(source, word), what, mend, warning=True))

    def line_of(self, file: str, words: str) -> int:
        path = self.root / file
        text = path.read_text("utf-8", errors="replace").casefold() if path.is_file() else ""
        wanted = words.casefold()
        text = text if wanted in text else unquote(text).casefold()
        return text.count("\n", 0, max(text.find(wanted), 0)) + 1

    def leads_to_a_secret(self, target: str, source: str) -> bool:
        file = self._index.find(target, source)
        if file in self.pages:
            return bool(self.pages[file].hidden)
        return (self.gm or not file) and self._is_withheld(target, source)

    def leads_nowhere(self, target: str, source: str) -> bool:
        """Its note may be unwritten, or a hidden one that has been deleted or renamed."""
        key = target, source.rpartition("/")[0]
        if key not in self._nowhere:
            is_a_name = bool(last_name(target)) and not ADDRESS.match(target)
            self._nowhere[key] = is_a_name and not (
                self._index.find(target, source) or self._is_withheld(target, source)
            )
        return self._nowhere[key]

    def is_nameless(self, target: str, source: str) -> bool:
        """Whether players lose a link's very name, where it is a value and not prose."""
        if self.leads_nowhere(target, source):
            return not self.marks.shows_link_to(last_name(target))
        return self.leads_to_a_secret(target, source)

    def say(self, text: str, gm: bool) -> str:
        """A line of a sheet or a plan as plain text: players get no comments and no hidden links."""
        return self.without_links(text if gm else without_spans(text, self.labels).strip(), gm)

    def without_links(self, text: str, gm: bool) -> str:
        def shown(link: re.Match[str], target: str, label: str | None) -> str:
            if not gm and self.is_nameless(target.partition("#")[0], ""):
                return _gap_for(link)
            return label if label and "/" not in label else last_name(target)

        said = WIKILINK.sub(lambda link: shown(link, link[1], link[2]), text)
        said = MARKDOWN_LINK.sub(lambda link: shown(link, unquote(link[2]), link[1]), said)
        return " ".join(said.split()).strip(" ,;") if said != text else text

    def address_in(self, text: str) -> str:
        """The page of the first wikilink in a line, if it has one."""
        found = WIKILINK.search(text if self.gm else without_marks(text, self.labels, frozenset()))
        page = (
            self.pages.get(self._index.find(found[1].partition("#")[0], "") or "")
            if found
            else None
        )
        return page.url if page else ""

    @cached_property
    def backlinks(self) -> dict[str, list[Page]]:
        found: dict[str, dict[str, Page]] = {}
        for page in self.pages.values():
            in_text = (self.link(href, page.file).page for href in page.note.hrefs)
            in_properties = (link.page for link in self.catalogue.links_in_properties(page))
            for other in (*in_text, *in_properties):
                if other and other is not page:
                    found.setdefault(other.file, {})[page.file] = page
        return {file: list(pages.values()) for file, pages in found.items()}

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self)

    def assets(self) -> list[Asset]:
        """Every file that the pages use. It also reports the images that they lack."""
        wanted: dict[str, list[str]] = {}
        for page in self.pages.values():
            for href in page.note.hrefs:
                link = self.link(href, page.file)
                lost = not (link.asset or link.address or link.page) and is_media(link.target)
                if lost and not self._index.find(link.target, page.file):
                    wanted.setdefault(link.target, []).append(page.file)
            self.answers.find_files(page)
        for target, sources in wanted.items():
            self._report_missing(target, sources)
        details = [each.detail for each in self.atlas.maps]
        return list(dict.fromkeys([*filter(None, self._assets.values()), *details]))

    @cached_property
    def tags(self) -> dict[str, Tag]:
        return tags_in(self.pages.values())

    def tags_of(self, page: Page) -> list[Tag]:
        return [self.tags[tag_key(name)] for name in page.tags]
