"""A tag's name as a thing, an asset or a way of being. Each is blank where it wouldn't be safe."""

import re

from zidara_journal.rules.grammar import quoted

# The tags that we roll, as something that a side has.
ASSETS = {
    "Brutal": "name for brutality",
    "Clean Hands": "go-betweens",
    "Deep Pockets": "deep pockets",
    "Devout": "preachers",
    "Dreaded": "fearsome name",
    "Emboldened": "nerve",
    "Entrenched": "hold on the town",
    "Eyes Everywhere": "informers",
    "Good Company": "dinner-table friends",
    "Hard to Find": "hiding places",
    "Holds Letters": "hoard of letters",
    "Loyal Servants": "loyal servants",
    "Old Friends": "old friends",
    "Owed by Everyone": "stock of favours",
    "Seasoned": "old hands",
    "Talk of the Town": "fame",
    "Thick Walls": "thick walls",
    "Uncanny": "uncanny arts",
    "Unhurried": "staying power",
    "Watchdogs": "watchdogs",
    "Well Connected": "connections",
    "Well Lawyered": "lawyers",
}
HAVING = {"Know": "knowing", "Run": "running", "Rule": "ruling"}
# “Private Bailiffs”, but not “Never Sleeps” or “Ruthless”.
PLURAL = re.compile(r"(?!(?:Never|Always|No|Not|Everyone|Nobody)\b)\w+[^s\W] \w+[^sui\W]s")
QUALITY = re.compile(
    r"(?:Well[ -])?\w{3,}(?:able|ible|ful|less|ous|[^e]ed)(?: (?:by|in|on|to|with) .+)?"
    r"|(?:Quick|Light|Fast|Good|Hard|Slow|Rich|Strong|Handy) (?:at|in|of|on|to|with) .+"
)


def as_thing(name: str) -> str:
    """A tag as a thing.

    “Relic: The Tide Tables” is “the Tide Tables”. A mere quality stays in quotes.
    """
    kind, _, proper = (part.strip() for part in name.rstrip(".").rpartition(":"))
    article, _, rest = proper.partition(" ")
    if article in ("The", "A", "An") and rest:
        return f"{article.lower()} {rest}"
    if article in ("Owns", "Holds", "Keeps") and rest.startswith("the "):
        return rest
    is_owned = rest and article.endswith(("'s", "’s"))
    return proper if (kind and proper) or is_owned else quoted(name)


def as_known_thing(name: str) -> str:
    """One that the reader has met: “A boat” is “the boat”."""
    thing = as_thing(name)
    return "" if thing == quoted(name) else re.sub("^an? ", "the ", thing)


def as_asset(name: str) -> str:
    """A tag as something that a side has. To follow “their”."""
    is_plural = PLURAL.fullmatch(name) and not (as_known_thing(name) or as_being(name))
    return ASSETS.get(name, name if is_plural else "")


def as_being(name: str) -> str:
    """“Knows the Flats” is “knowing the Flats”, and “Ruthless” is “being Ruthless”."""
    first, _, rest = name.partition(" ")
    if name in ASSETS or as_known_thing(name):
        return ""
    if rest.startswith("the ") and (having := HAVING.get(first.removesuffix("s"))):
        return f"{having} {rest}"
    return f"being {name}" if QUALITY.fullmatch(name) else ""
