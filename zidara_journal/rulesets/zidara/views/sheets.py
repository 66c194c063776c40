"""The board as one viewer may see it."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.views.display import (
    Boxes,
    Fact,
    Held,
    Ladder,
    Relation,
    Sheet,
    Stat,
    Track,
)
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara.board import Board, Climb, Crew, Faction, Force, Member, Tag
from zidara_journal.rulesets.zidara.dice import D2, D4, D6, D8, D10, D12, DICE, STANDINGS
from zidara_journal.rulesets.zidara.schemas.settings import Settings
from zidara_journal.rulesets.zidara.views.known import known_side

STEPS = tuple(map(str, DICE))
NEARNESS = {
    D2: "years off",
    D4: "a season off",
    D6: "a month or so off",
    D8: "a week or so off",
    D10: "only days off",
    D12: "on the brink",
}
CREW_LISTS = {
    "reputations": "Reputations",
    "tags": "Tags",
    "resources": "Party resources",
    "people": "Relies on",
}
CREW_CLIMBS = {"goals": "Goal", "projects": "Project", "aspirations": "Aspiration"}


def view(board: Board, id: str, viewer: Viewer[Board]) -> Sheet | None:
    if not viewer.sees(board.side(id)):
        return None
    side = known_side(board, id, viewer)
    stats = tuple(
        Stat(label, str(die), int(die), is_die=True, scale="Dice")
        for label, die in (("Power", side.power), ("Wealth", side.wealth))
    )
    sheet = Sheet(id, side.name, side.want, stats, secret=side.secret, revealed=side.revealed)
    return (
        _faction(sheet, side)
        if isinstance(side, Faction)
        else _crew(sheet, side, viewer.settings or Settings())
    )


def _track(label: str, climb: Climb, note: str = "") -> Track:
    return Track(climb.id, label, climb.name, str(climb.die), STEPS, climb.die // 2, note)


def _faction(sheet: Sheet, faction: Faction) -> Sheet:
    facts = [Fact("Face", faction.face)] if faction.face else []
    challenge = str(faction.face_challenge())
    facts.append(Fact("Challenge", challenge, note="how hard its face is to deal with"))
    if faction.anger:
        facts.append(Fact("Anger", str(faction.anger), note="moves that it has lost in a row"))
    relations = [
        Relation(id, "At war" if id == faction.at_war else str(standing), int(standing))
        for id, standing in (faction.relations | {PARTY: faction.standing}).items()
        if standing or id == faction.at_war
    ]
    return sheet._replace(
        tracks=tuple(
            _track("War agenda" if agenda.war else "Agenda", agenda, NEARNESS[agenda.die])
            for agenda in faction.agendas.values()
        ),
        ladders=(Ladder("Standing", STANDINGS, faction.standing + 2),),
        facts=tuple(facts),
        held=tuple(Held("Tags", tag.name, id=tag.id) for tag in faction.tags.values()),
        relations=tuple(relations),
        ended=faction.ended,
    )


def _crew(sheet: Sheet, crew: Crew, settings: Settings) -> Sheet:
    def to_spend(resolve: int) -> Boxes:
        return ("Resolve", resolve), ("Slots", settings.personal_slots)

    held = [
        Held(
            "Members",
            each.name,
            f"Resolve {each.resolve}",
            each.id,
            comes="{name} joined",
            goes="{name} is gone",
            boxes=to_spend(each.resolve),
        )
        for each in crew.members.values()
    ]
    for place, label in CREW_LISTS.items():
        held += [Held(label, tag.name, id=tag.id) for tag in crew.tags_in(place).values()]
    tracks = [
        _track(label, climb, climb.member)
        for place, label in CREW_CLIMBS.items()
        for climb in crew.climbs_in(place).values()
    ]
    facts = (Fact("Growth to pick", str(crew.picks)),) if crew.picks else ()
    return sheet._replace(
        held=tuple(held),
        tracks=tuple(tracks),
        facts=facts,
        blanks=("Goal", "Project", *CREW_LISTS.values()),
        boxes=(("Party slots", settings.slots),),
        blank_steps=STEPS,
        blank_line=Held("Members", "", boxes=to_spend(Member.resolve)),
    )


def as_json(board: Board, id: str, viewer: Viewer[Board]) -> Written:
    side = known_side(board, id, viewer)
    written = _force_json(side)
    if isinstance(side, Crew):
        aspirations = {each.member: _climb_json(each) for each in side.aspirations.values()}
        return written | {
            **{place: _names(side.tags_in(place)) for place in CREW_LISTS},
            "goal": next(map(_climb_json, side.goals.values()), None),
            "projects": [_climb_json(each) for each in side.projects.values()],
            "members": [
                {
                    "name": each.name,
                    "resolve": each.resolve,
                    "aspiration": aspirations.get(each.name),
                }
                for each in side.members.values()
            ],
        }
    names = {id: viewer.say(viewer.latest(each).name) for id, each in board.factions.items()}
    return written | {
        "want": side.want,
        "agendas": [_climb_json(agenda) for agenda in side.agendas.values()],
        "face": viewer.say(side.face),
        "challenge": side.face_challenge(),
        "standing": str(side.standing),
        "relations": {names[id]: str(each) for id, each in side.relations.items()},
        "anger": side.anger,
        "at_war": names.get(side.at_war),
    }


def _force_json(side: Force) -> Written:
    dice = {"power": str(side.power), "wealth": str(side.wealth)}
    return {"name": side.name, **dice, "tags": _names(side.tags)}


def _names(items: dict[str, Tag]) -> list[str]:
    return [item.name for item in items.values()]


def _climb_json(climb: Climb) -> Written:
    return {"name": climb.name, "die": str(climb.die)} | ({"hidden": True} if climb.hidden else {})
