"""The dice and choices that a downtime has already: saved in its plan, or in its undone entry."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.problems import Refusal
from zidara_journal.rules.events import Event
from zidara_journal.rules.table import ROLLED_FOR_US, AnsweredTable, SeededTable, Table
from zidara_journal.rules.turn import Keyed


def remembering(campaign: Campaign, table: Table) -> AnsweredTable:
    """What `play` was told, and the dice of an entry that was undone, stand before any new roll.

    A number that the journal has had is kept on any die that can show it.
    """
    saved, dice = _kept(campaign)
    numbers = {key: each.partition(" ")[0] for key, each in dice.items()}
    saved = {key: _as_played(each, dice.get(key)) for key, each in saved.items()}
    return AnsweredTable(saved, AnsweredTable(numbers, table))


def saved_answers(campaign: Campaign) -> dict[str, str]:
    """The plan's, each under the key that its event has now."""
    return _kept(campaign)[0]


def keys_of(campaign: Campaign) -> dict[tuple[str, int], str]:
    """The key of each legal order's move, by the order's place in the plan."""
    keyed = reversed(_keyed(campaign, {}))
    return {(str(each.at[0]), int(each.at[1])): each.key for each in keyed if each.at}


def _as_played(saved: str, played: str | None) -> str:
    if saved.removesuffix(ROLLED_FOR_US) != played:
        return saved
    return saved.partition(" ")[0] + (ROLLED_FOR_US if saved.endswith(ROLLED_FOR_US) else "")


def _kept(campaign: Campaign) -> tuple[dict[str, str], dict[str, str]]:
    """The plan's answers, and the undone entry's dice."""
    undone, saved = campaign.undone.get(campaign.number), campaign.plan.plan.answers
    events = [each for each in undone.events if each.key] if undone else []
    dice = {f"{each.key}/{name}": roll for each in events for name, roll in each.dice.items()}
    if not any("/" in key for key in (*saved, *dice)):
        return dict(saved), dice
    keyed = _keyed(campaign, dice | saved)
    now = _by_count(keyed) if not undone else _by_likeness(events, keyed)
    return _under(now, saved), _under(now, dice)


def _keyed(campaign: Campaign, answers: Mapping[str, str]) -> list[Keyed]:
    refused = {refusal.at[:2] for refusal in campaign.refusals()}
    turn = campaign.turn(AnsweredTable(answers, SeededTable(campaign.seed, campaign.number)))
    with suppress(Refusal):
        campaign.rules.resolve(turn, campaign.plan.plan.without(refused))
    return list(turn.keyed.values())


def _by_count(keyed: list[Keyed]) -> dict[str, str]:
    """A saved key may say only who, which move and which occurrence, as “party/deal/2” does."""
    counts, keys, found = Counter[str](), {each.key for each in keyed}, {}
    for each in keyed:
        counts[move := _move_in(each.key)] += 1
        if (short := f"{move}/{counts[move]}") not in keys and not _is_short(each.key):
            found[short] = each.key
    return found


def _by_likeness(events: list[Event], keyed: list[Keyed]) -> dict[str, str]:
    """An entry's event says what such a key leaves out."""
    then, now, found = {each.key for each in events}, {each.key for each in keyed}, {}
    spare = [each for each in keyed if each.key not in then]
    for event in (each for each in events if each.key not in now):
        for each in spare:
            # On other dice it may lapse, and it may learn its target only as it is made.
            is_like = (_move_in(each.key), each.actor) == (_move_in(event.key), event.actor)
            is_like &= each.target in ("", event.target)
            if is_like and _is_short(event.key) != _is_short(each.key):
                found[event.key] = each.key
                spare.remove(each)
                break
    return found


def _move_in(key: str) -> str:
    return "/".join(key.split("/")[:2])


def _is_short(key: str) -> bool:
    return key.count("/") == 2


def _under(keys: Mapping[str, str], answers: Mapping[str, str]) -> dict[str, str]:
    moved = {}
    for key, answer in answers.items():
        event, _, purpose = key.rpartition("/")
        new = f"{keys[event]}/{purpose}" if event in keys else key
        moved[new] = answers.get(new, answer)
    return moved
