"""Resolving the plan into an entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePosixPath
from posixpath import dirname, relpath
from urllib.parse import quote

from zidara_journal import clock, disk, limits
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.entry import Entry, entry_text, fingerprint, gm_comments
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.campaign.journal.history import Played
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.downtime.kept_dice import remembering
from zidara_journal.downtime.seed import keep_seed
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.order import latest_session
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.board import Board
from zidara_journal.rules.events import Event, SheetEvent
from zidara_journal.rules.table import (
    UNDECIDED,
    PendingMove,
    Pool,
    SeededTable,
    Table,
    pool_name,
)
from zidara_journal.rules.turn import Turn
from zidara_journal.text.files import read_text

SUFFIXES = {"markdown": "md", "yaml": "yaml"}
# The saved answer that says who rolls the dice of this downtime.
DICE = "dice"
STALE_FLAG = "%% The results changed after this was written. Check it, then delete this line. %%"


@dataclass
class Outcome:
    """Downtimes that have been resolved, and the files that will record them."""

    campaign: Campaign
    played: list[Played] = field(default_factory=list)
    files: dict[str, bytes | None] = field(default_factory=dict)
    expected: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    # Those of a shelved plan that has come back. They matter only if it is to be resolved too.
    next_mistakes: list[Problem] = field(default_factory=list)

    @cached_property
    def after_session(self) -> dict[str, str]:
        """Looked up once, however many downtimes are resolved together."""
        return latest_session(Sources(self.campaign, self.campaign.recorded_board, TABLE))

    def save(self) -> None:
        disk.commit(self.campaign.root, self.files, self.expected)


class MissingDice(Table):
    """With `dice: table`, notes each die that the plan lacks."""

    def __init__(self) -> None:
        self.wanted: list[tuple[PendingMove, str, Pool]] = []

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        self.wanted.append((move, purpose, pool))
        return 1


def no_entry_yet(campaign: Campaign) -> dict[str, str]:
    """What a commit expects, so that two commands at once can't both write the next entry."""
    files = (f"{campaign.journal}/{campaign.number:03}.{suffix}" for suffix in SUFFIXES.values())
    return dict.fromkeys(files, "") | {campaign.tally.file: campaign.tally.digest}


def reopened_plan(entry: Entry) -> str:
    return entry.plan or f"downtime: {entry.number}\n"


def shelved_plan(campaign: Campaign, number: int) -> str:
    return f"{campaign.journal}/{UNDONE}/plan-{number:03}.yaml"


def seeded(campaign: Campaign) -> SeededTable:
    return SeededTable(campaign.seed, campaign.number)


def uses_real_dice(campaign: Campaign) -> bool:
    chosen: str = campaign.plan.plan.answers.get(DICE, campaign.settings.dice)
    return chosen == "table"


def play_out(campaign: Campaign, table: Table) -> Turn[Board]:
    campaign.insist_on_legal_orders()
    turn, refusals = tried_out(campaign, table)
    if refusals:
        raise CampaignError(*campaign.plan.problems(refusals, []))
    return turn


def tried_out(campaign: Campaign, table: Table) -> tuple[Turn[Board], list[Refusal]]:
    """For a plan whose orders are legal: the downtime, and what is wrong with its dice."""
    answered = remembering(campaign, table)
    turn = campaign.turn(answered)
    campaign.rules.resolve(turn, campaign.plan.plan)
    if isinstance(table, MissingDice) and table.wanted:
        turn.refusals = [_ask_for(turn, table)]
    for key, pool in answered.misfits.items():
        what = f"This was rolled at the table, but the move now calls for {pool_name(pool)}."
        turn.refusals.append(
            Refusal(what, "Roll it again with “zidara play”, or delete the line.", ("answers", key))
        )
    # After a roll that can't be, nothing can be said of which dice went unused.
    return turn, turn.impossible_rolls or turn.refusals


