"""Seeded campaigns of many downtimes, with the players' orders and the GM's scenes."""

from contextlib import suppress
from random import Random

from tests.tables import Game, run
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues import orders
from zidara_journal.downtime.resolve import resolve
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError

WHYS = (
    "The toll-house burned down in the night.",
    "Wren talked her way into the counting-house, and out again.",
    "A wedding ended in a brawl.",
    "The river rose, and the lower town went under for a week.",
)
CREW = {
    "name": "The Night Ferry",
    "power": "d8",
    "wealth": "d6",
    "tags": [{"name": "Quick on the Water", "fits": ["strike", "goal"]}],
    "resources": ["A room over a tavern", "A flat-bottomed boat"],
    "people": ["Mother Tansy", "Old Corin"],
    "goal": {"name": "Buy the old lighthouse", "die": "d4"},
    "projects": [{"name": "A tunnel to the mint", "die": "d6", "gives": "A way into the mint"}],
    "members": [{"name": "Wren", "aspiration": "Clear my name, at d6"}, "Dov", "Ketch"],
}


def long_game(root, rules, seed, downtimes=30, players=True, factions=5):
    """Without `players`, the factions are left to themselves."""
    run("new", root, "--rules", rules, "--seed", seed, "--factions", factions)
    game, random = Game(root), Random(seed)
    if players and rules == "zidara":
        game.sheet("party.md", **CREW)
    elif players and rules == "clocks":
        game.sheet("party.md", name=CREW["name"], stats={"Tier": 2}, clocks=["Buy a boat (24)"])
    elif players:
        first = min((root / "factions").iterdir()).relative_to(root)
        game.replace(first, "\npower:", "\nplayer: true\npower:")
    campaign = load(root)
    for _ in range(downtimes):
        if players:
            campaign = _with_orders(_with_scenes(campaign, random), random)
        outcome = resolve(campaign)
        outcome.save()
        campaign = load(root)
    return game


def viewer_of(game, audience=TABLE):
    campaign = load(game.root)
    return Sources(campaign, campaign.turn().board, audience).viewer


def _with_scenes(campaign, random):
    live = campaign.turn().board.active()
    for _ in range(random.choice((0, 0, 1, 1, 2)) if len(live) > 1 else 0):
        one, other = random.sample(live, 2)
        shared = [{"reveal": "secret"}, {"world": "The old bridge is gone."}, {}]
        shared += [{"broken": True}] if len(live) > 3 and campaign.number > 12 else []
        own = {
            "zidara": [
                *({"standing": "+1"}, {"standing": "-1"}, {"betrayal": True}, {"power": "-1"}),
                *({"war": other.name}, {"won": True}, {"peace": True}, {"done": True}),
                *({"job": "Fetch a box from the marsh"}, {"gain": "Relic: The Glass Key"}),
                {"faction": "crew", "member": "Dov", "drop": True},
            ],
            "operations": [{"wp": "+25"}, {"wp": "+40"}, {"tension": "+9"}, {"size": "+90"}],
            "clocks": [
                *({"standing": "+1"}, {"standing": "-1"}, {"Tier": "+1"}, {"tick": 2}),
                *[{"clock": f"Take ward {campaign.number}", "size": 8}] * 9,
                {"faction": "", "clock": "The drought", "size": 6, "each": 1, "then": "No rain."},
            ],
        }[campaign.rules.name]
        scene = {"faction": one.name, **random.choice([*shared, *own])}
        scene |= {"why": random.choice(WHYS)} if random.random() < 0.7 else {}
        scene |= {"hidden": True} if random.random() < 0.1 else {}
        with suppress(CampaignError):
            campaign = stage.put(campaign, "scenes", scene)
    return campaign


def _with_orders(campaign, random):
    board = campaign.turn().board
    if campaign.rules.name == "zidara":
        movers = ["party", "party"]
        if board.active() and random.random() < 0.4:
            campaign = stage.set_keys(campaign, {"pressure": random.choice(board.active()).name})
    elif campaign.rules.name == "clocks":
        movers = ["party", *(each.id for each in board.active() if random.random() < 0.3)]
    else:
        movers = [each.id for each in board.active() if each.player or random.random() < 0.15]
    for mover in movers:
        by_move = {}
        for offer in orders.offers(campaign, mover):
            if not {"given", "bought", "paid_by"} & offer.order.keys():
                by_move.setdefault(offer.order.get("move") or offer.order["operation"], []).append(
                    offer
                )
        rare = ("buy", "none", "new goal", "abandon goal")
        moves = [move for move in by_move if move not in rare or random.random() < 0.2]
        moves += [move for move in moves if move in ("goal", "interfere", "advance goal")] * 2
        if moves:
            offer = random.choice(by_move[random.choice(moves)])
            order = offer.order
            if offer.key == "crew" and offer.odds.chances and random.random() < 0.3:
                order = order | random.choice(
                    [{"reroll": "Wren"}, {"reroll": "Ketch"}, {"by": "Wren"}]
                )
            with suppress(CampaignError):
                campaign = stage.put(campaign, offer.key, order)
    return campaign
