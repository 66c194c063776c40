"""A side's figures over time, laid out for SVG. The same facts go in a table."""

from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.rules.views.display import Sheet

WIDTH, HEIGHT, RIGHT, TOP, BOTTOM = 340, 150, 14, 10, 24
# For each figure, its value and its text after each downtime at which it was known.
Readings = dict[str, dict[int, tuple[int, str]]]


class Series(NamedTuple):
    label: str
    path: str
    end: tuple[float, float]


class Chart(NamedTuple):
    title: str
    left: int
    lines: list[Series]
    levels: list[tuple[float, str]]
    ticks: list[tuple[float, str]]
    # Only the downtimes at which something changed.
    rows: list[tuple[str, list[str]]]


def charts(edition: Edition, id: str) -> list[Chart]:
    *sheets, now = edition.sheets_of(id)
    names = ["Start", *(str(chapter.number) for chapter in edition.chapters)]
    # Scenes count at once, so the board may have moved since the last downtime.
    if list(_readings(sheets[-1])) != list(_readings(now)):
        sheets.append(now)
        names.append("Now")
    scales: dict[str, Readings] = {}
    fixed_levels: dict[str, dict[int, str]] = {}
    for number, sheet in enumerate(sheets):
        for scale, label, value, text, levels in _readings(sheet):
            scales.setdefault(scale, {}).setdefault(label, {})[number] = value, text
            fixed_levels[scale] = levels
    if len(sheets) < 2:
        return []
    return [_chart(title, each, fixed_levels[title], names) for title, each in scales.items()]


DIE_LEVELS = {sides: f"d{sides}" for sides in range(2, 13, 2)}


def _readings(sheet: Sheet | None) -> Iterator[tuple[str, str, int, str, dict[int, str]]]:
    if not sheet:
        return
    for stat in sheet.stats:
        if stat.scale:
            yield stat.scale, stat.label, stat.value, stat.text, DIE_LEVELS if stat.is_die else {}
    for ladder in sheet.ladders:
        yield ladder.label, ladder.label, ladder.at, ladder.text, dict(enumerate(ladder.rungs))


def _round_steps(low: int, high: int, most: int) -> range:
    sizes = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(size for size in sizes if (high - low) / size <= most)
    return range(low // step * step, high + step, step)


def _chart(title: str, readings: Readings, levels: dict[int, str], names: list[str]) -> Chart:
    last = len(names) - 1
    values = [value for each in readings.values() for value, _ in each.values()]
    levels = levels or {n: f"{n:,}" for n in _round_steps(min(*values, 0), max(*values, 1), 4)}
    low, high = min(levels), max(levels)
    left = 12 + 6 * max(map(len, levels.values()))

    def x(number: int) -> float:
        return round(left + (WIDTH - left - RIGHT) * number / last, 1)

    def y(value: int) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (high - value) / (high - low), 1)

    lines = []
    for place, (label, points) in enumerate(readings.items()):
        # Lines that share a value are nudged apart, so that neither is lost behind the other.
        nudge = 3 * place - 1.5 * (len(readings) - 1)
        turns = [n for n in points if not points.get(n - 1) == points[n] == points.get(n + 1)]
        corners = [(x(n), round(y(points[n][0]) + nudge, 1)) for n in turns]
        lines.append(Series(label, "M" + "L".join(f"{a:g} {b:g}" for a, b in corners), corners[-1]))
    rows: list[tuple[str, list[str]]] = []
    for number in sorted({n for each in readings.values() for n in each}):
        texts = [each[number][1] if number in each else "–" for each in readings.values()]
        if not rows or rows[-1][1] != texts:
            rows.append((names[number], texts))
    # The last has a label of its own, which those just before it would run into.
    marked = [n for n in _round_steps(0, last, 9) if n < 0.92 * last]
    ticks = [(x(n), names[n]) for n in (*marked, last)]
    return Chart(
        title, left, lines, [(y(value), text) for value, text in levels.items()], ticks, rows
    )