def _ask_for(turn: Turn[Board], table: MissingDice) -> Refusal:
    """Only the first move's dice are certain to be needed: later ones hang on how these fall."""
    move = table.wanted[0][0]
    dice = {purpose.split()[0]: pool for each, purpose, pool in table.wanted[:2] if each is move}
    who = turn.board.side(move.actor).name
    needs = " and ".join(map(pool_name, dice.values()))
    why = "for its move" if move.kind == UNDECIDED else move.kind
    what = f"The table rolls the dice here, and {who} needs {needs} ({why})."
    typed = ", ".join(f"{purpose}: …" for purpose in dice)
    where = "its order" if move.at else "an order for it (“zidara open” writes them)"
    return Refusal(what, f"Add “rolled: {{{typed}}}” to {where}, or use “zidara play”.", move.at)


def resolve(campaign: Campaign, count: int = 1, form: str = "") -> Outcome:
    campaign.insist_on_nothing_astray(thorough=True)
    outcome = Outcome(campaign, expected={campaign.plan.file: campaign.plan_digest})
    if campaign.history:
        last = campaign.history[-1].entry.file
        outcome.expected[last] = disk.digest(campaign.root / last)
    for _ in range(count):
        if outcome.next_mistakes:
            raise CampaignError(*outcome.next_mistakes)
        campaign = outcome.campaign
        by_hand = campaign.settings.dice == "table" and uses_real_dice(campaign)
        table = MissingDice() if by_hand else seeded(campaign)
        record(outcome, play_out(campaign, table), form)
        outcome.warnings += _turned_otherwise(campaign, outcome.played[-1])
    outcome.files[campaign.tally.file] = outcome.campaign.new_tally().text()
    if campaign.settings.dice != "table":
        keep_seed(campaign, outcome.files, outcome.expected)
    return outcome


def _turned_otherwise(campaign: Campaign, played: Played) -> list[Problem]:
    """The moves of an undone entry that are made again, or lapse, with another result."""

    def result(event: Event) -> object:
        return event.kind, {name for name, fact in event.stated_facts().items() if fact == "true"}

    undone, sides = campaign.undone.get(campaign.number), played.board.sides()
    then = {event.key: event for event in undone.events if event.key} if undone else {}
    moves = [
        f"{sides[event.actor].name}, {then[event.key].kind}"
        for event in played.entry.events
        if event.key in then and result(event) != result(then[event.key]) and event.actor in sides
    ]
    what = f"These have turned out otherwise than before you undid it: {'; '.join(moves)}."
    mend = "Each die kept its number wherever it could."
    return [Problem(played.entry.file, 1, what, mend, warning=True)] if moves else []


def record(outcome: Outcome, turn: Turn[Board], form: str = "") -> None:
    campaign = outcome.campaign
    undone = campaign.undone.get(turn.number)
    file = f"{campaign.journal}/{_file_name(campaign, undone, form)}"
    from_sheets = [step.after for step in turn.steps if isinstance(step.event, SheetEvent)]
    opening = (campaign.recorded_board, *from_sheets)[-1]
    entry = _entry(campaign, turn, file, outcome.after_session)
    played = Played(entry, tuple(turn.steps), opening, turn.board)
    entry = _with_draft(campaign, played)
    if undone and _is_unchanged(undone, entry):
        entry, data = replace(undone, file=entry.file), (campaign.root / undone.file).read_bytes()
    else:
        comments = []
        if undone:
            entry = _with_prose_of(undone, entry, outcome)
            comments = gm_comments(read_text(campaign.root, undone.file), undone.file)
        names = {id: side.name for id, side in turn.board.sides().items()}
        data = entry_text(entry, names, comments).encode()
    if len(data) > limits.FILE_BYTES:
        what = "This downtime's entry would be too large to read back."
        raise CampaignError(Problem(campaign.plan.file, 1, what, "Shorten the plan or the sheets."))
    outcome.files[entry.file] = data
    outcome.expected |= no_entry_yet(campaign)
    waiting, text = shelved_plan(campaign, turn.number + 1), ""
    if (campaign.root / waiting).is_file():
        text, outcome.files[waiting] = read_text(campaign.root, waiting), None
    if undone and undone.file != entry.file:
        outcome.files[undone.file] = None
    outcome.files[campaign.plan.file] = text.encode() if text else None
    played = replace(played, entry=entry)
    outcome.played.append(played)
    plan = read_plan(text, waiting, campaign.rules, outcome.next_mistakes)
    plan = replace(plan, document=replace(plan.document, file=campaign.plan.file))
    outcome.campaign = replace(campaign, history=(*campaign.history, played), plan=plan)


