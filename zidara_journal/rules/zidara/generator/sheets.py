"""Building factions from the chapter's tables, rolled or picked."""

from collections.abc import Sequence
from random import Random

from zidara_journal.rules.asking import pick_name, pick_row
from zidara_journal.rules.contract import Asker, NewSheet, Written
from zidara_journal.rules.grammar import mid, own
from zidara_journal.rules.random_names import made_up
from zidara_journal.rules.zidara.dice import STANDINGS
from zidara_journal.rules.zidara.generator.tables import (
    AGENDAS,
    KINDS,
    METHODS,
    SECRETS,
    SIZES,
    WANTS,
)

# A board with one great power, and others that the crew can reach.
BOARD_SIZES = ("City", "Local", "Small", "Great", "Local")
THINGS = ("Ledger: The {colour} Book", "Relic: The {family} {thing}", "Hall: {place} House")
DEFENCES = ("Loyal Servants", "Thick Walls", "Old Friends", "Watchdogs", "Hard to Find")

KEY_NOTES = {
    "name": "How this faction entered play. The journal keeps track from there: see “zidara status”.\n"
    "Add “hidden: true” to keep all of it from players.",
    "power": "Dice run d2, d4, d6, d8, d10, d12.",
    "agendas": "Two at most. Each climbs, and happens once it is past d12.",
    "tags": "A tag adds a step to the rolls that it fits. One with a colon is a thing, and can be taken.",
    "secret": "Players never see this until you reveal it.",
    "standing": "Toward the crew: Enemy, Wary, Neutral, Friendly or Ally.",
    "relations": "Toward other factions. Any that isn't listed is Neutral.",
}
PARTY_NOTES = {
    "name": "How the crew entered play. The journal keeps track from there: see “zidara status”.",
    "resources": "Things that the crew owns, and people that it relies on. Factions can take both.",
    "goal": "The Goal and projects climb like agendas, as in {name: Buy a boat, die: d2}.",
    "members": "One line each below, as in: - {name: Wren, resolve: 2, aspiration: Clear my name}",
}


def new_party(random: Random, blank: bool) -> NewSheet:
    front: Written = {
        "name": "The Crew",
        "power": "d4",
        "wealth": "d4",
        "tags": [],
        "reputations": [],
    }
    front |= {"resources": [], "people": [], "goal": None, "projects": [], "members": []}
    if not blank:
        front["goal"] = {"name": "Make a name in this town", "die": "d2"}
        front["people"] = [made_up(random, ["{given} the fence", "{given} the landlord"])]
        front["resources"] = ["A room over a tavern"]
    return NewSheet(front, "")


def new_faction(random: Random, ask: Asker, others: Sequence[Written], name: str) -> NewSheet:
    def taken(key: str, rows: Sequence[str]) -> list[int]:
        said = str([other.get(key) for other in others])
        return [row for row, text in enumerate(rows) if text in said]

    names = [other["name"] for other in others]
    size = pick_name(ask, "How big is it?", SIZES, BOARD_SIZES[len(others) % len(BOARD_SIZES)])
    titles = taken("face", [f"{row.title} " for row in KINDS])
    kind = KINDS[pick_row(ask, "What is it?", [row.label for row in KINDS], random, titles)]
    name = name or ask.text("Its name:", made_up(random, kind.names, names))
    want = WANTS[pick_row(ask, "What does it want?", WANTS, random, taken("want", WANTS))]
    ways = taken("tags", [tag for _, tag in METHODS])
    method, tag = METHODS[
        pick_row(ask, "How does it work?", [row[0] for row in METHODS], random, ways)
    ]
    secret = SECRETS[pick_row(ask, "Its secret?", SECRETS, random, taken("secret", SECRETS))]
    busy = [
        n
        for n, row in enumerate(AGENDAS)
        if taken("agendas", row.names) or ("{" in row.names[0] and not names)
    ]
    row = AGENDAS[pick_row(ask, "What is it doing?", [row.label for row in AGENDAS], random, busy)]
    rival = random.choice(names) if names else ""
    agenda = random.choice(row.names).format(
        rival=mid(rival or "a rival"), rivals=own(mid(rival or "a rival"))
    )
    face = made_up(
        random,
        [f"{kind.title} {{given}} {{family}}"],
        [*names, name, *(o.get("face", "") for o in others)],
    )
    power, wealth = SIZES[size]
    tags: list[Written | str] = [{"name": tag, "fits": [random.choice(("advance", "attack"))]}]
    if size != "Small":
        tags.append({"name": random.choice(DEFENCES), "fits": ["defend"]})
    if size in ("City", "Great"):
        tags.append(made_up(random, THINGS))
    front = {
        "name": name,
        "power": str(random.choice(power)),
        "wealth": str(random.choice(wealth)),
        "want": want,
        "agendas": [{"name": ask.text("Name the agenda:", agenda), "die": str(row.starts)}],
        "tags": tags,
        "face": ask.text("Who is its face?", face),
        "secret": secret,
        "standing": pick_name(ask, "How does it see the crew?", STANDINGS, "Neutral"),
        "relations": {rival: "Enemy" if "{" in row.names[0] else "Wary"} if rival else {},
    }
    return NewSheet(front, f"{kind.label}. {method}")


def related(random: Random, sheets: Sequence[NewSheet]) -> list[NewSheet]:
    """Everyone has a rival, two are friends, and the crew has crossed one and pleased another."""
    fronts = [sheet.front for sheet in sheets]
    if len(fronts) > 1:
        fronts[0]["relations"] = {fronts[1]["name"]: "Wary"}
        crossed, pleased = random.sample(fronts, 2)
        crossed["standing"], pleased["standing"] = "Wary", "Friendly"
    strangers = [
        (one, other)
        for n, one in enumerate(fronts)
        for other in fronts[:n]
        if other["name"] not in one["relations"] and one["name"] not in other["relations"]
    ]
    if strangers:
        one, other = random.choice(strangers)
        one["relations"][other["name"]] = other["relations"][one["name"]] = "Friendly"
    return list(sheets)
