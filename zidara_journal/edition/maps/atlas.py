"""Every map of one edition, with the pins that lead to what its viewer may see."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from zidara_journal.edition.maps.gathered import DATA_FILE, SavedMarkers, from_notes
from zidara_journal.edition.media import Asset
from zidara_journal.edition.wiki.pages import Page, natural
from zidara_journal.marks.mark import Mark
from zidara_journal.notes.body import Slot
from zidara_journal.notes.maps.plan import Plan, Point, Wanted, plan_from
from zidara_journal.problems import Problem
from zidara_journal.text.names import WIKILINK, last_name, unlinked

if TYPE_CHECKING:
    from zidara_journal.edition.wiki.wiki import Link, Wiki


class Pin(NamedTuple):
    # Per cent from the left, and from the top.
    x: float
    y: float
    label: str
    page: Page | None = None
    # Where it leads in the site, or else on another host.
    url: str = ""
    address: str = ""
    hidden: bool = False


class Map(NamedTuple):
    # The page that has it, and which of that note's fences it is, from 0.
    page: Page
    number: int
    title: str
    # The picture as a page shows it, and in the full detail that zooming needs.
    image: Asset
    detail: Asset
    pins: list[Pin]
    hidden: bool


def leads_nowhere(link: "Link") -> bool:
    page, heading = link.page, link.heading
    return not (
        link.address or (page and (not heading or page.anchor(heading) or page.is_titled(heading)))
    )


class Atlas:
    def __init__(self, wiki: "Wiki") -> None:
        self.wiki, self._saved = wiki, SavedMarkers(wiki)
        self._by_slot = {
            (page.file, slot.values["plan"]): list(
                self._layers(page, plan_from(slot.values["plan"]))
            )
            for page in wiki.pages.values()
            for slot in page.blanks
            if slot.kind == "map"
        }

    def of(self, page: Page, slot: Slot) -> list[Map]:
        """One for each of its layers whose picture this viewer gets."""
        if (key := (page.file, slot.values["plan"])) in self._by_slot:
            return self._by_slot[key]
        # It is in a draft, whose faults aren't the campaign's yet.
        known = len(self.wiki.problems)
        layers = list(self._layers(page, plan_from(slot.values["plan"])))
        del self.wiki.problems[known:]
        return layers

    @cached_property
    def maps(self) -> list[Map]:
        """The campaign's main map, which is the one with most pins, comes first."""
        found = (each for layers in self._by_slot.values() for each in layers)
        return sorted(found, key=lambda m: (m.hidden, -len(m.pins), natural(m.title)))

    @property
    def marks(self) -> list[tuple[str, Mark]]:
        """For the GM: those on the Leaflet plugin's saved markers, which no note holds."""
        return list(dict.fromkeys(self._saved.marks))

    @property
    def pinned(self) -> list[Map]:
        """Those that are worth a page: a vault's template may put a blank map in every note."""
        return [each for each in self.maps if each.pins]

    @cached_property
    def places(self) -> dict[str, list[Map]]:
        """For each page that has a pin, the maps of other pages that it is on, with only its pins."""
        found: dict[str, list[Map]] = {}
        for each in self.maps:
            own: dict[str, list[Pin]] = {}
            for pin in each.pins:
                if pin.page and pin.page is not each.page:
                    own.setdefault(pin.page.file, []).append(pin)
            for file, pins in own.items():
                found.setdefault(file, []).append(each._replace(pins=pins))
        return found

    def _layers(self, page: Page, plan: Plan) -> Iterator[Map]:
        wiki, shown = self.wiki, 0
        for line, what, mend in plan.faults:
            wiki.problems.append(Problem(page.file, line, what, mend, warning=True))
        for layer, href in enumerate(plan.images):
            link = wiki.link(href, page.file)
            if link.address:
                what = "This map's picture is on another host, so it is left out."
                wiki.warn(page.file, href, what, "Save the picture in the campaign.")
            file = wiki.file_of(link.target, page.file)
            if not (link.asset and link.asset.is_image and file):
                continue
            detail = wiki.asset(file, page.file, detailed=True) or link.asset
            placed = self._placed(page, plan, detail) if layer == 0 else []
            saved = self._saved.on(page, plan, file, layer, detail.size) if plan.grid else ()
            found = [self._pin(at, wanted, page, page.file) for at, wanted in placed]
            found += [self._pin(at, wanted, page, DATA_FILE) for at, wanted in saved]
            pins = filter(None, found)
            # Neither a picture's name nor a gap in the count may tell of what is withheld.
            shown += 1
            title = plan.title or (f"{page.title}, layer {shown}" if shown > 1 else page.title)
            hidden = plan.hidden or bool(page.hidden)
            yield Map(
                page, plan.number, title, link.asset, detail, list(dict.fromkeys(pins)), hidden
            )

    def _placed(self, page: Page, plan: Plan, image: Asset) -> list[tuple[Point, Wanted]]:
        if not plan.grid:
            return [((pin.at[0], pin.at[1]), pin) for pin in plan.pins]
        placed = []
        for pin in (*plan.pins, *from_notes(self.wiki, page, plan)):
            if at := plan.grid.per_cent(pin.at, image.size):
                placed.append((at, pin))
            elif pin in plan.pins:
                what, mend = "This marker is off the edge of its map.", "Check it, and “bounds”."
                self.wiki.warn(page.file, f"{pin.at[0]:g}", what, mend)
        return placed

    def links_of(self, wanted: Wanted, source: Page) -> list["Link"]:
        """A pin's own, and then those in its label."""
        named = [f"wiki:{each[1]}" for each in WIKILINK.finditer(wanted.label)]
        return [self.wiki.link(href, source.file) for href in (wanted.link, *named) if href]

    def _pin(self, at: Point, wanted: Wanted, source: Page, typed_in: str) -> Pin | None:
        """None if it names anything that is hidden, or isn't there."""
        wiki, links = self.wiki, self.links_of(wanted, source)
        if lost := next(filter(leads_nowhere, links), None):
            if not lost.heading and not wiki.leads_to_a_secret(lost.target, source.file):
                what = f"A pin on this map leads to “{lost.target}”, which isn't a note."
                wiki.warn(typed_in, last_name(lost.target), what, "Add it, or mend the name.")
            return None
        return pin_for(at, wanted, links)


def pin_for(at: Point, wanted: Wanted, links: list["Link"]) -> Pin:
    label = unlinked(wanted.label)
    hidden = wanted.hidden or any(link.page and link.page.hidden for link in links)
    if not links:
        return Pin(*at, label, hidden=hidden)
    if not (page := links[0].page):
        address = links[0].address
        return Pin(*at, label or address.partition("//")[2], address=address, hidden=hidden)
    anchor = page.anchor(links[0].heading)
    title = next((each.title for each in page.anchors if each.id == anchor), "") or page.title
    url = f"{page.url}#{anchor}" if anchor else page.url
    return Pin(*at, label or title, page, url, hidden=hidden)
