"""Every map of one edition, with the pins that lead to what its viewer may see."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from zidara_journal.media import Asset
from zidara_journal.notes.body import Slot
from zidara_journal.notes.maps.leaflet import DATA_FILE
from zidara_journal.notes.maps.spec import MapSpec, Point, Wanted, spec_from
from zidara_journal.problems import Problem
from zidara_journal.records import reads
from zidara_journal.text.names import WIKILINK, last_name, unlinked
from zidara_journal.wiki.catalogue import Catalogue
from zidara_journal.wiki.links import Destination
from zidara_journal.wiki.maps.gathered import from_notes, saved_on
from zidara_journal.wiki.pages import Page, natural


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
    for_whom: str = ""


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
    # Its layer's, if it is one of several and has one.
    name: str = ""

    @property
    def face(self) -> object:
        pins = [pin._replace(page=None) for pin in self.pins]
        pages = [each and each.face for each in (self.page, *(pin.page for pin in self.pins))]
        return self.number, self.title, self.image.face, self.detail.face, pins, pages, self.hidden


def leads_nowhere(link: Destination) -> bool:
    page, heading = link.page, link.heading
    return not (
        link.address or (page and (not heading or page.anchor(heading) or page.is_titled(heading)))
    )


class Atlas:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self.wiki = catalogue, catalogue.wiki
        self.problems: list[Problem] = []
        self._by_slot = {
            (page.file, slot.values["plan"]): list(
                self._layers(page, spec_from(slot.values["plan"]))
            )
            for page in self.wiki.pages.values()
            if "map" in page.note.kinds
            for slot in page.blanks
            if slot.kind == "map"
        }

    def of(self, page: Page, slot: Slot) -> list[Map]:
        """One for each of its layers whose picture this viewer gets."""
        reads("maps", page.file)
        if (key := (page.file, slot.values["plan"])) in self._by_slot:
            return self._by_slot[key]
        # It is in a draft, whose faults aren't the campaign's yet.
        known = len(self.problems)
        layers = list(self._layers(page, spec_from(slot.values["plan"])))
        del self.problems[known:]
        return layers

    @cached_property
    def maps(self) -> list[Map]:
        """The campaign's main map, which is the one with most pins, comes first."""
        found = (each for layers in self._by_slot.values() for each in layers)
        return sorted(found, key=lambda m: (m.hidden, -len(m.pins), natural(m.title)))

    @property
    def pinned(self) -> list[Map]:
        """Those that are worth a page: a vault's template may put a blank map in every note."""
        return [each for each in self.maps if each.pins]

    def places_of(self, file: str) -> list[Map]:
        """The maps of other pages that have a pin for this one, each with only those pins."""
        reads("maps", file)
        return self._places.get(file, [])

    def faces_for(self, file: str) -> object:
        """All that a page can show of its own maps, and of those that it is on."""
        return [each.face for each in self._own.get(file, ())], [
            e.face for e in self.places_of(file)
        ]

    @cached_property
    def _own(self) -> dict[str, list[Map]]:
        found: dict[str, list[Map]] = {}
        for (file, _), layers in self._by_slot.items():
            found.setdefault(file, []).extend(layers)
        return found

    def _warn(self, file: str, words: str, what: str, mend: str) -> None:
        self.problems.append(self.wiki.warning(file, words, what, mend))

    @cached_property
    def _places(self) -> dict[str, list[Map]]:
        found: dict[str, list[Map]] = {}
        for each in self.maps:
            own: dict[str, list[Pin]] = {}
            for pin in each.pins:
                if pin.page and pin.page is not each.page:
                    own.setdefault(pin.page.file, []).append(pin)
            for file, pins in own.items():
                found.setdefault(file, []).append(each._replace(pins=pins))
        return found

    def _layers(self, page: Page, plan: MapSpec) -> Iterator[Map]:
        wiki, shown = self.wiki, 0
        for line, what, mend in plan.faults:
            self.problems.append(
                Problem(page.file, page.note.lines_above + line, what, mend, warning=True)
            )
        for layer, href in (each for each in enumerate(plan.images) if each[1]):
            link = wiki.link(href, page.file)
            if link.address:
                what = "This map's picture is on another host, so it is left out."
                self._warn(page.file, href, what, "Save the picture in the campaign.")
            file = wiki.file_of(link.target, page.file)
            if not (link.asset and link.asset.is_image and file):
                continue
            detail = wiki.asset(file, detailed=True) or link.asset
            placed = self._placed(page, plan, detail, layer)
            saved = saved_on(wiki, page, plan, file, layer, detail.size) if plan.grid else ()
            found = [self._pin(at, wanted, page, page.file) for at, wanted in placed]
            found += [self._pin(at, wanted, page, DATA_FILE) for at, wanted in saved]
            pins = filter(None, found)
            # Neither a picture's name nor a gap in the count may tell of what is withheld.
            shown += 1
            name = wiki.say(plan.names[layer]) if plan.names and plan.images[1:] else ""
            title = (
                plan.title
                or (name and f"{page.title}: {name}")
                or (f"{page.title}, layer {shown}" if shown > 1 else page.title)
            )
            hidden = plan.hidden or bool(page.hidden)
            yield Map(
                page,
                plan.number,
                title,
                link.asset,
                detail,
                list(dict.fromkeys(pins)),
                hidden,
                name,
            )

    def _placed(
        self, page: Page, plan: MapSpec, image: Asset, layer: int
    ) -> list[tuple[Point, Wanted]]:
        if not plan.grid:
            return [((pin.at[0], pin.at[1]), pin) for pin in plan.pins]
        placed = []
        gathered = () if layer else from_notes(self._catalogue, page, plan)
        for pin in (*(each for each in plan.pins if each.layer == layer), *gathered):
            if at := plan.grid.per_cent(pin.at, image.size):
                placed.append((at, pin))
            elif pin in plan.pins:
                what, mend = "This marker is off the edge of its map.", "Check it, and “bounds”."
                self._warn(page.file, f"{pin.at[0]:g}", what, mend)
        return placed

    def links_of(self, wanted: Wanted, source: Page) -> list[Destination]:
        """A pin's own, and then those in its label."""
        named = [f"wiki:{each[1]}" for each in WIKILINK.finditer(wanted.label)]
        return [self.wiki.link(href, source.file) for href in (wanted.link, *named) if href]

    def _pin(self, at: Point, wanted: Wanted, source: Page, typed_in: str) -> Pin | None:
        """None if it names anything that is hidden, or isn't there."""
        wiki, links = self.wiki, self.links_of(wanted, source)
        if lost := next(filter(leads_nowhere, links), None):
            if not lost.heading and not wiki.leads_to_a_secret(lost.target, source.file):
                what = f"A pin on this map leads to “{lost.target}”, which isn't a note."
                self._warn(typed_in, last_name(lost.target), what, "Add it, or mend the name.")
            return None
        return pin_for(at, wanted, links)


def pin_for(at: Point, wanted: Wanted, links: list[Destination]) -> Pin:
    label = unlinked(wanted.label)
    pin = Pin(*at, label, hidden=wanted.hidden, for_whom=wanted.for_whom)
    for each in (link.page for link in links if link.page and not pin.hidden):
        pin = pin._replace(
            hidden=pin.hidden or bool(each.hidden), for_whom=pin.for_whom or each.for_whom
        )
    if not links:
        return pin
    if not (page := links[0].page):
        address = links[0].address
        return pin._replace(label=label or address.partition("//")[2], address=address)
    anchor = page.anchor(links[0].heading)
    title = next((each.title for each in page.anchors if each.id == anchor), "") or page.title
    url = f"{page.url}#{anchor}" if anchor else page.url
    return pin._replace(label=label or title, page=page, url=url)
