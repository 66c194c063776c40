"""The dice audit: each entry's own plan and answers, run through today's rules."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.history import Played
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.downtime.resolve import STALE_FLAG
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.events import Event, SheetEvent
from zidara_journal.rules.table import AnsweredTable, Choice, PendingMove, Pool, SeededTable, Table
from zidara_journal.rules.turn import Act


class _AsRecorded(Table):
    """Gives each event the answers of the one in its place, whatever its key was then."""

    def __init__(self, events: list[Event]) -> None:
        self.events = events

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        return self._table_of(move).roll(move, purpose, pool)

    def choose(self, move: PendingMove, purpose: str, choice: Choice) -> str:
        return self._table_of(move).choose(move, purpose, choice)

    def _table_of(self, move: PendingMove) -> Table:
        assert isinstance(move, Act)
        place = len(move.turn.steps)
        then = self.events[place].answers() if place < len(self.events) else {}
        answers = {move.key(name): each for name, each in then.items()}
        # On nothing but ones, a battle would never end.
        return AnsweredTable(answers, SeededTable("", 0))


def audit(campaign: Campaign) -> Iterator[Problem]:
    """History stands as it was recorded, so a difference is only a warning."""
    settings: Mapping[str, object] = {}
    for played in campaign.history:
        entry = played.entry
        settings = entry.settings or settings
        try:
            rules, as_then = campaign.rules_as_in(entry.file, settings)
        except CampaignError as error:
            yield error.problems[0]._replace(warning=True)
            continue
        typed = read_plan(entry.plan, entry.file, rules, [])
        plans = typed.remarked(campaign.vault).plan, typed.plan
        place, refusals = _first_difference(rules, played, plans[0], as_then)
        # Its comments may have been answered for since, or have been no marks at the time.
        if place is not None and plans[0] != plans[1]:
            place, refusals = _first_difference(rules, played, plans[1], as_then)
        if place is not None:
            what = "From here on, the rules give another result for this entry's plan and dice."
            if refusals:
                what += f" They now refuse part of it: {refusals[0].what}"
            mend = "The entry stands. If it is wrong, undo it or record a correction."
            yield entry.problem(place, what, mend, warning=True)
        if STALE_FLAG in entry.recap:
            what = "This recap was written for results that have since changed."
            yield Problem(
                entry.file, entry.recap_line, what, "Check it, and delete the flag.", True
            )


def _first_difference(
    rules: AnyRuleset, played: Played, plan: object, settings: object
) -> tuple[int | None, list[Refusal]]:
    recorded = [event for event in played.entry.events if not isinstance(event, SheetEvent)]
    events, refusals = _rerun(rules, played, plan, recorded, settings)
    pairs = enumerate(zip_longest(recorded, events), len(played.entry.events) - len(recorded))
    return next((n for n, (then, now) in pairs if then != now), None), refusals


def _rerun(
    rules: AnyRuleset,
    played: Played,
    plan: object,
    recorded: list[Event],
    settings: object,
) -> tuple[list[Event], list[Refusal]]:
    entry = played.entry
    turn = rules.turn(played.opening, entry.number, _AsRecorded(recorded), settings)
    turn.audited = played.steps
    try:
        rules.play_scenes(turn, plan)
        rehearsal = turn.spare(Table())
        rules.rehearse(rehearsal, plan)
        turn.refusals += rehearsal.refusals
        if not rehearsal.refusals:
            rules.resolve(turn, plan)
    except (CampaignError, Refusal):
        pass  # What was rerun so far is compared, and the rest is found missing.
    return [step.event for step in turn.steps], turn.refusals
