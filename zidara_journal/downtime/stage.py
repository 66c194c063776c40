"""Writing the plan: opening it, and each later edit. The GM's lines and comments stay as typed.

Each edit is one commit, is refused if the files have changed, and gives the new campaign.
"""

from collections.abc import Callable
from dataclasses import replace
from hashlib import blake2b
from itertools import count

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.tally import read_tally
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.downtime.kept_dice import keys_of, remembering, saved_answers
from zidara_journal.downtime.resolve import no_entry_yet, seeded, uses_real_dice
from zidara_journal.downtime.seed import keep_seed
from zidara_journal.downtime.unhiding import tally_after_edit
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.board import evolve
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.table import DicelessTable
from zidara_journal.text.yaml.edits import Editable
from zidara_journal.text.yaml.writer import comment

SAVED_ANSWERS = ("answers", "unfinished")


def version(campaign: Campaign) -> str:
    """It changes whenever the plan, a sheet or the number of the downtime does."""
    sheets = filter(None, (*campaign.roster.factions, campaign.roster.party))
    state = campaign.number, campaign.plan_digest, [(e.file, e.front.data, e.body) for e in sheets]
    return blake2b(repr(state).encode(), digest_size=8).hexdigest()


def proposals(campaign: Campaign) -> list[tuple[Written, str]]:
    """An order, and the reason for it, for each faction that the plan leaves out."""
    campaign.insist_on_legal_orders()
    return _proposals(campaign, campaign.plan.plan)


def _proposals(campaign: Campaign, plan: object) -> list[tuple[Written, str]]:
    turn = campaign.turn()
    turn.table = remembering(
        campaign, DicelessTable() if uses_real_dice(campaign) else seeded(campaign)
    )
    return campaign.rules.propose(turn, plan)


def open_plan(campaign: Campaign) -> Campaign:
    changed = _with_proposed(campaign, proposals(campaign))
    return save(campaign, changed, rolls=not uses_real_dice(campaign))


def _with_proposed(campaign: Campaign, found: list[tuple[Written, str]]) -> Campaign:
    def write(text: Editable) -> None:
        for order, why in found:
            text.append("factions", order, why)

    return edited(campaign, write)


def put(campaign: Campaign, key: str, item: Written, index: int | None = None) -> Campaign:
    """Adds an order or a scene, or puts it in the place of another."""
    return save(campaign, _with_fresh_proposals(campaign, with_item(campaign, key, item, index)))


def with_item(campaign: Campaign, key: str, item: Written, index: int | None) -> Campaign:
    """As `put`, but unsaved. Orders that counted on the one replaced are left to be mended."""
    if index is None:
        return _with_added(campaign, key, item)
    changed = edited(campaign, lambda text: text.replace(key, index, item))
    if all(refusal.at[:2] != (key, index) for refusal in changed.refusals()):
        return _with_dice_in_place(campaign, changed, key, index)
    # It may count on an order that comes after it.
    return _with_added(without_item(campaign, key, index), key, item)


def remove(campaign: Campaign, key: str, index: int) -> Campaign:
    return save(campaign, _with_fresh_proposals(campaign, without_item(campaign, key, index)))


def _with_fresh_proposals(was: Campaign, changed: Campaign) -> Campaign:
    """A scene, such as a war, may give a faction other moves. Those that the GM chose stay."""
    if was.plan.plan.scenes == changed.plan.plan.scenes or not was.plan.plan.factions:
        return changed
    before, after = _unasked(was), _unasked(changed)
    for name in (name for name in before if name in after):
        orders = list(enumerate(changed.plan.written("factions")))
        own = [(n, e) for n, e in orders if e.get("faction") == name and "paid_by" not in e]
        is_as_proposed = [_as_typed(e) for _, e in own] == [_as_typed(e) for e, _ in before[name]]
        if is_as_proposed and before[name][0][1] != after[name][0][1]:
            for index, _ in reversed(own):
                changed = without_item(changed, "factions", index)
            changed = _with_proposed(changed, after[name])
    return changed


def _as_typed(order: Written) -> dict[str, str]:
    return {key: str(each).lower() for key, each in order.items()}


def _unasked(campaign: Campaign) -> dict[str, list[tuple[Written, str]]]:
    """What each faction would do, by its name, if the plan had no orders."""
    found: dict[str, list[tuple[Written, str]]] = {}
    for order, why in _proposals(campaign, evolve(campaign.plan.plan, factions=())):
        found.setdefault(order["faction"], []).append((order, why))
    return found


def without_item(campaign: Campaign, key: str, index: int) -> Campaign:
    changed = edited(campaign, lambda text: text.remove(key, index))
    return _with_dice_in_place(campaign, changed, key, index)


