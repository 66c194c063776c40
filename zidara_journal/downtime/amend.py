"""Changing an old downtime's plan, and playing the later ones again with their own dice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from zidara_journal import disk
from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.history import Played
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.downtime.resolve import Outcome, no_entry_yet, record, seeded, tried_out
from zidara_journal.downtime.seed import keep_seed
from zidara_journal.edition.shifts import shifts
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.board import Board
from zidara_journal.rules.events import SheetEvent
from zidara_journal.rules.grammar import quoted
from zidara_journal.rules.turn import Turn
from zidara_journal.text.yaml.edits import Editable


class Difference(NamedTuple):
    number: int
    # What the journal said, and what it will say.
    was: list[str]
    now: list[str]
    # What its plan loses, since it can no longer be played.
    dropped: list[str]


@dataclass
class Amendment:
    what: str
    outcome: Outcome
    differences: list[Difference]
    # How today's board will differ.
    shifts: list[str]

    @property
    def changes_nothing(self) -> bool:
        return not self.outcome.files

    @property
    def fingerprint(self) -> str:
        return disk.digest_of(repr(sorted(self.outcome.files.items())).encode())

    def save(self) -> None:
        outcome = self.outcome
        disk.commit(outcome.campaign.root, outcome.files, outcome.expected, self.what)


def reopened(campaign: Campaign, number: int, text: str | None = None, file: str = "") -> Campaign:
    """As it stood before that downtime, with that plan or else its own. Nothing is written."""
    if not 1 <= number <= len(campaign.history):
        what = f"There is no {campaign.rules.round} {number} in the journal."
        raise CampaignError(Problem(campaign.journal, 0, what, f"It has {len(campaign.history)}."))
    undone = {played.entry.number: played.entry for played in campaign.history[number - 1 :]}
    # A sheet that has been edited or added since the last entry goes on waiting for the next.
    waiting = tuple(e.event for e in campaign.turn().steps if isinstance(e.event, SheetEvent))
    following = replace(campaign.history[-1].entry, number=campaign.number, events=waiting)
    earlier = replace(
        campaign,
        history=campaign.history[: number - 1],
        undone=campaign.undone | undone | {campaign.number: following},
        tally=campaign.new_tally(),
    )
    return _with_plan(earlier, campaign.history[:number], text, file)


def amend(campaign: Campaign, number: int, text: str, file: str = "") -> Amendment:
    """`file` is where that plan was typed. A mistake in it raises; one that follows is dropped."""
    campaign.insist_on_nothing_astray(thorough=True)
    outcome = Outcome(reopened(campaign, number, text, file))
    dropped: dict[int, list[str]] = {}
    for old in campaign.history[number - 1 :]:
        own = dropped[old.entry.number] = []
        if outcome.played:
            outcome.campaign = _with_plan(outcome.campaign, campaign.history[: old.entry.number])
        record(outcome, _playable(outcome, own, insists=not outcome.played))
    after = replace(
        outcome.campaign,
        plan=campaign.plan,
        undone=campaign.undone,
        rule_settings=campaign.rule_settings,
    )
    _keep_what_changed(outcome, campaign, after)
    then, now = (Sources(each, each.turn().board, GM).viewer for each in (campaign, after))
    found = []
    for old, new in zip(campaign.history[number - 1 :], outcome.played, strict=True):
        n = old.entry.number
        said = ([e.summary for e in v.lines(p.steps, n)] for v, p in ((then, old), (now, new)))
        found.append(Difference(n, *_unlike(*said), dropped[n]))
    views = then.view(then.now), now.view(now.now)
    sides = views[0] | views[1]
    return Amendment(
        f"Amended {campaign.rules.round} {number}",
        outcome,
        [each for each in found if any(each[1:])],
        [f"{sides[each.side].name}: {each}" for each in shifts(*views)],
    )


def _with_plan(
    campaign: Campaign, history: tuple[Played, ...], text: str | None = None, file: str = ""
) -> Campaign:
    """For the last downtime of that history, under the settings that it was played by."""
    entry, problems = history[-1].entry, list[Problem]()
    kept = next(filter(None, (played.entry.settings for played in reversed(history))), {})
    rules, settings = campaign.rules_as_in(entry.file, kept)
    typed = entry.plan if text is None else text
    plan = read_plan(typed, file or f"the plan of {rules.round} {entry.number}", rules, problems)
    if problems:
        raise CampaignError(*problems)
    return replace(campaign, plan=plan, rules=rules, rule_settings=settings)


def _playable(outcome: Outcome, dropped: list[str], insists: bool) -> Turn[Board]:
    while True:
        campaign = outcome.campaign
        refusals = campaign.scene_refusals() or campaign.refusals()
        if not refusals:
            turn, refusals = tried_out(campaign, seeded(campaign))
            if not refusals:
                return turn
        refusal, plan = refusals[0], campaign.plan
        text = Editable(plan.text, plan.file, campaign.rules.plan.field_for)
        is_a_die = refusal.at[:1] == ("answers",)
        if is_a_die or not insists:
            dropped += _drop(campaign, refusal, text)
        if text.text == plan.text:
            raise CampaignError(*plan.problems(refusals, []))
        outcome.campaign = replace(
            campaign, plan=read_plan(text.text, plan.file, campaign.rules, [])
        )


def _drop(campaign: Campaign, refusal: Refusal, text: Editable) -> Iterator[str]:
    key, place, *inside = (*refusal.at, "", "")
    if key == "answers":
        answers = {k: each for k, each in campaign.plan.plan.answers.items() if k != place}
        text.set("answers", answers or None)
        yield "a roll made at the table, since the move now calls for another die."
    elif isinstance(place, int):
        item = campaign.plan.written(str(key))[place]
        rest = (
            {k: each for k, each in item.items() if k != "rolled"} if "rolled" in inside else None
        )
        text.replace(str(key), place, rest)
        move = " by ".join(
            filter(None, (item.get("move") or item.get("operation"), item.get("faction")))
        )
        said = item.get("why") or item.get("world") or item.get("remind")
        scene = f"the scene {quoted(said)}" if said else f"scene {place + 1}"
        what = scene if key == "scenes" else f"the move {move}".strip()
        yield f"{'the typed dice of ' * bool(rest)}{what.rstrip('.')}. {refusal.what}"


def _keep_what_changed(outcome: Outcome, campaign: Campaign, after: Campaign) -> None:
    root, files = campaign.root, outcome.files
    entries = {each.entry.file: files[each.entry.file] for each in outcome.played}
    outcome.files = {file: e for file, e in entries.items() if e != (root / file).read_bytes()}
    outcome.expected = {file: disk.digest(root / file) for file in entries} | no_entry_yet(campaign)
    if outcome.files:
        outcome.files[campaign.tally.file] = after.new_tally().text()
        keep_seed(campaign, outcome.files, outcome.expected)


def _unlike(old: list[str], new: list[str]) -> tuple[list[str], list[str]]:
    steps = [each for each in SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"]
    return (
        [line for _, start, end, _, _ in steps for line in old[start:end] if line],
        [line for _, _, _, start, end in steps for line in new[start:end] if line],
    )
