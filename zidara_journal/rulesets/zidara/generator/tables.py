"""The chapter's tables for building a faction and its agendas, in our own words."""

from typing import NamedTuple

from zidara_journal.rules.schemas.settings import HouseTable
from zidara_journal.rulesets.zidara.dice import D2, D4, D6, D8, D10, D12, Die


class AgendaRow(NamedTuple):
    label: str
    starts: Die
    names: tuple[str, ...]
    # More names, so that those rolled in play seldom come round again.
    later: tuple[str, ...]


AGENDAS = (
    AgendaRow(
        "Muscle in on a rival’s trade",
        D6,
        ("Take over {rivals} trade", "Poach {rivals} best customers"),
        ("Drive {rival} off the docks", "Buy up {rivals} debts", "Cut off {rivals} suppliers"),
    ),
    AgendaRow(
        "Put an official in its pocket",
        D8,
        ("Buy a magistrate", "Buy the captain of the gate", "Buy the deciding vote"),
        (
            "Bribe the harbour master",
            "Put a friend in the mayor’s office",
            "Get a hold on the tax assessor",
        ),
    ),
    AgendaRow(
        "Run a cargo in secret",
        D10,
        (
            "Land a cargo by night",
            "Get a sealed wagon through the gates",
            "Slip six crates past customs",
        ),
        (
            "Run a barge of arms upriver",
            "Smuggle a saint’s bones into town",
            "Move the stolen silver",
        ),
    ),
    AgendaRow(
        "Recover something long missing",
        D4,
        (
            "Find the founder’s missing will",
            "Find the sunken bell",
            "Find the door under the old mint",
        ),
        (
            "Raise the wreck of the mail boat",
            "Recover the lost seal",
            "Dig up the paymaster’s chest",
        ),
    ),
    AgendaRow(
        "Keep a witness from talking",
        D8,
        ("Silence the clerk who saw", "Keep the ferryman out of court", "Make a servant forget"),
        (
            "Buy the midwife’s silence",
            "Get the night porter out of town",
            "Discredit the only witness",
        ),
    ),
    AgendaRow(
        "Gain a title, an office or a match",
        D6,
        ("Win a royal charter", "Win a seat on the council", "Marry into old money"),
        (
            "Secure the wardenship of the bridges",
            "Obtain a coat of arms",
            "Get a cousin made bishop",
        ),
    ),
    AgendaRow(
        "Fetch back one of its own",
        D6,
        ("Bring the exile home", "Ransom the heir", "Get the founder out of prison"),
        ("Free the hostages", "Bring back the runaway bride", "Rescue a spy from the galleys"),
    ),
    AgendaRow(
        "Spread to fresh ground",
        D4,
        ("Push into the river wards", "Open a house beyond the walls", "Claim the night market"),
        (
            "Take over the tanneries",
            "Start a ferry to the far shore",
            "Move into the hill villages",
        ),
    ),
    AgendaRow(
        "Ruin a rival for ever",
        D2,
        ("Destroy {rivals} good name", "Expose {rivals} worst crime"),
        (
            "Have {rival} outlawed",
            "Turn the town against {rival}",
            "Take away {rivals} every privilege",
        ),
    ),
    AgendaRow(
        "Stage a great public occasion",
        D6,
        (
            "Stage the midwinter feast",
            "Put an old enemy on trial",
            "Hold the rite of the nine lamps",
        ),
        ("Put on a tournament", "Give a funeral to be remembered", "Revive the old water pageant"),
    ),
    AgendaRow(
        "Run a fugitive to ground",
        D8,
        ("Track down a deserter", "Catch the forger", "Find the one who got away"),
        ("Hunt down the false prophet", "Unmask the pamphleteer", "Bring in the highwayman"),
    ),
    AgendaRow(
        "Reach for the unthinkable",
        D2,
        ("Wake what sleeps under the hill", "Open the plague vault", "Call the drowned to heel"),
        (
            "Put out the eternal flame",
            "Raise the last king from the dead",
            "Steal a year from the calendar",
        ),
    ),
)

