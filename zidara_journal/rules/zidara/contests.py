"""Which dice a move rolls, and against which. Resolving and the odds both start here."""

from collections.abc import Iterable
from typing import NamedTuple

from zidara_journal.rules.names import fold, lookup
from zidara_journal.rules.table import Pool
from zidara_journal.rules.zidara.board import Board, Climb, Faction, Force, Tag
from zidara_journal.rules.zidara.dice import pool
from zidara_journal.rules.zidara.plan import CrewOrder, FactionOrder

ALWAYS_FITS = {"muscle": "strike", "friends at court": "deal"}
CLIMBS = {"goal": "goals", "project": "projects", "aspiration": "aspirations"}


class Contest(NamedTuple):
    """`own` has to exceed a die to beat it: ties go to the defender."""

    own: Pool
    against: dict[str, Pool]
    # The tags that added a step, on either side.
    tags: list[str]


def fitting(tags: dict[str, Tag], named: Iterable[str] | None, move: str) -> list[str]:
    if named is None:
        return [tag.id for tag in tags.values() if move in tag.fits]
    return list(dict.fromkeys(id for name in named if (id := lookup(name, tags))))


def defence(force: Force, named: Iterable[str] | None, move: str = "defend") -> list[str]:
    return fitting(force.tags | getattr(force, "reputations", {}), named, move)


def named_agenda(faction: Faction, name: str) -> Climb | None:
    if not name:
        return faction.leading_agenda()
    return faction.agendas.get(lookup(name, faction.agendas) or "")


def faction_contest(board: Board, order: FactionOrder, agenda: Climb | None) -> Contest:
    """An Advance of `agenda`, or else an Attack."""
    faction = board.factions[order.faction]
    tags = fitting(faction.tags, order.using, order.move)
    own = pool(faction.power // 2 + len(tags))
    if agenda:
        return Contest(own, {"agenda": (int(agenda.die),)}, tags)
    target = board.side(order.target)
    theirs = defence(target, order.target_using)
    return Contest(own, {"power": pool(target.power // 2 + len(theirs))}, tags + theirs)


def out_of_reach(board: Board, order: CrewOrder) -> bool:
    """The bigger-faction rule: its Power can be rolled against only with both slots."""
    return board.factions[order.target].power > board.party.power and order.slots < 2


def crew_climb(board: Board, order: CrewOrder) -> Climb | None:
    crew = board.party
    if order.move == "aspiration":
        whose = fold(order.member or order.by)
        return next(
            (each for each in crew.aspirations.values() if fold(each.member) == whose), None
        )
    climbs: dict[str, Climb] = getattr(crew, CLIMBS[order.move])
    if order.move == "project" and (order.project or len(climbs) > 1):
        return climbs.get(lookup(order.project, climbs) or "")
    return next(iter(climbs.values()), None)


def crew_contest(board: Board, order: CrewOrder, climb: Climb | None) -> Contest:
    """`climb` is the agenda of an Interfere, or what the crew is working at."""
    crew = board.party
    if order.by:
        tags, steps = [], 1 + len(set(map(fold, order.using or ())))
    else:
        always = [
            id for id, tag in crew.tags.items() if ALWAYS_FITS.get(fold(tag.name)) == order.move
        ]
        tags = list(dict.fromkeys(defence(crew, order.using, order.move) + always))
        steps = crew.power // 2 + len(tags)
    own = pool(steps * max(order.slots, 1))
    if order.move in CLIMBS:
        return Contest(own, {order.move: (int(climb.die),)} if climb else {}, tags)
    faction = board.factions[order.target]
    theirs = defence(faction, order.target_using, "deal" if order.move == "deal" else "defend")
    against = {}
    if order.move == "deal":
        against["face"] = pool(faction.face_challenge() + len(theirs))
    elif order.people:
        against["people"] = pool(faction.power // 2 + len(theirs))
    elif not out_of_reach(board, order):
        against["power"] = pool(faction.power // 2 + len(theirs))
    if order.move == "interfere" and climb:
        against["agenda"] = (int(climb.die),)
    return Contest(own, against, tags + (theirs if set(against) - {"agenda"} else []))