def _with_dice_in_place(was: Campaign, changed: Campaign, key: str, index: int) -> Campaign:
    """After one order is replaced or taken out: the others keep their dice, and its own go."""
    if key == "scenes":
        return changed
    orders, before, after = changed.plan.written(key), keys_of(was), keys_of(changed)
    is_gone = len(orders) < len(was.plan.written(key))
    own = before.pop((key, index), "")
    if is_gone:
        before = {(k, n - (k == key and n > index)): each for (k, n), each in before.items()}
    numbers = {at: each for at, each in before.items() if after.get(at, each) != each}
    new = "" if is_gone else after.get((key, index), "")
    if new in before.values():
        free = (f"{new.rpartition('/')[0]}/{n}" for n in count(1))
        new = numbers[key, index] = next(each for each in free if each not in before.values())
    answers = {
        name: each
        for name, each in saved_answers(was).items()
        if own in ("", new) or name.rpartition("/")[0] != own
    }

    def write(text: Editable) -> None:
        for (where, place), dice in numbers.items():
            nth = int(dice.rpartition("/")[2])
            text.replace(where, place, changed.plan.written(where)[place] | {"nth": nth})
        if answers != was.plan.plan.answers:
            text.set("answers", answers or None)

    return edited(changed, write) if numbers or answers != was.plan.plan.answers else changed


def set_keys(campaign: Campaign, values: Written) -> Campaign:
    """None removes a key."""
    return save(campaign, with_keys(campaign, values), rolls="answers" in values)


def with_keys(campaign: Campaign, values: Written) -> Campaign:
    def write(text: Editable) -> None:
        for key, value in values.items():
            text.set(key, value)

    return edited(campaign, write)


def announce(campaign: Campaign, announced: bool = True) -> Campaign:
    return set_keys(campaign, {"announced": announced})


def edited(campaign: Campaign, change: Callable[[Editable], None]) -> Campaign:
    """With another plan, which isn't saved. Its keys come in one order, whichever was given first."""
    file, schema = campaign.plan.file, campaign.rules.plan
    order = [*(key for key in schema.field_names() if key not in SAVED_ANSWERS), *SAVED_ANSWERS]
    text = Editable(campaign.plan.text or _blank_plan(campaign), file, schema.field_for, order)
    change(text)
    problems: list[Problem] = []
    changed = replace(campaign, plan=read_plan(text.text, file, campaign.rules, problems))
    if problems:
        raise CampaignError(*problems)
    changed.turn()
    return changed


def _with_added(campaign: Campaign, key: str, item: Written) -> Campaign:
    changed = edited(campaign, lambda text: text.append(key, item))
    # What happened in play has happened, even if it leaves an order impossible.
    if key != "scenes" and (refusals := changed.refusals()):
        before = {refusal.at[:2] for refusal in campaign.refusals()}
        if new := [each for each in refusals if each.at[:2] not in before]:
            raise CampaignError(*changed.plan.problems(new, []))
    return changed


def save(campaign: Campaign, changed: Campaign, rolls: bool = False) -> Campaign:
    file = campaign.plan.file
    if changed.plan.text == campaign.plan.text and (campaign.settings.seed or not rolls):
        return campaign
    # If another command has resolved this downtime meanwhile, its plan mustn't come back.
    expected = no_entry_yet(campaign) | {file: campaign.plan_digest}
    data = changed.plan.text.encode()
    files: dict[str, bytes | None] = {file: data}
    if rolls:
        keep_seed(campaign, files, expected)
        changed = replace(changed, settings=evolve(campaign.settings, seed=campaign.seed))
    if tally := tally_after_edit(campaign, changed):
        files[tally.file] = tally.text()
    disk.commit(campaign.root, files, expected)
    if tally:
        changed = replace(changed, tally=read_tally(campaign.root))
    return replace(changed, plan_digest=disk.digest_of(data))


def _blank_plan(campaign: Campaign) -> str:
    rules = campaign.rules
    owed = [f"  - {each.text}" for each in campaign.reminders(campaign.turn().board)]
    lines = comment(
        f"The plan for {rules.round} {campaign.number}. Edit it, then run: zidara resolve"
    )
    lines += comment("\n".join(["", "For the next game:", *owed])) if owed else []
    lines += [
        "",
        f"downtime: {campaign.number}",
        "title:                # leave blank to have one drafted",
        "date:                 # as your world counts it",
        "announced: false      # true shows players the moves and their odds",
        "",
    ]
    advice, _, examples = rules.dialogues().orders.PLAN_HELP.strip().partition("\n\n")
    return "\n".join([*lines, *comment(advice), *(f"#{line}" for line in examples.split("\n")), ""])
