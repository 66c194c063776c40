"""The questions of a sheet. Each takes the GM's own words, or a row of the chapter's tables."""

from collections.abc import Mapping, Sequence
from random import Random

from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.dialogues.sheets import (
    FACTION_NOTE,
    any_of,
    any_unused,
    ask_short_name,
    name_like,
)
from zidara_journal.rules.grammar import mid, own, sentences
from zidara_journal.rules.random_names import made_up
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rulesets.zidara.board import MOST_AGENDAS
from zidara_journal.rulesets.zidara.climbs import EVERY_DIE
from zidara_journal.rulesets.zidara.dice import STANDINGS
from zidara_journal.rulesets.zidara.generator.tables import (
    GROWTH_TAGS,
    KINDS,
    METHODS,
    SIZES,
    TABLES,
    agenda_rows,
)
from zidara_journal.rulesets.zidara.schemas.sheets import (
    CREW_FITS,
    FACTION_FITS,
    ClimbLine,
    MemberLine,
    TagLine,
)
from zidara_journal.text.yaml.fields import as_mapping, as_separated

# A board with one great power, and others that the crew can reach.
BOARD_SIZES = ("City", "Local", "Small", "Great", "Local")
THINGS = ("Ledger: The {colour} Book", "Relic: The {family} {thing}", "Hall: {place} House")
VIOLENT = ("Brutal", "Dreaded", "Uncanny", "Clean Hands")
DEFENCES = ("Loyal Servants", "Thick Walls", "Old Friends", "Watchdogs", "Hard to Find")

