"""The board as one audience may see it."""

from collections.abc import Iterator

from zidara_journal.rules.audience import Audience
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.contract import Written
from zidara_journal.rules.display import Fact, Held, Relation, Sheet, Stat, Track
from zidara_journal.rules.grammar import counted, mid
from zidara_journal.rules.operations.board import ATTRIBUTES, MATCHING, Board, Faction, Goal, Leader
from zidara_journal.rules.operations.sight import Known, Sight

MOST_BOXES = 12
FIGURES = {"size": "Size", "wp": "WP", "tension": "Tension"}


def view(board: Board, id: str, audience: Audience[Board]) -> Sheet | None:
    sight = Sight(board, audience)
    if id == PARTY:
        return _nation(board, sight) if audience.sees(board.party) else None
    if not (known := sight.of(id)):
        return None
    faction, latest = board.factions[id], audience.now.factions[id]
    openly = known == Known.OPENLY
    facts = [
        Fact("Face", latest.face),
        Fact("Seat", faction.seat),
        Fact("Alignment", faction.alignment),
    ] * openly
    if known > Known.BY_COVER and faction.secrecy != "open":
        cover = (
            f", as {mid(latest.cover)}" if faction.secrecy == "disguised" and latest.cover else ""
        )
        facts.append(Fact("Secrecy", faction.secrecy.title() + cover))
    if sight.numbers(id):
        facts.append(Fact("Operations", f"{faction.operations(audience.settings)} a turn"))
        facts.append(Fact("Upkeep", f"{faction.upkeep_cost(audience.settings)} WP"))
    return Sheet(
        id=id,
        name=sight.name(id),
        want=audience.say(latest.want) if openly else "",
        stats=tuple(_stats(faction, sight)),
        tracks=tuple(filter(None, (_track(id, goal, sight) for goal in faction.goals.values()))),
        facts=tuple(facts),
        held=tuple(_held(faction, sight)),
        relations=tuple(Relation(ally, "Allied", 2) for ally in faction.allies if sight.of(ally)),
        secret=latest.secret if audience.gm else "",
        revealed=tuple(each for each in faction.revealed if each in latest.revealed),
        ended=faction.ended,
        masked=not openly,
    )


def figures(faction: Faction, sight: Sight) -> dict[str, int]:
    if sight.numbers(faction.id):
        return {name: getattr(faction, name) for name in (*ATTRIBUTES, *FIGURES)}
    learned = {name: sight.learned(f"{faction.id}-{name}") for name in ATTRIBUTES}
    return {name: int(value) for name, value in learned.items() if value}


def _stats(faction: Faction, sight: Sight) -> Iterator[Stat]:
    for name, value in figures(faction, sight).items():
        if name in FIGURES:
            yield Stat(
                FIGURES[name],
                f"{value:,}",
                value,
                scale="Members" if name == "size" else "WP and tension",
            )
        else:
            yield Stat(name.title(), f"{value:+}", value, scale="Attributes")


def _described(pieces: dict[str, str]) -> str:
    said = {"aim": "to {}", "subject": "{}", "scale": "at {} scale"}
    if "aim" not in pieces:
        said["subject"] = "about {}"
    elif "subject" not in pieces:
        said["aim"] = "to {} something"
    return " ".join(form.format(mid(pieces[name])) for name, form in said.items() if name in pieces)


