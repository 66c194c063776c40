"""What each page gives the rest of the site: its links, its files, its words and its faults."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from zidara_journal.media import Asset, is_media
from zidara_journal.notes.builder import OPENING
from zidara_journal.problems import Problem
from zidara_journal.records import Kept, names_read, reads, unrecorded
from zidara_journal.text.names import last_name
from zidara_journal.wiki.answers import Fault
from zidara_journal.wiki.drawing.infobox import in_words
from zidara_journal.wiki.drawing.page_words import Words, words_on
from zidara_journal.wiki.drawing.queries import label_of
from zidara_journal.wiki.maps.atlas import leads_nowhere
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.queries import asked_on, is_a_base, view_of
from zidara_journal.wiki.wiki import Wiki

MAY_NAME_A_FILE = re.compile(r"embed|\[|\.\w+\"", re.IGNORECASE)
SENTENCE = re.compile(r"(?:\S+ ){4}\S*[.!?…]|[。！？]")
TOO_DEEP = "This page embeds too much, or too deep, so the rest are shown as links."
SCRIPT = "A query is left out: it is a script, and Dataview's scripts aren't run."


class PageSurvey(NamedTuple):
    # The other pages that it links to, and the pictures and the attachments that it uses.
    linked: list[str]
    # For those that a listed property links to, the first such property's label.
    linked_by: dict[str, str]
    files: list[str]
    # Its text as it reads, if that isn't just its note's, and its listed properties.
    words: str | None
    opening: str
    facts: str
    problems: list[Problem]
    # Those that a template may have put on a thousand pages, and are told once.
    habits: list[Fault]
    # The properties that its queries name, and whether each is sure to be one.
    keys_asked: list[tuple[str, bool]]
    # Each listed key that links to a note that isn't there, with that link's target.
    unwritten: list[tuple[str, str]]


class Survey:
    """Every page's survey.

    A page is surveyed again only when something that it read has changed.
    """

    def __init__(self, wiki: Wiki) -> None:
        self.wiki = wiki
        self._kept = Kept(wiki.records, "survey", wiki.pages, self._survey, PageSurvey)
        wiki.records.know(
            "backlinks", lambda file: [(e.face, by) for e, by in self._backlinks.get(file, ())]
        )

    def of(self, page: Page) -> PageSurvey:
        return self._kept[page.file]

    @cached_property
    def pages(self) -> dict[str, PageSurvey]:
        found = unrecorded(lambda: {file: self._kept[file] for file in self.wiki.pages})
        self.wiki.records.save()
        return found

    def words_on(self, page: Page) -> str:
        reads("note", page.file)
        words = self.of(page).words if page.note.kinds else None
        return page.text if words is None else words

    def opening_of(self, page: Page) -> str:
        """Its first sentences, as they read with their fields' values."""
        reads("note", page.file)
        return self.of(page).opening if page.note.kinds else page.opening

    def backlinks(self, file: str) -> list[Page]:
        return [page for page, _ in self.labelled_backlinks(file)]

    def labelled_backlinks(self, file: str) -> list[tuple[Page, str]]:
        """Each with the label of the property that links here, if one does."""
        reads("backlinks", file)
        return self._backlinks.get(file, [])

    @cached_property
    def _backlinks(self) -> dict[str, list[tuple[Page, str]]]:
        found: dict[str, list[tuple[Page, str]]] = {}
        for file, survey in self.pages.items():
            for other in survey.linked:
                found.setdefault(other, []).append(
                    (self.wiki.pages[file], survey.linked_by.get(other, ""))
                )
        return found

    @cached_property
    def _files(self) -> dict[str, str]:
        """Each with the first file that asks for it."""
        used = [(name, file) for file, survey in self.pages.items() for name in survey.files]
        return dict(reversed([*self.wiki.images.items(), *used]))

    def assets(self) -> list[Asset]:
        """Every file that is published."""
        on_maps = (asset for each in self.wiki.atlas.maps for asset in (each.image, each.detail))
        return list(dict.fromkeys([*filter(None, map(self.wiki.asset, self._files)), *on_maps]))

    def problems(self) -> list[Problem]:
        """A picture's fault may show only once it has been made."""
        wiki, found, told = self.wiki, list(self.wiki.problems), set[str]()
        self.assets()
        for name, file in reversed(self._files.items()):
            if refusal := wiki.refusals.get(name):
                what = f"The image {name} {refusal.what}"
                found.append(wiki.warning(file, last_name(name), what, refusal.mend))
        for file, survey in self.pages.items():
            for fault in (each for each in survey.habits if each.what not in told):
                told.add(fault.what)
                found.append(wiki.warning(file, *fault))
        found += (each for survey in self.pages.values() for each in survey.problems)
        return [*found, *wiki.atlas.problems]

    def _survey(self, file: str) -> PageSurvey:
        reads("note", file)
        wiki, page = self.wiki, self.wiki.pages[file]
        links = [wiki.link(href, file) for href in page.note.hrefs]
        # A card for a part of a note that isn't there is absent.
        linked = [e.page for e in links if "canvas" not in page.note.kinds or not leads_nowhere(e)]
        by_key = list(wiki.catalogue.links_by_key(page))
        linked += (link.page for _, link in by_key)
        labels = wiki.catalogue.listed
        _follow_answers(wiki, page)
        files = names_read("file")
        words = words_on(wiki, page) if page.note.kinds else None
        lost = [
            each for each in wiki.catalogue.targets_on(page) if wiki.leads_nowhere(each[1], file)
        ]
        return PageSurvey(
            linked=list(dict.fromkeys(e.file for e in linked if e and e is not page)),
            linked_by={
                e.page.file: label_of(labels.get(key, key)) for key, e in reversed(by_key) if e.page
            },
            files=files,
            words=words and " ".join(words.blocks),
            opening=_opening_in(words) if words and not page.opening else page.opening,
            facts=in_words(wiki, page),
            problems=list(_problems_on(wiki, page, words)),
            habits=list(_habits_on(wiki, page, [name for _, name in lost if is_media(name)])),
            keys_asked=list(dict.fromkeys(wiki.queries.keys_asked_on(page))),
            unwritten=[(key, name) for key, name in lost if not is_media(name)],
        )


