"""Small boards of each ruleset, with house moves that follow from a seed."""

from random import Random

import yaml

from tests.tables import Game

RULESETS = ("zidara", "operations", "clocks")
STATS = {
    "zidara": ("power", "wealth"),
    "operations": ("power", "resources"),
    "clocks": ("Tier", "Coin"),
}


def board(root, rules, seed=0, **settings):
    random, game = Random(seed), Game(root, rules, **settings)
    for name in ("Ash", "Birch"):
        if rules == "zidara":
            dice = {key: random.choice(("d4", "d6", "d10")) for key in STATS[rules]}
            game.faction(name, **dice, agendas=[f"Plan of {name}"])
        elif rules == "operations":
            figures = {key: random.randint(1, 5) for key in STATS[rules]}
            game.faction(name, **figures, reputation=2, size=20, wp=30)
        else:
            stats = {key: random.randint(0, 2) for key in STATS[rules]}
            clock = {"name": f"Plan of {name}", "size": 8, "filled": random.randint(0, 6)}
            game.faction(name, stats=stats, clocks=[clock])
    if rules == "clocks":
        game.sheet(
            "party.md", name="Rooks", stats={"Tier": 1, "Coin": 1}, clocks=["Get a boat 1/6"]
        )
    return game


def house_move(rules, seed):
    random, stats = Random(seed), STATS[rules]
    fixed = {"zidara": "d8", "operations": "12", "clocks": "5"}[rules]
    return {
        "own": random.choice(stats),
        "against": random.choice((*stats, fixed)),
        "won": {random.choice(("us", "them")): {random.choice(stats): random.choice(("+1", "-1"))}},
        "lost": {"us": {random.choice(stats): "-1"}},
    }


def move_key(rules):
    return "operation" if rules == "operations" else "move"


def with_settings(game, **changes):
    settings = yaml.safe_load(game.read("campaign.yaml")) | changes
    kept = {key: each for key, each in settings.items() if each is not None}
    return game.write("campaign.yaml", yaml.safe_dump(kept, sort_keys=False))


def turn(game, *scenes, **plan):
    """No faction moves, unless the plan says so."""
    return game.plan(scenes=list(scenes), **plan).run("resolve")


def clock(game, name, *words):
    return next((e for e in game.status(*words)["clocks"] if e["name"] == name), None)
