"""What the book says, before anything is known of its pages."""

from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.story.episodes import Episode
from zidara_journal.edition.story.mentions import Mentions
from zidara_journal.handouts.faction_cards import foremost_line, weight_for
from zidara_journal.handouts.handout import on_paper
from zidara_journal.handouts.people import Person, people_of
from zidara_journal.recaps.line import Line
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.articles import cut_short
from zidara_journal.rules.views.display import Relation, Sheet
from zidara_journal.theme.relations import regard_for
from zidara_journal.theme.renderer import Renderer
from zidara_journal.wiki.pages import Page

# Each part starts a page, so a new downtime changes no part but the last.
EPISODES_IN_A_PART, FEWEST_IN_A_PART = 12, 3
# How many a side has at most.
TURNING_POINTS = 10
# So many of the weightiest stay, however crowded the page.
SURE_TURNING_POINTS = 5


class TurningPoint(NamedTuple):
    chapter: Chapter
    line: Line
    is_spare: bool


class StoryPart(NamedTuple):
    title: str
    episodes: list[Episode]

    @property
    def span(self) -> str:
        first, last = self.episodes[0].label, self.episodes[-1].label
        return f"{first} to {last}" if self.episodes[1:] else first


def anchor_of(name: str) -> str:
    """An id from an address or a name. Unlike a count, it stays the same as the book grows."""
    return f"zj-{blake2b(name.encode(errors='replace'), digest_size=5).hexdigest()}"


class BookStory:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.edition = renderer, renderer.edition
        self.episodes = renderer.the_story.episodes
        pages = (
            *self.edition.wiki.notes,
            *self.episodes,
            *map(renderer.badges.get, self.edition.board),
        )
        # A note that isn't in the book is still a name in its index, so a link leads there.
        self.href = on_paper({each.url: f"#{anchor_of(each.url)}" for each in pages if each})
        self._href_in_the_story = on_paper({e.url: f"#{anchor_of(e.url)}" for e in self.episodes})

    @cached_property
    def parts(self) -> list[StoryPart]:
        count = len(self.episodes)
        if count <= 2 * EPISODES_IN_A_PART:
            return [StoryPart("The story", self.episodes)] if count else []
        edges = [*range(0, count - FEWEST_IN_A_PART + 1, EPISODES_IN_A_PART), count]
        return [
            StoryPart(f"Part {number}", self.episodes[start:end])
            for number, (start, end) in enumerate(pairwise(edges), 1)
        ]

    @cached_property
    def people(self) -> dict[str, Person]:
        """By anchor, and side by side. They include those who have left the board."""
        now = people_of(self.edition, former=True)
        pages = {each.page for each in now}
        once = [
            Person(each.page.title, "", each.parts[0], each.page)
            for each in self.renderer.the_story.cast.values()
            if each.kind == "person" and each.page not in pages
        ]
        sides = [PARTY, *self.edition.board]
        in_order = sorted(now + once, key=lambda each: sides.index(each.part.side))
        return {anchor_of(e.page.url if e.page else e.name): e for e in in_order}

    @cached_property
    def names(self) -> dict[str, str]:
        """All that may be in the index, by anchor."""
        told = {each.url for each in self.episodes}
        notes = (page for page in self.edition.wiki.notes if page.url not in told)
        found = {anchor_of(page.url): page.title for page in notes}
        found |= {anchor: each.name for anchor, each in self.people.items()}
        return found | {self.side_anchor(id): each.name for id, each in self.edition.board.items()}

    def side_anchor(self, id: str) -> str:
        return anchor_of(self.renderer.badges[id].url)

    @cached_property
    def mentions(self) -> Mentions[str]:
        """The anchors of those whom the game names. Other notes are indexed only where linked."""
        cast = (each.page for each in self.renderer.the_story.cast.values())
        names = [(each.name, self.side_anchor(id)) for id, each in self.edition.board.items()]
        names += [
            (name, self.side_anchor(id))
            for id, e in self.edition.board.items()
            for name in filter(None, (e.short, cut_short(e.name)))
        ]
        names += [(each.name, anchor) for anchor, each in self.people.items()]
        names += [(name, anchor_of(e.url)) for e in cast for name in (e.title, *e.aliases)]
        return Mentions(names)

    def text_of(self, episode: Episode) -> Markup:
        if not (chapter := episode.chapter):
            return self.prose(episode.page)
        # A draft names every faction many times, and each link costs as much to set as a line.
        href = self.href if chapter.prose else self._href_in_the_story
        return self.renderer.story(chapter, href, anchor_of(episode.url))

    def prose(self, page: Page | None) -> Markup:
        return self.renderer.prose(page, self.href, f"{anchor_of(page.url)}-text" if page else "")

    def relations(self, sheet: Sheet) -> list[Relation]:
        """The warmest first. A faction's are its own views, and the party's are those held of it."""
        found = []
        for other, (ours, theirs) in regard_for(self.edition, sheet.id).items():
            relation = ours or (theirs if sheet.id == PARTY else None)
            # Its standing with the party is among its figures.
            if relation and not sheet.ended and not (sheet.ladders and other == PARTY):
                found.append(relation._replace(other=other))
        return sorted(found, key=lambda each: (-each.warmth, each.label))

    def founding(self, id: str) -> tuple[int, Sheet]:
        """The downtime after which a side is first on the board, and its sheet then."""
        sheets = enumerate(self.edition.sheets_of(id))
        return next((number, sheet) for number, sheet in sheets if sheet)

    def turning_points(self, id: str) -> list[TurningPoint]:
        """A side's history: what it did in each downtime, or in the weightiest of many."""
        news = [
            (chapter, line)
            for chapter, lines in self.edition.histories[id]
            if chapter and (line := foremost_line(lines, id))
        ]
        weightiest = sorted(news, key=lambda each: -weight_for(each[1], id))[:TURNING_POINTS]
        points = [
            TurningPoint(chapter, line, place >= SURE_TURNING_POINTS)
            for place, (chapter, line) in enumerate(weightiest)
        ]
        return sorted(points, key=lambda each: each.chapter.number)