SIZES = {
    "Small": ((D4, D6), (D4,)),
    "Local": ((D6, D8), (D6, D8)),
    "City": ((D8, D10), (D8, D10)),
    "Great": ((D10, D12), (D10, D12)),
}


class KindRow(NamedTuple):
    label: str
    names: tuple[str, ...]
    title: str


KINDS = (
    KindRow("An old family with a title", ("House {family}", "The {family} Line"), "Dowager"),
    KindRow("A league of traders", ("The {goods} Exchange", "The {goods} Factors"), "Factor"),
    KindRow(
        "A gang from the back streets", ("The {colour} {beasts}", "The {place} {beasts}"), "Boss"
    ),
    KindRow(
        "A religious house", ("The Chapel of the {colour} {thing}", "The {thing} Vigil"), "Prior"
    ),
    KindRow("An arm of the government", ("The {place} Assize", "The {goods} Excise"), "Provost"),
    KindRow("A society that meets unseen", ("The {colour} {thing}", "The Ninth {thing}"), "Doctor"),
    KindRow("Soldiers for hire", ("The {colour} Lances", "The Company of the {thing}"), "Captain"),
    KindRow("A fellowship of artisans", ("The {thing}wrights", "The {place} Workshops"), "Master"),
    KindRow("A firm run by one family", ("{family} and Daughters", "The {family} Brothers"), "Old"),
    KindRow("An uprising in the making", ("The {place} Rising", "The Free {beasts}"), "Citizen"),
    KindRow(
        "Antiquarians and their hoard", ("The {family} Institute", "The {place} Archive"), "Curator"
    ),
    KindRow(
        "An ancient thing, passing as human", ("The {place} Guest", "The {colour} Aunt"), "Kindly"
    ),
)

WANTS = (
    "To own more this year than last.",
    "To give up nothing.",
    "To pay back an old wrong.",
    "To lay hands on the one prize that eludes it.",
    "To be taken seriously.",
    "To keep its past buried.",
    "To see the statutes rewritten.",
    "To leave a rival in ruins.",
    "To keep its people from harm.",
    "To answer to no one.",
    "To restore what has been lost.",
    "To finish something so that it stays finished.",
)

# How it works, and the tag that this gives it.
METHODS = (
    ("It pays for what it wants.", "Deep Pockets"),
    ("It breaks bones.", "Brutal"),
    ("It sues.", "Well Lawyered"),
    ("It knows things, and lets you know that it does.", "Holds Letters"),
    ("It preaches, and is believed.", "Devout"),
    ("It does you a good turn, and remembers.", "Owed by Everyone"),
    ("It has an ear at every door.", "Eyes Everywhere"),
    ("It makes examples of people.", "Dreaded"),
    ("It gives wonderful dinners.", "Good Company"),
    ("It waits.", "Unhurried"),
    ("It gets someone else to do it.", "Clean Hands"),
    ("It uses arts that have no safe name.", "Uncanny"),
)

SECRETS = (
    "The coffers are empty, and the books are forged.",
    "The one in charge lives under a stolen name.",
    "A lieutenant is plotting to take over.",
    "Proof of a single old crime would finish them.",
    "Take away one person and they fall apart.",
    "They are deep in debt to someone far stronger.",
    "No one has had wages since autumn, and tempers are short.",
    "Their founding story is false, and they don't know.",
    "Government agents have a file on them.",
    "They swore an oath long ago, and can't break it.",
    "Most of their numbers are bluff.",
    "They have a year left, at most.",
)

GROWTH_TAGS = ("Well Connected", "Entrenched", "Emboldened", "Talk of the Town", "Seasoned")
TABLES = {
    "agendas": [row.label for row in AGENDAS],
    "wants": WANTS,
    "secrets": SECRETS,
    "tags": GROWTH_TAGS,
}


def agenda_rows(house: HouseTable) -> list[AgendaRow]:
    """A row of the GM's own is one name, which starts at d4."""

    def own(name: str) -> AgendaRow:
        return AgendaRow(name, D4, (name.replace("{", "{{").replace("}", "}}"),), ())

    return [own(row) if isinstance(row, str) else row for row in house.over(AGENDAS)]
