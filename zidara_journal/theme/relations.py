"""The relations map: a ring for a small board, and for a large one a column, one side at a time."""

import math
import textwrap
from collections import Counter
from typing import NamedTuple

from zidara_journal.edition.edition import Edition
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.views.display import Relation

RECENT = 6
MOST_IN_A_RING = 8
WIDTH, ROW, RADIUS = 400, 32, 21
# How far each kind of line bows, so that those between the same two sides stay apart.
BOWS = {"bond": 0.0, "rivalry": 0.1, "attack": -0.16}
Point = tuple[float, float]


class Tie(NamedTuple):
    source: str
    target: str
    kind: str
    strong: bool
    label: str
    hidden: bool


class Node(NamedTuple):
    id: str
    x: int
    y: int
    # Each line of its name, with its height.
    lines: list[tuple[int, str]]


class Map(NamedTuple):
    ring: bool
    width: int
    height: int
    nodes: list[Node]
    # Each tie, its path, and the places of its two ends among the nodes.
    paths: list[tuple[Tie, str, int, int]]
    ties: list[Tie]
    # For each node, its own place and those of the nodes that it is tied to.
    near: list[list[int]]
    # The side whose ties a column shows until another is picked.
    first: str


def regard_for(edition: Edition, id: str) -> dict[str, list[Relation | None]]:
    """For each other side, how this one sees it and how it sees this one."""
    found: dict[str, list[Relation | None]] = {}
    for other in (each for each in edition.board.values() if not each.ended):
        ours = next((each for each in edition.board[id].relations if each.other == other.id), None)
        theirs = next((each for each in other.relations if each.other == id), None)
        if ours or theirs:
            found[other.id] = [ours, theirs]
    return found


def ties_of(edition: Edition) -> list[Tie]:
    active = {id: sheet for id, sheet in edition.board.items() if not sheet.ended}
    ties = [
        Tie(
            id,
            each.other,
            "bond" if each.warmth > 0 else "rivalry",
            abs(each.warmth) > 1,
            each.label,
            each.hidden,
        )
        for id, sheet in active.items()
        for each in sheet.relations
        if each.other in active
    ]
    recent = [told for chapter in edition.chapters[-RECENT:] for told in chapter.told]
    attacks = Counter(
        (*told.sides[:2], told.hidden) for told in (*recent, *edition.pending) if told.hostile
    )
    for (source, target, hidden), count in (
        (key, n) for key, n in attacks.items() if len(key) == 3
    ):
        if source in active and target in active:
            label = {1: "Attacked", 2: "Attacked twice"}.get(count, f"Attacked {count} times")
            ties.append(Tie(str(source), str(target), "attack", count > 1, label, bool(hidden)))
    places = list(active)
    return sorted(ties, key=lambda tie: places.index(tie.source))


def relations_map(edition: Edition) -> Map:
    ties = ties_of(edition)
    ids = [id for id, sheet in edition.board.items() if not sheet.ended]
    ring = len(ids) <= MOST_IN_A_RING
    ids = sorted(ids, key=lambda id: id != PARTY) if ring else _neighbours_together(ids, ties)
    names = [edition.board[id].name for id in ids]
    nodes = _ring(ids, names) if ring else _column(ids, names)
    drawn: dict[object, tuple[Tie, str, int, int]] = {}
    for tie in sorted(ties, key=lambda tie: tie.strong):
        a, b = ids.index(tie.source), ids.index(tie.target)
        a, b = (a, b) if tie.kind == "attack" else sorted((a, b))
        start, end = (nodes[a].x, nodes[a].y), (nodes[b].x, nodes[b].y)
        path = (
            _chord(start, end, BOWS[tie.kind])
            if ring
            else _arc(start, end, BOWS[tie.kind], len(ids))
        )
        drawn[a, b, tie.kind] = tie, path, a, b
    height = (
        max((y for node in nodes for y in (node.y + RADIUS, node.lines[-1][0])), default=0) + 14
    )
    near = [{place} for place in range(len(ids))]
    for _, _, a, b in drawn.values():
        near[a].add(b)
        near[b].add(a)
    tied = (id for id, places in zip(ids, near, strict=True) if len(places) > 1)
    first = min(tied, key=lambda id: id != PARTY, default="")
    return Map(ring, WIDTH, height, nodes, list(drawn.values()), ties, [*map(sorted, near)], first)


def _wrapped(name: str, width: int, most: int) -> list[str]:
    return textwrap.wrap(name.removeprefix("The "), width, max_lines=most, placeholder="…") or [""]


def _ring(ids: list[str], names: list[str]) -> list[Node]:
    nodes = []
    for place, (id, name) in enumerate(zip(ids, names, strict=True)):
        angle = 2 * math.pi * place / len(ids)
        x, y = round(WIDTH / 2 + 148 * math.sin(angle)), round(205 - 135 * math.cos(angle))
        lines = _wrapped(name, 14, 3)
        # Names go on the outside, clear of the lines.
        first = y - RADIUS - 8 - 14 * (len(lines) - 1) if y < 200 else y + RADIUS + 16
        nodes.append(Node(id, x, y, [(first + 14 * n, line) for n, line in enumerate(lines)]))
    return nodes


def _column(ids: list[str], names: list[str]) -> list[Node]:
    rows = enumerate(zip(ids, names, strict=True))
    return [
        Node(id, 150, 20 + ROW * n, [(25 + ROW * n, _wrapped(name, 29, 1)[0])])
        for n, (id, name) in rows
    ]


def _neighbours_together(ids: list[str], ties: list[Tie]) -> list[str]:
    """Each side moves toward the middle of those that it is tied to, so that arcs stay short."""
    near = {id: [id] for id in ids}
    for tie in ties:
        near[tie.source].append(tie.target)
        near[tie.target].append(tie.source)
    for _ in range(20):
        place = {id: n for n, id in enumerate(ids)}
        middle = {id: sum(place[each] for each in near[id]) / len(near[id]) for id in ids}
        ids = sorted(ids, key=middle.__getitem__)
    return ids


def _chord(start: Point, end: Point, bow: float) -> str:
    (ax, ay), (bx, by) = start, end
    bend = (ax + bx) / 2 - (by - ay) * bow, (ay + by) / 2 + (bx - ax) * bow

    def clear_of(point: Point) -> str:
        share = (RADIUS + 6) / math.dist(point, bend)
        return " ".join(str(round(p + (q - p) * share)) for p, q in zip(point, bend, strict=True))

    return f"M{clear_of(start)}Q{round(bend[0])} {round(bend[1])} {clear_of(end)}"


def _arc(start: Point, end: Point, bow: float, count: int) -> str:
    x = start[0] - 17
    reach = round(x - (12 + 140 * (abs(end[1] - start[1]) / ROW / count) ** 0.5) * (1 + bow))
    return f"M{x} {start[1]}C{reach} {start[1]} {reach} {end[1]} {x} {end[1]}"
