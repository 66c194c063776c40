"""The board as a viewer knows it, and its sides as sheets."""

from zidara_journal.rules.board import PARTY, Clock, evolve
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.views.display import Fact, Held, Ladder, Relation, Sheet, Stat
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.clocks.board import (
    BEST,
    NO_PARTY,
    STANDINGS,
    Board,
    Force,
    number_in,
    standing_name,
)

# A longer value is listed, and not drawn as a figure.
SHORT = 12


def known_board(board: Board, viewer: Viewer[Board]) -> Board:
    """It is built up, so a new field is withheld until it is named here."""
    seen = {id: known_side(board, id, viewer) for id, e in board.sides().items() if viewer.sees(e)}
    party = seen.pop(PARTY, NO_PARTY)
    return Board(party=party, party_sheet=party, factions=seen)


def sees_stat(side: Force, name: str, viewer: Viewer[Board]) -> bool:
    """One that has been marked since is hidden in the past too."""
    latest = viewer.now.sides().get(side.id, side)
    now = latest.stat_called(name)
    return bool(_said(side, name, viewer) and (not now or _said(latest, now, viewer)))


def _said(side: Force, name: str, viewer: Viewer[Board]) -> str:
    """Its value is read with its name, since a mark after a bare number marks nothing."""
    label, whole = viewer.say(name), viewer.say(f"{name} {side.stats[name]}")
    return whole.removeprefix(label).strip() if label and whole.startswith(label) else ""


def known_side(board: Board, id: str, viewer: Viewer[Board]) -> Force:
    def clocks(held: dict[str, Clock]) -> dict[str, Clock]:
        seen = filter(viewer.sees_item, held.values())
        return {each.id: evolve(each, name=viewer.name_of(each), then="") for each in seen}

    side, say = board.side(id), viewer.say
    latest, others = viewer.latest(side), [e.id for e in board.active() if viewer.sees(e)]
    return Force(
        id=id,
        name=say(latest.name),
        want=say(viewer.words_of(board, id)[1]),
        face=viewer.words_of(board, id)[0],
        secret=viewer.secret_of(side),
        revealed=viewer.revealed(side),
        ended=side.ended,
        stats={say(k): _said(side, k, viewer) for k in side.stats if sees_stat(side, k, viewer)},
        standing=side.standing,
        relations={k: each for k, each in side.relations.items() if k in others and k != id},
        members={
            key: evolve(each, name=viewer.name_of(each))
            for key, each in side.members.items()
            if viewer.sees_item(each)
        },
        clocks=clocks(side.clocks),
        world_clocks=clocks(side.world_clocks),
    )


def view(board: Board, id: str, viewer: Viewer[Board]) -> Sheet | None:
    if not viewer.sees(board.side(id)):
        return None
    side = known_side(board, id, viewer)
    stats = tuple(
        Stat(name, text, number_in(text) or 0, scale="" if number_in(text) is None else "Stats")
        for name, text in side.stats.items()
        if len(text) <= SHORT
    )
    facts = [Fact("Face", side.face)] if side.face else []
    facts += [Fact(name, text) for name, text in side.stats.items() if len(text) > SHORT]
    sheet = Sheet(
        id,
        side.name,
        side.want,
        stats,
        facts=tuple(facts),
        secret=side.secret,
        revealed=side.revealed,
    )
    if id == PARTY:
        members = (
            Held("Members", each.name, id=each.id, comes="{name} joined", goes="{name} is gone")
            for each in side.members.values()
        )
        return sheet._replace(held=tuple(members), blanks=("Clock", "Members"))
    relations = (
        Relation(other, standing_name(each), (2 if abs(each) == BEST else 1) * each // abs(each))
        for other, each in (side.relations | {PARTY: side.standing}).items()
        if each
    )
    ladder = Ladder("Standing", STANDINGS, side.standing + BEST)
    return sheet._replace(ladders=(ladder,), relations=tuple(relations), ended=side.ended)


def as_json(board: Board, id: str, viewer: Viewer[Board]) -> Written:
    side = known_side(board, id, viewer)
    written: Written = {
        "name": side.name,
        "stats": {k: int(e) if str(number_in(e)) == e else e for k, e in side.stats.items()},
        "clocks": [
            {"name": e.name, "size": e.size, "filled": e.filled} for e in side.clocks.values()
        ],
    }
    if id == PARTY:
        return written | {"members": [each.name for each in side.members.values()]}
    relations = {
        viewer.say(viewer.latest(board.side(k)).name): e for k, e in side.relations.items()
    }
    more = {"want": side.want, "face": viewer.say(side.face), "standing": side.standing}
    return written | more | {"relations": relations}
