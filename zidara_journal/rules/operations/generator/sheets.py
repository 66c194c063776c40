"""Building factions and a nation to start from. These tables are ours."""

from collections.abc import Sequence
from random import Random

from zidara_journal.rules.asking import pick_name, pick_row, yes
from zidara_journal.rules.contract import Asker, NewSheet, Written
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.operations.autopilot import GOAL_NAMES, SUBJECTS
from zidara_journal.rules.operations.board import ATTRIBUTES
from zidara_journal.rules.random_names import made_up

# What it is, its names, and the attribute that it is known for.
KINDS = (
    ("A guild of traders", ("The {goods} Exchange", "The {goods} Factors"), "resources"),
    ("A temple", ("The Chapel of the {colour} {thing}", "The {thing} Vigil"), "reputation"),
    ("A noble house", ("House {family}",), "reputation"),
    ("A company of veterans", ("The {colour} Lances",), "power"),
    ("A ring of thieves", ("The {colour} {beasts}",), "power"),
    ("A college", ("The {family} Institute",), "resources"),
    ("A league of farmers", ("The {place} Grange",), "reputation"),
    ("A fellowship of artisans", ("The {thing}wrights",), "resources"),
)
SIZES = {"A few dozen": (20, 60), "About a hundred": (70, 130), "Hundreds": (150, 320)}
ALIGNMENT_ADDS = {
    "Lawful": {"resources": 2},
    "Good": {"reputation": 2},
    "Chaotic": {"power": 2},
    "Evil": {"power": 2},
    "Neutral": {"resources": 1, "reputation": 1},
}
ALIGNMENTS = [
    f"{law} {good}"
    for law in ("Lawful", "Neutral", "Chaotic")
    for good in ("Good", "Neutral", "Evil")
]

KEY_NOTES = {
    "name": "How this faction entered play. The journal keeps track from there: see “zidara status”.\n"
    "Add “hidden: true” to keep all of it from players.",
    "power": "These three are added to its d20 checks, and already include its alignment.",
    "size": "Its members. Every 10 are +1 size modifier, which decides its operations each turn.",
    "wp": "Wealth Points, of 400 gp each.",
    "secrecy": "open, covert, or disguised (then add “cover:” and its false name).",
    "player": "If any faction is the players', they see the others' figures only by Spying.",
    "goals": "Aims: boost, reduce, control, eliminate. Scales: individual, group, settlement, nation.\n"
    "Add “secret: true” to one that has to be spied out.",
}
PARTY_NOTES = {
    "leaders": "Factions aid, subvert and lobby these. The Ruler and the Spymaster choose an attribute."
}


def new_party(random: Random, blank: bool) -> NewSheet:
    if blank:
        return NewSheet({"name": "The Nation", "settlements": [], "leaders": []}, "")
    leaders: list[Written] = []
    for role in ("Ruler", "General", "Councilor", "Treasurer"):
        name = made_up(random, ["{given} {family}"], [each["name"] for each in leaders])
        leaders.append({"role": role, "name": name, "bonus": random.randint(2, 4)})
    leaders[0]["attribute"] = "Loyalty"
    towns = [made_up(random, [pattern]) for pattern in ("{thing}haven", "{goods}ford")]
    return NewSheet(
        {"name": made_up(random, ["{family}mark"]), "settlements": towns, "leaders": leaders}, ""
    )


def new_faction(random: Random, ask: Asker, others: Sequence[Written], name: str) -> NewSheet:
    names = [other["name"] for other in others]
    recent = [(len(others) + step) % len(KINDS) for step in range(2, len(KINDS))]
    label, patterns, strength = KINDS[
        pick_row(ask, "What is it?", [row[0] for row in KINDS], random, recent)
    ]
    name = name or ask.text("Its name:", made_up(random, patterns, names))
    size = random.randint(
        *SIZES[pick_name(ask, "How many members?", SIZES, list(SIZES)[(len(others) + 1) % 3])]
    )
    alignment = ALIGNMENTS[pick_row(ask, "Its alignment?", ALIGNMENTS, random)]
    attributes = {each: random.randint(0, 2) for each in ATTRIBUTES}
    attributes[strength] += 2
    for axis in alignment.split():
        for each, bonus in ALIGNMENT_ADDS[axis].items():
            attributes[each] += bonus
    aim = random.choice(list(GOAL_NAMES))
    subject = SUBJECTS[pick_row(ask, "What is its goal about?", SUBJECTS, random)]
    goal = {"name": ask.text("Name the goal:", GOAL_NAMES[aim].format(subject)), "aim": aim}
    goal |= {"scale": "group" if size < 150 else "settlement", "subject": subject}
    front: Written = {"name": name, **attributes, "size": size, "wp": 20 + size // 10, "tension": 0}
    front |= {"alignment": alignment.replace("Neutral Neutral", "Neutral")}
    front |= {"secrecy": pick_name(ask, "Is it open or covert?", ("open", "covert"))}
    front |= {"player": yes(ask, "Do the players run it?"), "goals": [goal]}
    return NewSheet(front, f"{label}.")


def related(random: Random, sheets: Sequence[NewSheet]) -> list[NewSheet]:
    """Two factions could be allies, and another has it in for the first."""
    if len(sheets) > 2:
        first, second, third = (sheet.front for sheet in sheets[:3])
        subject = first["goals"][0]["subject"]
        second["goals"][0] |= {
            "subject": subject,
            "name": GOAL_NAMES[second["goals"][0]["aim"]].format(subject),
        }
        feud = {
            "name": f"Humble {mid(first['name'])}",
            "aim": "reduce",
            "scale": "group",
            "subject": first["name"],
        }
        third["goals"] = [feud]
    return list(sheets)
