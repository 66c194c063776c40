"""The questions of a sheet. Each takes the GM's own words, or a row of the tables."""

from collections.abc import Mapping, Sequence
from random import Random

from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.dialogues.sheets import (
    FACTION_NOTE,
    any_between,
    any_of,
    any_unused,
    ask_short_name,
    name_like,
)
from zidara_journal.rules.grammar import mid, sentence
from zidara_journal.rules.random_names import made_up
from zidara_journal.rulesets.operations.board import AIMS, ATTRIBUTES, MATCHING, SCALES
from zidara_journal.rulesets.operations.generator.tables import (
    AIMS_ROLLED,
    ALIGNMENT_ADDS,
    ALIGNMENTS,
    GOAL_NAMES,
    KINDS,
    SIZES,
    goal_name,
)
from zidara_journal.rulesets.operations.schemas.sheets import ROLES, SECRECIES, GoalLine, LeaderLine
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import as_separated

KEY_NOTES = {
    "name": FACTION_NOTE,
    "power": "These three are added to its d20 checks, and already include its alignment.",
    "size": "Its members. Every 10 are +1 size modifier, which decides its operations each turn.",
    "wp": "Wealth Points, of 400 gp each.",
    "secrecy": "open, covert, or disguised (then add “cover:” and its false name).",
    "player": "If any faction is the players', they see the others' figures only by Spying.",
    "goals": "Aims: boost, reduce, control, eliminate. Scales: individual, group, settlement, nation.\n"
    "Add “secret: true” to one that has to be spied out.",
    "queue": "The goals that it takes up next, in order, whenever it has none.",
}
PARTY_NOTES = {
    "leaders": "Factions aid, subvert and lobby these. The Ruler and the Spymaster choose an attribute."
}


BLANK_PARTY: Written = {"name": "The Nation", "settlements": [], "leaders": []}
FIRST_ROLES = ("Ruler", "General", "Councilor", "Treasurer")
PERSON = ("{given} {family}",)
TOWNS = ("{thing}haven", "{goods}ford")
GOALS = {goal_name(aim, each): (aim, each) for aim in AIMS_ROLLED for each in GOAL_NAMES}


def ask_party(ask: Asker) -> None:
    ask.text("name", "The nation's name:", roll=name_like(["{family}mark"]), needed=True)
    taken: list[str] = []

    def town(random: Random) -> str:
        return made_up(random, [TOWNS[len(taken) % 2]], taken)

    def role(_: Random) -> str:
        roles = (*FIRST_ROLES, *map(str.title, ROLES))
        return next((each for each in roles if each not in taken), "")

    for row in ask.rows("settlements", "Settlement", GoalLine, town, rolled=2, split=as_separated):
        taken.append(row.values.get("name", ""))
    for row in ask.rows("leaders", "Office", LeaderLine, role, rolled=4, named_by="role"):
        taken.append(title := row.values.get("role", ""))
        taken.append(row.text("name", "Who holds it?", roll=name_like(PERSON, taken)))
        row.number("bonus", "Their bonus:", roll=any_between(2, 4))
        row.one("attribute", "It adds to:", list(MATCHING), ROLES.get(fold(title), ""))


def ask_faction(ask: Asker, others: Mapping[str, str]) -> str:
    kinds, what = {row[0]: row for row in KINDS}, ""
    if not ask.old:
        due = [KINDS[(len(others) + step) % len(KINDS)][0] for step in (0, 4)]
        what = ask.aside.text("what", "What is it?", roll=any_of(due), rows=kinds)
    like = [kinds[what]] if what in kinds else KINDS
    ask.text("name", "Its name:", roll=lambda r: made_up(r, r.choice(like)[1], others), needed=True)
    alignment = ask.text("alignment", "Its alignment?", roll=any_of(ALIGNMENTS), rows=ALIGNMENTS)
    for name in ATTRIBUTES:
        least = sum(ALIGNMENT_ADDS.get(axis, {}).get(name, 0) for axis in alignment.split())
        least += 2 if what in kinds and kinds[what][2] == name else 0
        ask.number(name, f"Its {name.title()}:", roll=any_between(least, least + 2))
    size = ask.number(
        "size", "Its Size, in members:", roll=any_between(*SIZES[len(others) % len(SIZES)])
    )
    ask.number("wp", "Its Wealth Points:", roll=any_between(20 + size // 10, 24 + size // 10))
    ask.details.number("tension", "Its tension:")
    if ask.one("secrecy", "Is it open, covert or disguised?", SECRECIES) == "disguised":
        ask.text("cover", "The name that others know it by:", needed=True)
    elif ask.values.get("secrecy") == "open":
        ask.values.pop("cover", None)
    ask.yes("player", "Do the players run it?")
    for key, noun, rolled in (("goals", "Goal", 1), ("queue", "Queued goal", 0)):
        for row in ask.rows(
            key,
            noun,
            GoalLine,
            any_unused(ask.settings.table("goals").over(list(GOALS)), others),
            rolled=rolled,
        ):
            ask_goal(row, "" if row.old else row.values.get("name", ""))
            row.details.text("then", "When it is achieved, how does the world change?")
            row.details.yes("hidden", "Hide it from players?")
    ask_short_name(ask)
    ask.text("want", "What does it want?")
    ask.text("face", "Who is its face?", roll=name_like(PERSON, others.values()))
    ask.text("secret", "Its secret?")
    ask.details.text("seat", "Where is its seat?")
    return sentence(what)


def ask_goal(ask: Asker, name: str) -> None:
    aim, subject = GOALS.get(name, ("boost", ""))
    ask.one("aim", "Its aim?", AIMS, aim)
    ask.one("scale", "Its scale?", SCALES, "group")
    ask.text("subject", "Its subject:", subject)
    ask.yes("secret", "Does it have to be spied out?")


def relate(random: Random, fronts: Sequence[Written]) -> None:
    """Two factions could be allies, and another has it in for the first."""
    if len(fronts) > 2:
        first, second, third = (front["goals"][0] for front in fronts[:3])
        subject, rival = first["subject"], fronts[0]["name"]
        taken = {front["goals"][0]["name"] for front in (fronts[0], *fronts[3:])}
        aims = [each for each in (second["aim"], *AIMS_ROLLED) if each != first["aim"]]
        aim = min(aims, key=lambda each: goal_name(each, subject) in taken)
        if goal_name(aim, subject) not in taken:
            second |= {"aim": aim, "subject": subject, "name": goal_name(aim, subject)}
        third |= {"name": f"Humble {mid(rival)}", "aim": "reduce", "subject": rival}
