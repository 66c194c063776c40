"""What goes on a faction's card, front and back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice

from zidara_journal.edition.edition import Edition
from zidara_journal.handouts.card_text import Block
from zidara_journal.handouts.cards import CardContent, cards
from zidara_journal.handouts.handout import Handout, Options, side_code
from zidara_journal.recaps.line import Line
from zidara_journal.recaps.outline import UPHEAVAL
from zidara_journal.rules.grammar import sentences, signed
from zidara_journal.rules.views.display import MOST_RUNGS, Sheet
from zidara_journal.theme.renderer import Renderer

# How many lines a back has at most, and from how many downtimes.
MOST_EVENTS, LOOKS_BACK = 5, 20


def faction_cards(renderer: Renderer, options: Options, sheets: Sequence[Sheet]) -> Handout:
    def draft(sheet: Sheet) -> CardContent:
        backs = _backs(renderer.edition, sheet) if options.layout.has_backs else []
        return CardContent(
            sheet, sheet.name, [list(_front(sheet))], backs, side_code(renderer, sheet)
        )

    return cards(renderer, options, "cards", "Faction cards", lambda: list(map(draft, sheets)))


def news_of(history: Iterable[tuple[str, Sequence[Line]]], side: str = "") -> list[list[Block]]:
    """A story in a few lines, and then in fewer and fewer. `history` is newest first, with its dates.

    The latest line stays longest, and then the weightiest. A side's own deeds outweigh others'.
    """
    news = [
        (when, line)
        for when, lines in islice(history, LOOKS_BACK)
        if (line := foremost_line(lines, side))
    ]
    ranked = sorted(range(len(news)), key=lambda n: (n > 0, -weight_for(news[n][1], side)))
    blocks = {
        n: Block(
            "line",
            when,
            sentences(line.seen, line.ours) if line.ours else line.story,
            hidden=line.hidden,
        )
        for n in ranked[:MOST_EVENTS]
        for when, line in [news[n]]
    }
    kept = (sorted(ranked[:count], reverse=True) for count in range(len(blocks), 0, -1))
    return [[blocks[n] for n in each] for each in kept] or [[]]


def weight_for(line: Line, side: str) -> float:
    return line.weight if line.sides[:1] == (side,) or line.weight >= UPHEAVAL else line.weight / 2


def foremost_line(lines: Sequence[Line], side: str) -> Line | None:
    """The one that tells most of that side."""
    ranked = sorted((e for e in lines if e.part != "pressure"), key=lambda e: -weight_for(e, side))
    # The GM's words for a scene say little without the recap around them.
    whole, alone = (e for e in ranked if e.ours), (e for e in ranked if e.story)
    return next(chain(whole, alone), None)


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
    return [news + secrets for news in news_of(history, sheet.id)]
