"""The four pressures, threads that snap, and the cost of war."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rulesets.zidara.board import Board, Turn
from zidara_journal.rulesets.zidara.events import PressuresNamed, Snapped, WarPaidFor
from zidara_journal.rulesets.zidara.reminders import remind, settle
from zidara_journal.rulesets.zidara.schemas.plan import PRESSURES, CrewOrder, Plan
from zidara_journal.text.names import called, find, lookup


def named_pressures(board: Board, plan: Plan) -> dict[str, str]:
    """The faction pressure is an id, and the others are the GM's words."""
    named = dict(vars(plan.pressures))
    if name := plan.pressure or plan.pressures.faction:
        named["faction"] = find(name, board.factions, "faction", "pressure")
    return {kind: text for kind, text in named.items() if text}


def _dealt_with_in_play(turn: Turn) -> tuple[str, ...]:
    """The factions that a scene was about. An audit takes them from the entry."""
    recorded = [e.event for e in turn.audited if isinstance(e.event, PressuresNamed)]
    if turn.audited:
        return recorded[0].in_play if recorded else ()
    scenes = (e.event for e in turn.steps if isinstance(e.event, ScenePlayed))
    about = {each.actor for each in scenes if each.readers or not each.hidden}
    return tuple(sorted(about & turn.board.factions.keys()))


def name_pressures(turn: Turn, plan: Plan, crew: list[CrewOrder]) -> None:
    """The faction pressure is ignored when no slot goes on it, and no scene is about it.

    The plan says so for the others.
    """
    named = named_pressures(turn.board, plan)
    owed = [*turn.board.reminded("ignored"), *turn.board.reminded("scene")]
    pressing = {named.get("faction", ""), *(each.faction for each in owed)} - {""}
    in_play = tuple(e for e in _dealt_with_in_play(turn) if e in pressing) if pressing else ()
    targets = {*in_play, *(order.target for order in crew)} - {""}
    answered = [e for e in owed if e.faction in (targets if e.kind == "ignored" else in_play)]
    if not (named or plan.ignored or answered):
        return
    settle(turn, *answered)
    faction = named.get("faction", "")
    ignored = set(plan.ignored)
    if faction and faction not in targets:
        ignored.add("faction")
    for kind in PRESSURES:
        whose = faction if kind == "faction" else ""
        earlier = [each for each in turn.board.reminded("ignored", whose) if each.pay == kind]
        if kind in named or kind in ignored:
            settle(turn, *earlier)
        if kind in ignored:
            about = turn.board.factions[whose].name if whose else named.get(kind, "")
            remind(turn, "scene" if earlier else "ignored", whose, about, kind)
    words = plan.pressures
    event = PressuresNamed(
        personal=words.personal,
        party=words.party,
        world=words.world,
        ignored=tuple(sorted(ignored)),
        in_play=in_play,
    )
    turn.begin("pressure", faction).end(event)


def snap_threads(turn: Turn) -> None:
    for thread in turn.board.reminded("thread"):
        if thread.until <= turn.number:
            act = turn.begin("snap", thread.faction, PARTY)
            act.hidden = thread.hidden
            if person := called(thread.name, turn.board.party.people):
                turn.put(turn.board.party.lacking("people", person))
            settle(turn, thread)
            act.end(Snapped(about=person.id if person else ""))


def pay_for_war(turn: Turn, plan: Plan, sides: list[str]) -> None:
    """If the cost is a party resource or someone that the crew relies on, it is lost."""
    act = turn.begin("war cost", sides[0], turn.board.factions[sides[0]].at_war or sides[-1])
    cost = act.write("cost", "What does the war take this downtime?", "", plan.cost)
    if not cost:
        remind(turn, "war cost")
    lost = None
    crew = turn.board.party
    for place, held in (("resources", crew.resources), ("people", crew.people)) if cost else ():
        if not lost and (lost := lookup(cost, held)):
            turn.put(turn.board.party.lacking(place, held[lost]))
    act.end(WarPaidFor(about=lost or ""))