KEY_NOTES = {
    "name": FACTION_NOTE,
    "power": "Dice run d2, d4, d6, d8, d10, d12.",
    "agendas": "Two at most. Each climbs, and happens once it is past d12.",
    "queue": "What it takes up next, in order, in place of a rolled agenda.",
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


BLANK_PARTY: Written = {
    **{"name": "The Crew", "power": "d4", "wealth": "d4", "tags": [], "reputations": []},
    **{"resources": [], "people": [], "goal": None, "projects": [], "members": []},
}
GOALS = ("Make a name in this town", "Buy our way out of debt", "Get a ship of our own")
ASPIRATIONS = ("Clear my name", "Find my brother", "Win back the family shop", "Be feared")
HAUNTS = ("A room over a tavern", "A leaky barge", "A cellar with two doors")
CONTACTS = ("{given} the fence", "{given} the landlord", "{given} the surgeon")


def ask_party(ask: Asker) -> None:
    ask.text("name", "The crew's name:", roll=name_like(KINDS[2].names), needed=True)
    for die in ("power", "wealth"):
        ask.one(die, f"Its {die.title()}:", EVERY_DIE, "d4")
    given, aspiration = name_like(["{given}"]), any_of(ASPIRATIONS)
    for member in ask.rows("members", "Member", MemberLine, given, spare=4, split=as_separated):
        member.number("resolve", "Their Resolve:", 2)
        member.details.text("pronoun", "In recaps: she, he or they?")
        for row in member.rows("aspiration", "Their Aspiration", ClimbLine, aspiration, most=1):
            row.details.one("die", "It stands at:", EVERY_DIE, "d2")
    for row in ask.rows("goal", "Goal", ClimbLine, any_of(GOALS), rolled=1, most=1):
        row.one("die", "It stands at:", EVERY_DIE, "d2")
    for row in ask.rows("tags", "Tag", TagLine, any_of(GROWTH_TAGS), split=as_separated):
        row.many("fits", "It helps to:", CREW_FITS)
    list(ask.rows("resources", "Thing it owns", TagLine, any_of(HAUNTS), rolled=1))
    list(ask.rows("people", "Person it relies on", TagLine, name_like(CONTACTS), rolled=1))


def ask_faction(ask: Asker, others: Mapping[str, str]) -> str:
    kinds, what = {row.label: row for row in KINDS}, ""
    if not ask.old:
        fresh = [row.label for row in KINDS if f"{row.title} " not in str(others)] or list(kinds)
        what = ask.aside.text("what", "What is it?", roll=any_of(fresh), rows=kinds)
    like = [kinds[what]] if what in kinds else KINDS
    name = ask.text(
        "name", "Its name:", roll=lambda r: made_up(r, r.choice(like).names, others), needed=True
    )
    size = BOARD_SIZES[len(others) % len(BOARD_SIZES)]
    power, wealth = SIZES[size]
    ask.one("power", "Its Power:", EVERY_DIE, roll=any_of(power))
    ask.one("wealth", "Its Wealth:", EVERY_DIE, roll=any_of(wealth))
    wants, secrets = (ask.settings.table(e).over(TABLES[e]) for e in ("wants", "secrets"))
    ask_short_name(ask)
    ask.text("want", "What does it want?", roll=any_unused(wants, others), rows=wants)
    _ask_agendas(ask, others)
    method = _ask_tags(ask, others, {"Small": 1, "Local": 2}.get(size, 3))

    def face(random: Random) -> str:
        title = random.choice(like).title
        return made_up(random, [f"{title} {{given}} {{family}}"], [name, *others.values()])

    ask.text("face", "Who is its face?", roll=face)
    ask.details.text("pronoun", "If the faction is one person: she or he?")
    ask.text("secret", "Its secret?", roll=any_unused(secrets, others), rows=secrets)
    ask.one("standing", "How does it see the crew?", STANDINGS, "Neutral")
    with ask.details.within("relations", as_mapping(ask.old.get("relations"))) as relations:
        for other in {**relations.old, **others}:
            relations.one(other, f"How does it see {mid(other)}?", STANDINGS, "Neutral")
    if ask.old:
        return ""
    said = ask.aside.text("about", "What do people say of it?", sentences(what, method))
    return (
        said
        if what.rstrip(".").casefold() in said.casefold()
        else f"{sentences(what)} {said}".strip()
    )


def _ask_agendas(ask: Asker, others: Mapping[str, str]) -> None:
    rows = {
        name.format(rival=in_prose(rival), rivals=own(in_prose(rival))): row
        for row in agenda_rows(ask.settings.table("agendas"))
        for name in row.names
        for rival in (list(others)[-1:] if "{rival" in name else [""])
    }
    taken = " ".join(others.values())
    busy = [row for name, row in rows.items() if name in taken]
    roll = any_of([name for name, row in rows.items() if row not in busy] or list(rows))
    for key, noun, die, rolled, most in (
        ("agendas", "Agenda", "d2", 1, MOST_AGENDAS),
        ("queue", "Queued agenda", "d4", 0, 100),
    ):
        for row in ask.rows(key, noun, ClimbLine, roll, rolled=rolled, most=most):
            name = "" if row.old else row.values.get("name", "")
            starts = str(rows[name].starts) if name in rows else die
            row.one("die", "It starts at:", EVERY_DIE, starts)
            row.details.text("then", "When it happens, how does the world change?")
            row.details.yes("hidden", "Hide it from players?")


def _ask_tags(ask: Asker, others: Mapping[str, str], count: int) -> str:
    """The first says how it works, the second guards it, and the third is a thing."""
    methods, method, names = {tag: how for how, tag in METHODS}, "", list[str]()

    def roll(random: Random) -> object:
        if len(names) % 3 == 2:
            return made_up(random, THINGS)
        return any_unused(DEFENCES if len(names) % 3 else methods, others)(random)

    for row in ask.rows("tags", "Tag", TagLine, roll, rolled=count, split=as_separated):
        names.append(name := "" if row.old else row.values.get("name", ""))
        method = method or methods.get(name, "")
        fits = ["defend"] if name in DEFENCES else []
        if name in methods:
            fits = ["attack" if name in VIOLENT else "advance"]
        row.many("fits", "It helps to:", FACTION_FITS, fits)
        row.details.yes("hidden", "Hide it from players?")
    return method


def relate(random: Random, fronts: Sequence[Written]) -> None:
    """Each has a rival, two are friends, and the crew has crossed one and pleased another."""
    if len(fronts) < 2:
        return
    for place, front in enumerate(fronts):
        rival = fronts[place - 1]["name"]
        is_its_aim = in_prose(rival) in front["agendas"][0]["name"]
        front["relations"] = {rival: "Enemy" if is_its_aim else "Wary"}
    crossed, pleased = random.sample(fronts, 2)
    crossed["standing"], pleased["standing"] = "Wary", "Friendly"
    if len(fronts) > 3:
        one, other = fronts[0], random.choice(fronts[2:-1])
        one["relations"][other["name"]] = other["relations"][one["name"]] = "Friendly"
