"""The board as a viewer knows it. It is built up, so a new field is withheld until named here."""

from zidara_journal.rules.board import PARTY, ItemT, evolve
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara.board import NO_CREW, Board, Climb, Crew, Faction, Force, ForceT
from zidara_journal.text.names import fold


def known_board(board: Board, viewer: Viewer[Board]) -> Board:
    crew = known_crew(board, viewer) if viewer.sees(board.party) else NO_CREW
    seen = filter(viewer.sees, board.factions.values())
    people = {"", *(person.name for person in crew.people.values())}
    return Board(
        party=crew,
        party_sheet=crew,
        factions={each.id: known_faction(board, each.id, viewer) for each in seen},
        reminders={
            id: each
            for id, each in board.reminders.items()
            if not each.hidden and (each.kind != "thread" or each.name in people)
        },
    )


def known_side(board: Board, id: str, viewer: Viewer[Board]) -> Faction | Crew:
    return known_crew(board, viewer) if id == PARTY else known_faction(board, id, viewer)


def known_faction(board: Board, id: str, viewer: Viewer[Board]) -> Faction:
    faction = board.factions[id]
    others = [each.id for each in board.active() if viewer.sees(each) and each.id != id]
    war = faction.war_agenda()
    is_open_war = faction.at_war in others and (not war or viewer.sees_item(war))
    known = Faction(
        agendas=_climbs(faction.agendas, viewer),
        face=viewer.words_of(board, id)[0],
        standing=faction.standing,
        relations={id: faction.relations[id] for id in others if id in faction.relations},
        challenge=faction.challenge,
        anger=viewer.believes(faction.anger, faction.open_anger),
        at_war=faction.at_war if is_open_war else "",
    )
    return _with_common(known, faction, viewer)


def known_crew(board: Board, viewer: Viewer[Board]) -> Crew:
    crew = board.party
    known = Crew(
        reputations=_items(crew.reputations, viewer),
        resources=_items(crew.resources, viewer),
        people=_items(crew.people, viewer),
        members=_items(crew.members, viewer),
        goals=_climbs(crew.goals, viewer),
        projects=_climbs(crew.projects, viewer),
        aspirations=_climbs(live_aspirations(crew), viewer),
        picks=crew.picks,
    )
    return _with_common(known, crew, viewer)


def live_aspirations(crew: Crew) -> dict[str, Climb]:
    """One whose member has gone stays on the board, in case they come back."""
    members = {fold(each.name) for each in crew.members.values()}
    return {id: each for id, each in crew.aspirations.items() if fold(each.member) in members}


def _with_common(known: ForceT, force: Force, viewer: Viewer[Board]) -> ForceT:
    latest = viewer.latest(force)
    return evolve(
        known,
        id=force.id,
        name=viewer.say(latest.name),
        # The plan may call it by any of these. No view shows them.
        former=(*force.aliases, *force.former),
        want=viewer.say(latest.want),
        secret=viewer.secret_of(force),
        revealed=viewer.revealed(force),
        ended=force.ended,
        power=force.power,
        wealth=force.wealth,
        full_power=force.full_power,
        full_wealth=force.full_wealth,
        tags=_items(force.tags, viewer),
    )


def _items(items: dict[str, ItemT], viewer: Viewer[Board]) -> dict[str, ItemT]:
    named = ((each, viewer.name_of(each)) for each in items.values() if viewer.sees_item(each))
    return {each.id: evolve(each, name=name) for each, name in named if name}


def _climbs(climbs: dict[str, Climb], viewer: Viewer[Board]) -> dict[str, Climb]:
    """What each will do when it happens is left out."""
    return {
        id: Climb(
            id=id, name=e.name, hidden=e.hidden, die=e.die, war=e.war, member=viewer.say(e.member)
        )
        for id, e in _items(climbs, viewer).items()
    }