def _track(owner: str, goal: Goal, sight: Sight) -> Track | None:
    name, settings = sight.goal_name(owner, goal), sight.audience.settings
    if not name or not sight.numbers(owner):
        return None
    needs = goal.needed(settings)
    boxes = min(needs, MOST_BOXES)
    steps = tuple(str(-(-needs * n // boxes)) for n in range(1, boxes + 1))
    filled = sum(int(step) <= goal.gpp for step in steps)
    note = f"{_described(sight.goal_pieces(owner, goal))}, DC {goal.difficulty(settings)}"
    return Track(
        goal.id,
        "Secret goal" if goal.secret else "Goal",
        name,
        f"{goal.gpp} of {needs}",
        steps,
        filled,
        note,
    )


def _held(faction: Faction, sight: Sight) -> Iterator[Held]:
    for goal in faction.goals.values():
        name, pieces = sight.goal_name(faction.id, goal), sight.goal_pieces(faction.id, goal)
        if name and not sight.numbers(faction.id):
            yield Held("Goals", name, _described(pieces), goal.id, aim=True)
        elif pieces and not name:
            yield Held("Secret goals", _described(pieces), id=f"{goal.id}-pieces", aim=True)
    if sight.numbers(faction.id):
        for kind, amount in faction.capital.items():
            yield from [Held("Capital", f"{amount:,} {kind.title()}", id=f"capital-{kind}")] * bool(
                amount
            )
        for key, amount in faction.boosts.items():
            source, _, to = key.rpartition("-")
            yield from [Held("Until next turn", f"{amount:+} {to.title()}", source, news=False)] * (
                to != "income"
            )
        for each in faction.backing.values():
            yield Held(
                "Lobbied for",
                f"{each.bonus:+} on a {each.attribute.title()} check",
                each.check * sight.is_ours(faction.id),
                news=False,
            )
        for ally, share in faction.allies.items():
            yield from [
                Held("Alliances", f"{share}% of {mid(sight.name(ally))}", news=False)
            ] * bool(sight.of(ally))
    if sight.gm:
        yield from (Held("Knows", text, news=False) for text in _knowledge(faction, sight.board))


def _knowledge(faction: Faction, board: Board) -> Iterator[str]:
    goals = {goal.id: goal.name for each in board.factions.values() for goal in each.goals.values()}
    for key, value in faction.knows.items():
        about, _, piece = key.rpartition("-")
        if key in board.factions:
            yield f"of {mid(board.factions[key].name)}"
        elif about in board.factions:
            yield f"that {mid(board.factions[about].name)} had {piece.title()} {int(value):+}"
        elif about in goals:
            yield f"the {piece} of “{goals[about]}”"


def _leaders(board: Board, sight: Sight) -> list[tuple[Leader, str]]:
    """Each with the name of whoever holds the role."""
    audience = sight.audience
    latest = audience.now.party.leaders
    leaders = (each for each in board.party.leaders.values() if audience.sees_item(each))
    return [(each, audience.say("".join(latest.get(each.id, each).aliases))) for each in leaders]


def _settlements(board: Board, sight: Sight) -> list[str]:
    return list(filter(None, map(sight.audience.say, board.party.settlements)))


def _nation(board: Board, sight: Sight) -> Sheet:
    nation, leaders = board.party, _leaders(board, sight)
    effects = {
        name: sum(e.aid - e.harm for e, _ in leaders if e.attribute == name) for name in MATCHING
    }
    held = []
    for leader, person in leaders:
        swayed = [
            f"{amount:+} from {how}"
            for amount, how in ((leader.aid, "aid"), (-leader.harm, "subversion"))
            if amount
        ]
        note = f"{leader.attribute} {leader.providing:+}" + (
            f" ({', '.join(swayed)})" if swayed else ""
        )
        held.append(
            Held("Leaders", ": ".join(filter(None, (leader.name, person))), note, leader.id)
        )
    for feud in filter(sight.audience.sees_item, nation.feuds.values()):
        held.append(
            Held(
                "Feuds",
                sight.audience.say(feud.name) or "Somewhere",
                f"{counted(feud.count, 'Feud')}, since turn {feud.since}",
                feud.id,
            )
        )
    held += [Held("Settlements", name) for name in _settlements(board, sight)]
    return Sheet(
        PARTY,
        sight.name(PARTY),
        stats=tuple(
            Stat(name, f"{net:+}", net, scale="What the factions did")
            for name, net in effects.items()
        ),
        facts=(
            Fact("For the kingdom’s turn", "Add these net effects to the nation’s own figures."),
        ),
        held=tuple(held),
        blanks=("Feuds",),
    )


def as_json(board: Board, id: str, audience: Audience[Board]) -> Written:
    sight, settings = Sight(board, audience), audience.settings
    if id == PARTY:
        leaders = _leaders(board, sight)
        return {
            "name": sight.name(id),
            "settlements": _settlements(board, sight),
            "leaders": [
                {
                    "role": e.name,
                    "name": person,
                    "bonus": e.bonus,
                    "attribute": e.attribute,
                    "modifier": e.aid - e.harm,
                }
                for e, person in leaders
            ],
            "effects": {
                name: sum(e.aid - e.harm for e, _ in leaders if e.attribute == name)
                for name in MATCHING
            },
            "feuds": {
                audience.say(e.name): e.count
                for e in board.party.feuds.values()
                if audience.sees_item(e)
            },
        }
    faction, numbers = board.factions[id], sight.numbers(id)
    goals = []
    for goal in faction.goals.values():
        name, pieces = sight.goal_name(id, goal), sight.goal_pieces(id, goal)
        progress = {
            "dc": goal.difficulty(settings),
            "needs": goal.needed(settings),
            "gpp": goal.gpp,
        }
        marks = {mark: True for mark in ("secret", "hidden") if getattr(goal, mark)}
        goals += [
            {"name": name or None, **pieces, **(progress if name and numbers else {}), **marks}
        ] * bool(name or pieces)
    written: Written = {"name": sight.name(id), **figures(faction, sight), "goals": goals}
    written["allies"] = [sight.name(ally) for ally in faction.allies if sight.of(ally)]
    if numbers:
        written |= {"upkeep": faction.upkeep_cost(settings), "capital": faction.capital}
    if sight.of(id) > Known.BY_COVER:
        written |= {"secrecy": faction.secrecy, "player": faction.player}
    return written | ({"knows": list(_knowledge(faction, board))} if audience.gm else {})


def reminders(board: Board) -> list[Fact]:
    return [
        Fact(
            feud.name,
            f"{counted(feud.count, 'Feud')} in {feud.name}: roll Loyalty in the kingdom's turn.",
        )
        for feud in board.party.feuds.values()
    ]
