"""The details of an order, and of the plan."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Asker, Written, without_blanks
from zidara_journal.rules.grammar import own
from zidara_journal.rules.move import Offer
from zidara_journal.rules.views.display import Fact
from zidara_journal.rulesets.zidara.board import Board, Crew, Faction, Force, Turn
from zidara_journal.rulesets.zidara.contest import fitting
from zidara_journal.rulesets.zidara.moves import crew_moves, faction_moves
from zidara_journal.rulesets.zidara.rehearsal import rehearsed
from zidara_journal.rulesets.zidara.reminders import PAY
from zidara_journal.rulesets.zidara.schemas.plan import Plan, Pressures
from zidara_journal.rulesets.zidara.views.offers import crew_offers, faction_offers
from zidara_journal.text.names import fold, lookup
from zidara_journal.text.yaml.fields import as_flag, as_name, as_number, as_separated

PLAN_HELP = """
A faction's move is advance, attack, scheme, recover, move on the crew, or none.
Add “spend: true” to a second move, and “rolled: {own: 7}” for dice rolled at the table.
Remove the # from any of these that you need:

pressure: A faction's name
crew:
  - move: interfere     # or strike, deal, work for it, goal, project, rebuild
    target: A faction's name
    slots: 2
scenes:
  - why: The crew burned their warehouse.
    faction: A faction's name
    wealth: -1
    standing: -1
"""


def menu(turn: Turn, plan: Plan, mover: str) -> list[Offer]:
    offers = [*faction_offers(turn, plan, mover)] if mover != PARTY else []
    offers += crew_offers(turn, plan, every_way=False) if mover in ("", PARTY) else []
    return list(map(_with_full_title, offers))


def _with_full_title(offer: Offer) -> Offer:
    title = offer.title
    if offer.key == "factions" and "take" in offer.order:
        title += f": {offer.order['take']}"
    if offer.order.keys() & {"given", "bought"}:
        title += ", on an extra slot"
    return offer._replace(odds=offer.odds._replace(title=title))


def can_replace(old: Written, new: Written) -> bool:
    return _is_paid_for(old) == _is_paid_for(new)


def _is_paid_for(order: Written) -> bool:
    """Whether it comes on top of a faction's own move."""
    buys = fold(as_name(order.get("move", ""))) in ("buy", "spend")
    is_bought = buys and "faction" in order and "take" in order
    return is_bought or as_flag(order.get("spend", False)) or "paid_by" in order


def ask_order(ask: Asker, turn: Turn, mover: str) -> None:
    side, details, name = turn.board.side(mover), ask.details, fold(ask.old.get("move", ""))
    move = crew_moves(turn).get(name) if mover == PARTY else faction_moves(turn).get(name)
    keys = move.keys if move else ()
    if isinstance(side, Crew):
        _ask_extra_slots(ask, side)
        members = {e.name: f"{e.name}, with their own lines" for e in side.members.values()}
        if "by" in keys and members:
            ask.one("by", "Who rolls?", {"": "The crew, with its Power"} | members)
            if ask.values.get("by") != ask.old.get("by"):
                ask.values.pop("using", None)
    if ask.values.get("by"):
        lines = ", ".join(as_separated(ask.values.get("using")))
        words = "Which of their lines fit? Separate them with commas:"
        ask.values["using"] = ask.aside.text("lines", words, lines)
    elif "using" in keys and not ask.old.get("by"):
        _ask_tags(ask, side, name)
    if "pay" in keys:
        ask.one("pay", "What will it pay?", PAY)
    if name == "scheme" and isinstance(side, Faction):
        blank = "the next in its queue" if side.queued() else "a rolled one"
        ask.text("agenda", f"Its new agenda (blank for {blank}):")
    if name == "interfere":
        id = lookup(as_name(ask.old.get("target", "")), turn.board.factions)
        agendas = [each.name for each in turn.board.factions[id].agendas.values()] if id else []
        if len(set(agendas)) > 1:
            options = {"": "Whichever it is advancing"} | {each: each for each in agendas}
            details.one("agenda", "Against which agenda?", options)
    details.yes("hidden", "Hide it from players?")


def _ask_tags(ask: Asker, side: Force, move: str) -> None:
    tags = side.edges()
    usual = [tags[each].name for each in fitting(side, None, move)]
    ask.many("using", "Which tags fit?", [tag.name for tag in tags.values()], usual)


def _ask_extra_slots(ask: Asker, crew: Crew) -> None:
    sources = {each.name: f"A personal slot from {each.name}" for each in crew.members.values()}
    sources["-"] = "A step of Wealth"
    was = [*as_separated(ask.old.get("given")), *["-"] * as_number(ask.old.get("bought", 0))]
    now = [
        ask.editing({f"slot/{n}": each}).one(f"slot/{n}", "Where is the extra slot from?", sources)
        for n, each in enumerate(was)
    ]
    if now != was:
        given = [each for each in now if each != "-"]
        ask.values.update(given=given or "", bought=now.count("-") or "")


def ask_plan(ask: Asker, board: Board) -> None:
    names = {each.name: each.name for each in board.active()}
    ask.one("pressure", "The faction pressure:", {"": "None yet"} | names)
    with ask.within("pressures", Pressures.tidy(ask.old.get("pressures", {}))) as pressures:
        kinds = ("personal", "party", "world")
        texts = {kind: pressures.text(kind, f"The {kind} pressure:") for kind in kinds}
    ask.many("ignored", "Which did the crew ignore?", without_blanks(texts))


def left_to_spend(turn: Turn, plan: Plan) -> dict[str, list[Fact]]:
    now = rehearsed(turn, plan)
    crew = now.board.party
    facts = [
        Fact("Party slots", f"{now.party_slots} of {now.settings.slots}"),
        Fact("Wealth", str(crew.wealth)),
    ]
    for id, member in crew.members.items():
        left = now.settings.personal_slots - now.given.count(id)
        facts.append(Fact(f"{own(member.name)} slots", f"{left} of {now.settings.personal_slots}"))
    return {PARTY: facts}
