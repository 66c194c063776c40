"""The news, in as much detail as there are lines for."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from zidara_journal.cli.terminal import say
from zidara_journal.jobs.news import Item, News, by_folder
from zidara_journal.rules.grammar import counted

PASSAGES_SHOWN = 3
# Of a line that is cut short, where there is no terminal to measure.
WIDTH = 160
# Each part keeps this many lines, however long those before it are.
FEWEST = 14


class NewsLine(NamedTuple):
    text: str
    indent: int = 2
    is_whole: bool = False


class NewsSection(NamedTuple):
    heading: str
    # From the fullest to the shortest. The first that fits is shown, or else the last is cut.
    versions: Sequence[list[NewsLine]]


def show(news: News, own: Mapping[str, News], room: int | None) -> None:
    """With no limit on its lines, it shows everything. `own` has what is for each player alone."""
    added = _items("Players will see for the first time", news.added, "+")
    withdrawn = _items("Withdrawn", news.withdrawn, "−")
    labels, flagged = _labels(news), _flagged(_with_theirs(news, own))
    theirs = [
        part
        for name, each in own.items()
        for part in (
            _items(f"Only {name} will see, for the first time", each.added, "+"),
            _items(f"Withdrawn from {name}", each.withdrawn, "−"),
        )
    ]
    fitted, is_all = _fitted([labels, flagged, *theirs, added, withdrawn], room)
    # What names something hidden comes last, where it can't scroll out of sight.
    for part in (labels, added, withdrawn, *theirs, flagged):
        if lines := fitted.get(part.heading):
            say()
            say(part.heading, bold=True, wrap=False)
            for line in lines:
                say(_cut(line), line.indent, dim=line.text[0] in "+−", wrap=False)
    if not is_all:
        say()
        say("This is in short. With --all, every page and passage is listed.", wrap=False)
    say()


def _with_theirs(news: News, own: Mapping[str, News]) -> News:
    named = (
        e._replace(title=f"For {name}: {e.title}")
        for name, each in own.items()
        for e in each.flagged
    )
    return news._replace(added=[*news.added, *named])


def _fitted(parts: list[NewsSection], room: int | None) -> tuple[dict[str, list[NewsLine]], bool]:
    """The first parts have the first claim on the room. Also tells whether nothing is left out."""
    parts = [part for part in parts if part.versions[0]]
    found = {part.heading: part.versions[0] for part in parts}
    if room is None:
        return found, True
    left = room - 2 * len(parts) - 3
    if sum(map(_height, found.values())) <= left:
        return found, True
    for place, part in enumerate(parts):
        later = [
            min(_height(each.versions[0]), FEWEST, room // len(parts))
            for each in parts[place + 1 :]
        ]
        # A long part leaves half of what is spare to those that follow, if they can use it.
        wanted = sum(_height(each.versions[-1]) for each in parts[place + 1 :])
        share = left - max(sum(later), min(wanted, left // 2))
        lines = next((e for e in part.versions if _height(e) <= share), part.versions[-1])
        if len(lines) > share:
            lines = [*lines[: share - 1], NewsLine(f"and {len(lines) - share + 1:,} more")]
        found[part.heading] = lines
        left -= _height(lines)
    return found, False


def _labels(news: News) -> NewsSection:
    heading = "New labels. Keep one to yourself with: zidara review --hide 'FORM LABEL'"
    lines = [
        NewsLine(f"{each.id}  ({len(each.uses):,} notes) {each.use.page.title}: {each.use.example}")
        for each in news.labels
    ]
    counts = [f"{each.id} ({len(each.uses):,})" for each in news.labels]
    # The rarest lose their examples first, and share lines.
    shorter = (
        [*lines[:most], *map(NewsLine, wrap("; ".join(counts[most:]), _width() - 2))]
        for most in (120, 100, 80, 60, 40, 20, 0)
    )
    return NewsSection(heading, [lines, *shorter])


def _items(heading: str, items: list[Item], sign: str) -> NewsSection:
    def listed(most: int | None) -> Iterator[NewsLine]:
        for item in items:
            yield NewsLine(_about(item, "New" if sign == "+" else "The"), is_whole=most is None)
            shown = item.passages[:most]
            yield from (NewsLine(f"{sign} {each}", 4, most is None) for each in shown)
            if shown and (rest := len(item.passages) - len(shown)):
                yield NewsLine(f"and {rest:,} more", 4)

    def summed(most: int) -> Iterator[NewsLine]:
        for group in by_folder(items, most):
            yield NewsLine(f"{group.name}: {group.summary} ({_titles(group.items)})")

    lists = [list(listed(most)) for most in (None, PASSAGES_SHOWN, 1, 0)]
    return NewsSection(heading, [*lists, *(list(summed(most)) for most in (100, 60, 30, FEWEST))])


def _flagged(news: News) -> NewsSection:
    def listed(is_whole: bool) -> Iterator[NewsLine]:
        for item in news.flagged:
            yield NewsLine(f"{item.title} ({item.path}) names {', '.join(item.names)}", 2, is_whole)
            yield from (NewsLine(f"! {each}", 4, True) for each in item.naming if is_whole)

    summed = [
        NewsLine(f"! {name}, in {counted(len(items), 'place')}: {_titles(items)}")
        for name, items in news.flagged_by_name.items()
    ]
    heading = "Look again: these name something hidden"
    return NewsSection(heading, [list(listed(True)), list(listed(False)), summed])


def _about(item: Item, article: str) -> str:
    if item.kind == "passages":
        return f"{counted(len(item.passages), 'passage')} in {item.title} ({item.path})"
    return f"{'Changed' if item.changed else article} {item.kind}: {item.title} ({item.path})"


def _titles(items: list[Item], most: int = 4) -> str:
    return ", ".join([item.title for item in items[:most]] + ["…"] * (len(items) > most))


def _width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else WIDTH


def _cut(line: NewsLine) -> str:
    room = _width() - line.indent
    return line.text if line.is_whole or len(line.text) <= room else f"{line.text[: room - 1]}…"


def _height(lines: Iterable[NewsLine]) -> int:
    width = _width()
    return sum(ceil((e.indent + len(e.text)) / width) if e.is_whole else 1 for e in lines)