def _opening_in(words: Words) -> str:
    """An infobox's labels and values are no sentences."""
    return " ".join(islice(filter(SENTENCE.search, words.blocks), 4))[:OPENING]


def _follow_answers(wiki: Wiki, page: Page) -> None:
    """A query may spell out a link to a file that no property names."""
    if any(MAY_NAME_A_FILE.search(slot.values["source"]) for slot in asked_on(page)):
        results = filter(None, wiki.queries.on(page).results.values())
        for cell in (cell for result in results for row in result.lines for cell in row.cells):
            for piece in cell:
                wiki.catalogue.scrubbed(str(piece), page)


def _problems_on(wiki: Wiki, page: Page, words: Words | None) -> Iterator[Problem]:
    for href in page.note.hrefs:
        link = wiki.link(href, page.file)
        if (
            link.page
            and is_a_base(link.page)
            and link.heading
            and not link.page.hidden
            and not view_of(link.page, link.heading)
        ):
            yield wiki.warning(
                page.file,
                link.heading,
                f"That base has no view “{link.heading}” for players.",
                "Mend its name.",
            )
        elif (
            "canvas" in page.note.kinds
            and href.startswith("embed:")
            and not is_media(link.target)
            and wiki.leads_nowhere(link.target, page.file)
        ):
            yield wiki.missing(link.target, page.file)
        is_lost = not (link.asset or link.address or link.page) and is_media(link.target)
        if is_lost and not wiki.file_of(link.target, page.file):
            yield wiki.missing(link.target, page.file)
    for slot in page.blanks:
        if slot.kind == "math" and not slot.values["mathml"]:
            what, mend = "This formula can't be read.", "Mend it, or write \\$ for a dollar sign."
            yield wiki.warning(page.file, slot.values["tex"].partition("\n")[0], what, mend)
    if words and words.is_cut_short:
        yield Problem(page.file, 1, TOO_DEEP, "Embed fewer notes.", warning=True)


def _habits_on(wiki: Wiki, page: Page, lost_files: list[str]) -> Iterator[Fault]:
    for name in lost_files:
        yield Fault(name, f"The file “{name}” isn't in the campaign.", "Add it, or mend the name.")
    yield from wiki.queries.on(page).faults if page.blanks else ()
    for slot in page.blanks:
        if slot.kind == "script" and (plugin := slot.values.get("plugin")):
            what = f"A “{plugin}” block is left out: it is a plugin's, and we can't draw it."
            yield Fault(
                f"`{plugin}",
                what,
                "Put a picture in its place. If it is plain text, name the fence “text”.",
            )
        elif slot.kind == "script" and (source := slot.values["source"]):
            yield Fault(source.partition("\n")[0].strip(), SCRIPT, "Use TABLE or LIST.")
