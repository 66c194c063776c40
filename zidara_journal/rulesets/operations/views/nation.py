"""The nation's sheet: its leaders, its Feuds, and what the factions have done to it."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.grammar import counted, signed
from zidara_journal.rules.views.display import Fact, Held, Sheet, Stat
from zidara_journal.rulesets.operations.board import MATCHING, Feud, Leader
from zidara_journal.rulesets.operations.views.knowledge import Knowledge

LEADER = Held("Leaders", "", comes="in office, {name}", goes="out of office, {name}")
FEUD = Held("Feuds", "", comes="a feud began in {name}", goes="the feud in {name} is settled")


def sheet(knows: Knowledge) -> Sheet:
    held = []
    for leader, person in _leaders(knows):
        sways = {"aid": leader.aid, "subversion": -leader.harm}
        swayed = ", ".join(
            f"{signed(amount)} from {how}" for how, amount in sways.items() if amount
        )
        note = f"{leader.attribute} {signed(leader.providing)}" + (f" ({swayed})" if swayed else "")
        name = f"{leader.name}: {person}" if person else leader.name
        held.append(LEADER._replace(name=name, note=note, id=leader.id))
    for feud in _feuds(knows):
        note = f"{counted(feud.count, 'Feud')}, since turn {feud.since}"
        place = knows.viewer.say(feud.name) or "Somewhere"
        held.append(FEUD._replace(name=place, note=note, id=feud.id))
    held += [Held("Settlements", name) for name in _settlements(knows)]
    effects = _effects(knows).items()
    stats = tuple(Stat(name, signed(n), n, scale="What the factions did") for name, n in effects)
    advice = Fact("For the nation’s turn", "Add these net effects to its own figures.")
    name = knows.name(PARTY)
    return Sheet(PARTY, name, stats=stats, facts=(advice,), held=tuple(held), blanks=("Feuds",))


def as_json(knows: Knowledge) -> Written:
    leaders = [
        {"role": each.name, "name": person, "bonus": each.bonus}
        | {"attribute": each.attribute, "modifier": each.aid - each.harm}
        for each, person in _leaders(knows)
    ]
    return {
        "name": knows.name(PARTY),
        "settlements": _settlements(knows),
        "leaders": leaders,
        "effects": _effects(knows),
        "feuds": {knows.viewer.say(feud.name): feud.count for feud in _feuds(knows)},
    }


def _leaders(knows: Knowledge) -> list[tuple[Leader, str]]:
    """Each with the name of whoever holds the role."""
    viewer, latest = knows.viewer, knows.viewer.now.party.leaders
    leaders = filter(viewer.sees_item, knows.board.party.leaders.values())
    return [(each, viewer.say("".join(latest.get(each.id, each).aliases))) for each in leaders]


def _effects(knows: Knowledge) -> dict[str, int]:
    effects = dict.fromkeys(MATCHING, 0)
    for leader, _ in _leaders(knows):
        effects[leader.attribute] += leader.aid - leader.harm
    return effects


def _feuds(knows: Knowledge) -> list[Feud]:
    return list(filter(knows.viewer.sees_item, knows.board.party.feuds.values()))


def _settlements(knows: Knowledge) -> list[str]:
    return list(filter(None, map(knows.viewer.say, knows.board.party.settlements)))
