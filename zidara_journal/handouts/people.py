"""The people whom the game names, whether or not they have a note, and their cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.edition.story.cast import LABELS, Involvement, named_on
from zidara_journal.handouts.card_text import Block
from zidara_journal.handouts.cards import CardContent, cards
from zidara_journal.handouts.faction_cards import news_of
from zidara_journal.handouts.handout import Handout, Options, note_code, side_code
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.display import Fact, Ladder
from zidara_journal.text.names import flatten
from zidara_journal.theme.renderer import Renderer
from zidara_journal.wiki.note_names import NoteNames
from zidara_journal.wiki.pages import Page

# A portrait's height, and what it shrinks to before any words are left out.
PORTRAIT_LINES = (10, 7)
SENTENCE = re.compile(r".+?(?:[.!?][”’\"']?\s+|[。！？]|$)", re.DOTALL)
# As the face of a faction that is one person, or of one that has none.
NOBODY_ELSE = (
    "herself",
    "himself",
    "itself",
    "themselves",
    "themself",
    "self",
    "none",
    "nobody",
    "no one",
    "unknown",
    "n/a",
    "tbd",
    "?",
)
# In letters.
LONGEST_SKETCH = 420
# Lines to write on, in whatever room is left.
RULES = [*([Block("rules", drawing=range(n), lines=1.5 * n)] for n in range(10, 1, -1)), []]


class Person(NamedTuple):
    name: str
    # Such as “Treasurer”, if their line on the sheet gives one.
    office: str
    part: Involvement
    page: Page | None

    @property
    def initial(self) -> str:
        return self.name.removeprefix("The ")[:1]

    def role(self, edition: Edition) -> str:
        side = in_prose(edition.board[self.part.side].name)
        if self.office and self.part.label == "Leaders":
            return f"{self.office} of {side}"
        return "; ".join(filter(None, (f"{self.part.words} {side}", self.office)))

    def sketches(self) -> list[str]:
        """How their note opens, and then fewer and fewer of its sentences, down to none."""
        sentences = SENTENCE.findall(self.page.opening) if self.page else []
        whole = [each.strip() for each in accumulate(sentences) if len(each) <= LONGEST_SKETCH]
        return [*whole[::-1], ""]


def people_of(edition: Edition, former: bool = False) -> list[Person]:
    """Everyone whom the game names.

    Side by side, as the board now names them. Someone who serves two is listed under the first.
    With `former`, it has the party's members who have left too.
    """
    notes, found = NoteNames(edition.wiki), dict[Page | str, Person]()
    sheets = [
        (id, sheet, len(edition.chapters) + 1 if sheet.ended else 0)
        for id, sheet in edition.board.items()
    ]
    if former and PARTY in edition.board:
        earlier = reversed(list(enumerate(edition.sheets_of(PARTY)[:-1], 1)))
        sheets += [(PARTY, sheet, until) for until, sheet in earlier if sheet]
    for id, sheet, lost in sheets:
        for label, line, link in named_on(sheet, edition.link_in):
            office, _, name = line.rpartition(": ")
            # A leader's line gives only the office, while no one holds it.
            if LABELS[label][0] != "person" or not name or (label == "Leaders" and not office):
                continue
            if flatten(name) in NOBODY_ELSE or (lost and not sheet.ended and label != "Members"):
                continue
            page, (name, _, about) = notes.find(line, link), name.partition(", ")
            part = Involvement(id, label, lost=lost)
            person = Person(page.title if page else name, office or about, part, page)
            found.setdefault(page or name, person)
    return list(found.values())


def met_in_play(edition: Edition) -> list[Person]:
    """Faces, contacts and leaders: not the players' own characters, nor those of the fallen."""
    return [e for e in people_of(edition) if e.part.label != "Members" and not e.part.lost]


def people_cards(renderer: Renderer, options: Options, people: Sequence[Person]) -> Handout:
    def draft(person: Person) -> CardContent:
        sheet = renderer.edition.board[person.part.side]
        texts = [
            list(_front(renderer, person, sketch, lines))
            for sketch in person.sketches()
            for lines in PORTRAIT_LINES
        ]
        fronts = [text + rules for text in texts for rules in RULES]
        backs = _backs(renderer, person) if options.layout.has_backs else []
        qr = note_code(renderer, person.page) if person.page else side_code(renderer, sheet)
        return CardContent(sheet, person.name, fronts, backs, qr)

    return cards(renderer, options, "people", "Cards of people", lambda: list(map(draft, people)))


def _front(renderer: Renderer, person: Person, sketch: str, portrait_lines: int) -> Iterator[Block]:
    page, sheet = person.page, renderer.edition.board[person.part.side]
    is_secret = bool(page and page.hidden)
    if portrait := page and renderer.the_story.portrait(page):
        yield Block("portrait", drawing=portrait, lines=portrait_lines)
    yield Block("role", text=person.role(renderer.edition), font="italic", hidden=sheet.hidden)
    if sketch:
        yield Block("line", text=sketch, hidden=is_secret)
    if person.part.label == "Leaders":
        offices = (e for e in sheet.held if e.name.startswith(f"{person.office}: ") and e.note)
        yield from (Block("line", "Provides", e.note, hidden=e.hidden) for e in offices)
    if person.part.label == "Face":
        # Dealing with a faction is dealing with its face.
        figures: list[Ladder | Fact] = [
            *sheet.ladders,
            *(each for each in sheet.facts if each.label == "Challenge"),
        ]
        yield from (Block("line", each.label, each.text, hidden=each.hidden) for each in figures)


def _backs(renderer: Renderer, person: Person) -> list[list[Block]]:
    story = renderer.the_story
    figure = story.cast.get(person.page.file) if person.page else None
    history = story.history_of(figure) if figure else []
    return news_of((e.episode.label if e.episode else "Since then", e.lines) for e in history)
