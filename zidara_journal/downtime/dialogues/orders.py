"""The plan's orders: those that it has, those that it could have, and their details."""

from collections.abc import Callable
from typing import NamedTuple

from zidara_journal.audience import GM, TABLE, Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime import stage
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.rules.board import PARTY, Board, evolve
from zidara_journal.rules.dialogues.asking import Asker, Dialogue, Written
from zidara_journal.rules.move import Offer
from zidara_journal.rules.views.display import Fact, Odds, Outlook
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.text.names import lookup
from zidara_journal.text.yaml.fields import as_name


class Planned(NamedTuple):
    key: str
    index: int  # type: ignore[assignment]
    mover: str
    order: Written
    # One for each move that it comes to.
    odds: tuple[Odds, ...]
    # Whether players won't see it announced.
    hidden: bool
    why_not: str
    title: str

    def replaced_by(self, offer: Offer) -> Written:
        """An order that the GM has hidden stays hidden, whatever it becomes."""
        return offer.order | ({"hidden": True} if self.order.get("hidden") else {})


def outlook(campaign: Campaign, audience: Audience) -> Outlook:
    """The plan's legal orders, as they would be announced."""
    board, refused = campaign.turn().board, {refusal.at[:2] for refusal in campaign.refusals()}
    legal = evolve(campaign.plan.plan.without(refused), announced=True)
    viewer = Viewer(board, audience, campaign.rule_settings)
    return campaign.rules.outlook(campaign.spare_turn(board), legal, viewer)


def planned(campaign: Campaign, mover: str = "") -> list[Planned]:
    board, plan = campaign.turn().board, campaign.plan.plan
    refused = {refusal.at[:2]: refusal.what for refusal in campaign.refusals()}
    every, found = outlook(campaign, GM).moves, []
    public = {each.id for each in outlook(campaign, TABLE).moves}
    for key, orders in plan.lists_of_orders():
        for index, order in enumerate(campaign.plan.written(key) if key != "scenes" else ()):
            typed = orders[index]
            odds = tuple(each for each in every if each.id == typed.place)
            id = odds[0].side if odds else _mover(board, order)
            # Players know what their own crew does, though it is no part of the announcement.
            unseen = bool(odds) and id != PARTY and typed.place not in public
            why_not = refused.get((key, index), "")
            hidden, title = typed.hidden or unseen, _title(campaign, order, odds)
            found.append(Planned(key, index, id, order, odds, hidden, why_not, title))
    return [each for each in found if mover in ("", each.mover)]


def _title(campaign: Campaign, order: Written, odds: tuple[Odds, ...]) -> str:
    move = str(order.get(campaign.rules.move_key) or "Acts on its own")
    titles = "; ".join(each.title for each in odds)
    return titles or ("Hold still" if move.casefold() == "none" else move.capitalize())


def offers(campaign: Campaign, mover: str = "", replacing: Planned | None = None) -> list[Offer]:
    plan = campaign.plan.plan
    if replacing:
        mover, plan = replacing.mover, plan.without({(replacing.key, replacing.index)})
    orders = campaign.rules.dialogues().orders
    found = orders.menu(campaign.spare_turn(campaign.turn().board), plan, mover)
    if replacing:
        return [each for each in found if orders.can_replace(replacing.order, each.order)]
    return found


def order_dialogue(
    campaign: Campaign, key: str, order: Written, index: int | None = None
) -> Dialogue[Written]:
    turn = campaign.spare_turn(campaign.turn().board)

    def dialogue(ask: Asker) -> Written:
        ask = ask.editing(order)
        if mover := _mover(turn.board, order):
            campaign.rules.dialogues().orders.ask_order(ask, turn, mover)
        if ask.values != order:
            tried(lambda: stage.with_item(campaign, key, ask.written, index))
        return ask.written

    return dialogue


def plan_dialogue(campaign: Campaign) -> Dialogue[Written]:
    """Its result holds the keys that changed, for `stage.set_keys`."""
    old, board = campaign.rules.plan.tidy(campaign.plan.document.data), campaign.turn().board

    def dialogue(ask: Asker) -> Written:
        ask = ask.editing({"downtime": campaign.number} | old)
        ask.text("title", "A title (blank to have one drafted):")
        usual = campaign.dates.text(campaign.dates.next)
        ask.text("date", f"The date in your world{f' (blank for {usual})' if usual else ''}:")
        campaign.rules.dialogues().orders.ask_plan(ask, board)
        if ask.changes:
            tried(lambda: stage.with_keys(campaign, ask.changes))
        return ask.changes

    return dialogue


def left_to_spend(campaign: Campaign) -> dict[str, list[Fact]]:
    """For each side that the players run."""
    plan = campaign.plan.plan.without({refusal.at[:2] for refusal in campaign.refusals()})
    return campaign.rules.dialogues().orders.left_to_spend(
        campaign.spare_turn(campaign.turn().board), plan
    )


def tried(change: Callable[[], object]) -> None:
    """A mistake in what isn't saved yet has no line: it is a refusal of the answers."""
    try:
        change()
    except CampaignError as error:
        raise Refusal(error.problems[0].what) from None


def _mover(board: Board, order: Written) -> str:
    """Blank for a name that no faction has."""
    if "faction" not in order:
        return PARTY
    return lookup(as_name(order["faction"]), board.factions) or ""
