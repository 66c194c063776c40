"""What goes on a faction's card, front and back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from zidara_journal.edition.edition import Edition
from zidara_journal.handouts.card_text import Block
from zidara_journal.handouts.cards import CardContent, cards
from zidara_journal.handouts.handout import Handout, Options, side_code
from zidara_journal.recaps.line import Line
from zidara_journal.rules.grammar import signed
from zidara_journal.rules.views.display import MOST_RUNGS, Sheet
from zidara_journal.theme.renderer import Renderer

RECENT_EVENTS = 4


def faction_cards(renderer: Renderer, options: Options, sheets: Sequence[Sheet]) -> Handout:
    def draft(sheet: Sheet) -> CardContent:
        backs = _backs(renderer.edition, sheet) if options.layout.has_backs else []
        return CardContent(
            sheet, sheet.name, [list(_front(sheet))], backs, side_code(renderer, sheet)
        )

    return cards(renderer, options, "cards", "Faction cards", lambda: list(map(draft, sheets)))


def recent_news(history: Iterable[tuple[str, Sequence[Line]]]) -> list[list[Block]]:
    """The latest news, and then less and less of it. `history` is newest first, with its dates."""

    def blocks() -> Iterator[Block]:
        for when, lines in history:
            if news := [each for each in lines if each.story and each.part != "pressure"]:
                line = max(news, key=lambda each: each.weight)
                yield Block("line", when, line.world or line.story, hidden=line.hidden)

    latest = list(islice(blocks(), RECENT_EVENTS))[::-1]
    return [latest[first:] for first in range(len(latest))] or [[]]


def _front(sheet: Sheet) -> Iterator[Block]:
    for start in range(0, len(sheet.stats), 3):
        stats = sheet.stats[start : start + 3]
        is_dice = stats[0].is_die and len(stats) == 2
        yield Block(
            "dice" if is_dice else "stats", drawing=stats, lines=2.7 if stats[0].is_die else 2
        )
    if sheet.known_as:
        yield Block("line", "Players know it as", sheet.known_as, hidden=True)
    if sheet.want:
        yield Block("want", text=sheet.want, font="italic", hidden=sheet.want_hidden)
    for track in sheet.tracks:
        text = f"{track.name} ({track.note})" if track.note else track.name
        lines = 2.7 if track.wheel else 1.5
        yield Block("track", track.label, text, drawing=track, lines=lines, hidden=track.hidden)
    for ladder in sheet.ladders:
        if (count := len(ladder.rungs)) <= MOST_RUNGS:
            yield Block("ladder", drawing=ladder, lines=1.5)
        else:
            figures = ladder._replace(
                rungs=tuple(signed(n - count // 2).replace("+0", "0") for n in range(count))
            )
            yield Block("ladder", ladder.label, ladder.text, drawing=figures, lines=1.5)
    for (label, hidden), held in groupby(sheet.held, lambda each: (each.label, each.hidden)):
        names = (f"{each.name} ({each.note})" if each.note else each.name for each in held)
        yield Block("line", label, " · ".join(names), hidden=hidden)
    for fact in sheet.facts:
        yield Block("line", fact.label, fact.text, hidden=fact.hidden)
    for secret in sheet.confided:
        yield Block("line", "You know", secret, hidden=True)


def _backs(edition: Edition, sheet: Sheet) -> list[list[Block]]:
    revealed = [each.text for each in sheet.revealed if each.text not in sheet.confided]
    secrets = [Block("secret", "Revealed", text) for text in revealed[-1:]]
    if sheet.unrevealed:
        secrets.append(Block("secret", "Secret", sheet.secret, hidden=True))
    history = (
        (f"{edition.game.round.title()} {chapter.number}" if chapter else "Since then", lines)
        for chapter, lines in reversed(edition.histories[sheet.id])
    )
    return [news + secrets for news in recent_news(history)]