def _file_name(campaign: Campaign, undone: Entry | None, form: str) -> str:
    """An undone entry gets back the name that the GM gave it."""
    if not undone:
        return f"{campaign.number:03}.{SUFFIXES[form or campaign.settings.entries]}"
    file = PurePosixPath(undone.file)
    return f"{file.stem}.{SUFFIXES[form]}" if form else file.name


def _is_unchanged(undone: Entry, entry: Entry) -> bool:
    return (
        PurePosixPath(undone.file).name == PurePosixPath(entry.file).name
        and (undone.events, undone.settings) == (entry.events, entry.settings)
        and reopened_plan(undone).rstrip() == reopened_plan(entry).rstrip()
    )


def _entry(
    campaign: Campaign, turn: Turn[Board], file: str, after_session: Mapping[str, str]
) -> Entry:
    plan = campaign.plan.plan
    earlier = next(filter(None, (e.entry.settings for e in reversed(campaign.history))), {})
    # With no settings, an entry has those of the last, so a return to the defaults has to be said.
    settings = campaign.rule_settings.stored() or ({"moves": {}} if earlier else {})
    return Entry(
        file=file,
        number=turn.number,
        title=plan.title,
        date=_date(campaign),
        recap="",
        drafted={},
        settings={} if settings == earlier else settings,
        events=tuple(step.event for step in turn.steps),
        plan=campaign.plan.text,
        resolved_at=clock.now(),
        after_session=after_session,
    )


def _date(campaign: Campaign) -> str:
    """It is written out whole, so that it stands if the calendar's start or pace is changed."""
    dates, typed = campaign.dates, campaign.plan.plan.date
    if not typed:
        return dates.text(dates.next)
    is_whole = dates.calendar and dates.calendar.date_in(typed)
    return typed if is_whole else dates.text(dates.read(typed, -1)) or typed


def _with_draft(campaign: Campaign, played: Played) -> Entry:
    """Its links back are to the earlier entries' files, so they hold once the GM has edited it."""
    entry, history = played.entry, (*campaign.history, played)
    viewer = Sources(replace(campaign, history=history), played.board, TABLE).viewer
    prose = viewer.recap(entry.number).markdown(
        lambda number: quote(relpath(history[number - 1].entry.file, dirname(entry.file)))
    )
    title = entry.title or viewer.recaps.title_beside_stored(entry.number)
    drafted = {"recap": fingerprint(prose)} | ({} if entry.title else {"title": fingerprint(title)})
    return replace(entry, title=title, recap=prose, drafted=drafted)


def _with_prose_of(undone: Entry, entry: Entry, outcome: Outcome) -> Entry:
    """Brings back whatever the GM wrote in the entry before undoing it."""
    campaign = outcome.campaign
    first_plan = read_plan(undone.plan, undone.file, campaign.rules, []).plan
    entry = replace(
        entry,
        front=undone.front,
        resolved_at=undone.resolved_at,
        after_session=undone.after_session,
    )
    if first_plan.date == campaign.plan.plan.date:
        entry = replace(entry, date=undone.date)
    if first_plan.title == campaign.plan.plan.title and not undone.is_drafted("title"):
        entry = replace(entry, title=undone.title)
    if undone.is_drafted("recap"):
        return entry
    prose = undone.recap
    if undone.events != entry.events and STALE_FLAG not in prose:
        prose = f"{STALE_FLAG}\n\n{prose.lstrip()}"
        what = "Your recap is back, but the results have changed since you wrote it."
        outcome.warnings.append(Problem(entry.file, 1, what, "Read it over.", warning=True))
    return replace(entry, recap=prose)
