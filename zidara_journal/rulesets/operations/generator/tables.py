"""Tables for a new faction and its goals. They are ours."""

from zidara_journal.rules.grammar import mid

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
SIZES = ((70, 130), (150, 320), (20, 60))
ALIGNMENT_ADDS = {
    "Lawful": {"resources": 2},
    "Good": {"reputation": 2},
    "Chaotic": {"power": 2},
    "Evil": {"power": 2},
    "Neutral": {"resources": 1, "reputation": 1},
}
ALIGNMENTS = [
    f"{law} {good}".replace("Neutral Neutral", "Neutral")
    for law in ("Lawful", "Neutral", "Chaotic")
    for good in ("Good", "Neutral", "Evil")
]

AIMS_ROLLED = ("control", "boost", "reduce")
# For each subject, a goal with each of those aims.
GOAL_NAMES = {
    "the river tolls": (
        "Take over the river tolls",
        "Double the river tolls",
        "Halve the river tolls",
    ),
    "the grain market": (
        "Corner the grain market",
        "Build a new grain market",
        "Break the grain market",
    ),
    "the town watch": ("Buy the town watch", "Arm the town watch", "Disarm the town watch"),
    "the mint": ("Win the keys of the mint", "Bring new silver to the mint", "Discredit the mint"),
    "the pilgrim road": (
        "Take charge of the pilgrim road",
        "Pave the pilgrim road",
        "Close the pilgrim road",
    ),
    "the salt trade": ("Corner the salt trade", "Revive the salt trade", "Undercut the salt trade"),
    "the law courts": ("Pack the law courts", "Reform the law courts", "Muzzle the law courts"),
    "the border forts": (
        "Take command of the border forts",
        "Rebuild the border forts",
        "Empty the border forts",
    ),
    "the harvest fair": (
        "Take over the harvest fair",
        "Win a charter for the harvest fair",
        "Drive the traders from the harvest fair",
    ),
    "the old quarry": ("Claim the old quarry", "Reopen the old quarry", "Flood the old quarry"),
    "the post road": (
        "Buy up the inns on the post road",
        "Clear the post road of bandits",
        "Put a toll on the post road",
    ),
    "the royal forest": (
        "Win the wardenship of the royal forest",
        "Replant the royal forest",
        "Strip the royal forest of oak",
    ),
}
SETTLEMENT_GOALS = (
    "Win the council of {}",
    "Build a market hall in {}",
    "Draw the trade away from {}",
)


def goal_name(aim: str, subject: str) -> str:
    """Any subject that isn't in the table is a settlement."""
    return GOAL_NAMES.get(subject, SETTLEMENT_GOALS)[AIMS_ROLLED.index(aim)].format(mid(subject))


TABLES = {"goals": [goal_name(aim, each) for aim in AIMS_ROLLED for each in GOAL_NAMES]}
