"""Loading a campaign: its settings, its sheets, its journal and its plan, in that order."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from zidara_journal import disk
from zidara_journal.cache import Cache, key_of
from zidara_journal.campaign import plan_file
from zidara_journal.campaign.calendar_settings import Reckoning
from zidara_journal.campaign.dates import Dates, Due, with_date
from zidara_journal.campaign.folder import only_one, spelled
from zidara_journal.campaign.journal import strays
from zidara_journal.campaign.journal.entry import Entry
from zidara_journal.campaign.journal.entry_files import JournalFolder, journal_folder, journal_name
from zidara_journal.campaign.journal.history import Played, past_names, read_entries, replay_all
from zidara_journal.campaign.journal.tally import Tally, read_tally, taken_from_view
from zidara_journal.campaign.plan_file import PlanFile, read_plan
from zidara_journal.campaign.settings import FILE as SETTINGS_FILE
from zidara_journal.campaign.settings import Settings, read_settings
from zidara_journal.campaign.sheets.roster import Roster
from zidara_journal.campaign.sheets.sheet_files import read_faction_sheets, read_party_sheet
from zidara_journal.campaign.sheets.undone_sheets import FirstPlayed, first_played
from zidara_journal.campaign.vault import Vault
from zidara_journal.problems import CampaignError, Problem, Refusal, in_order
from zidara_journal.rules.board import Board
from zidara_journal.rules.changes import RESTORE
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.table import DicelessTable, SeededTable, Table
from zidara_journal.rules.turn import Turn
from zidara_journal.rules.views.display import Reminder
from zidara_journal.text.files import read_text
from zidara_journal.text.names import unlinked
from zidara_journal.text.yaml.reader import Document
from zidara_journal.text.yaml.schema import checked


@dataclass(frozen=True)
class Campaign:
    root: Path
    settings: Settings
    vault: Vault
    rules: AnyRuleset
    rule_settings: Any
    reckoning: Reckoning | None
    roster: Roster
    folder: JournalFolder
    tally: Tally
    history: tuple[Played, ...]
    undone: dict[int, Entry]
    plan: PlanFile
    plan_digest: str
    cache: Cache
    # That of the settings, or else one that is made for them and kept at the first roll.
    seed: str
    warnings: tuple[Problem, ...] = ()

    def __post_init__(self) -> None:
        # However a campaign comes by its plan, a comment such as “# GM only” counts.
        object.__setattr__(self, "plan", self.plan.remarked(self.vault))

    @property
    def journal(self) -> str:
        """The journal's folder, as it is spelled."""
        return self.folder.name

    @property
    def number(self) -> int:
        """Of the downtime that comes next."""
        return len(self.history) + 1

    @property
    def recorded_board(self) -> Board:
        board: Board = self.history[-1].board if self.history else self.rules.empty_board
        return board

    @cached_property
    def dates(self) -> Dates:
        return Dates(self.reckoning, (played.entry.date for played in self.history))

    def reminders(self, board: Board) -> list[Reminder]:
        """For the GM: what has a date, the soonest first, and then the rest."""
        owed = [(self.dates.due(each), each) for each in board.owed.values()]
        owed.sort(key=lambda each: (each[0].date is None, each[0].date))
        ours = (
            Reminder(
                "overdue" if due.is_past else "due" if due.words else "note",
                with_date(unlinked(each.name), self._doubted(due)),
                each.id,
            )
            for due, each in owed
        )
        return [*ours, *(Reminder(e.label, e.text, e.text) for e in self.rules.reminders(board))]

    def _doubted(self, due: Due) -> Due:
        is_text = self.reckoning and due.words and not due.date
        return (
            due._replace(words=f"{due.words}, which isn't a date that we can count")
            if is_text
            else due
        )

    def turn(self, table: Table | None = None, latest_sheets: bool = False) -> Turn[Board]:
        """The next downtime so far: with the sheets taken in, and the plan's scenes played."""
        turn, problems = self._started(table or Table(), latest_sheets)
        if problems:
            raise CampaignError(*problems)
        return turn

    def rules_as_in(self, file: str, stored: Mapping[str, object]) -> tuple[AnyRuleset, Any]:
        """The ruleset and its settings, as an entry kept them."""
        document = Document(file, dict(stored))
        settings = checked(self.rules.settings, document)
        try:
            return self.rules.under(settings), settings
        except Refusal as refusal:
            raise CampaignError(document.problem(refusal)) from None

    def spare_turn(self, board: Board, table: Table | None = None) -> Turn[Board]:
        """To try things on. It keeps no events, and unless it is given a table it has no dice."""
        turn = self.rules.turn(board, self.number, table or DicelessTable(), self.rule_settings)
        turn.keeps_events = False
        return turn

    @property
    def hidden_by_no_entry(self) -> list[str]:
        return self.tally.unrecorded([self.rules.empty_board, *(e.board for e in self.history)])

    def new_tally(self) -> Tally:
        """The tally of this history. What a lost or an undone entry hid stays listed."""
        boards = [board for played in self.history for board in (played.opening, played.board)]
        hidden = [*(taken_from_view(boards) if boards else ()), *self.hidden_by_no_entry]
        return replace(self.tally, downtime=len(self.history), hidden=tuple(dict.fromkeys(hidden)))

    def insist_on_nothing_astray(self, thorough: bool) -> None:
        """Before history is written or players are shown anything, a doubt is an error."""
        problems = self.folder.losses(self.tally, self.settings.exclude, True) if thorough else []
        problems += self.vault.lost_names().values()
        if problems := [*problems, *_twins(self.root, self.plan.file, self.tally)]:
            raise CampaignError(*problems)

    def illegal_orders(self) -> list[Problem]:
        return self.plan.problems(self.refusals(), self.roster.unreadable)

    def insist_on_legal_orders(self) -> None:
        if problems := self.illegal_orders():
            raise CampaignError(*in_order([*problems, *self.impossible_rolls()]))

    def impossible_rolls(self) -> list[Problem]:
        """Found by playing the orders that are legal, for a plan that has others that aren't."""
        refused = {refusal.at[:2] for refusal in self.refusals()}
        turn, problems = self._started(SeededTable(self.seed, self.number))
        if (
            problems
            or self.roster.unreadable
            or any(len(at) < 2 or isinstance(at[1], str) for at in refused)
        ):
            return []
        turn.keeps_events = False
        with suppress(Refusal):
            self.rules.resolve(turn, self.plan.plan.without(refused))
        return self.plan.problems(turn.impossible_rolls, [])

    def scene_refusals(self) -> list[Refusal]:
        return self._started(Table())[0].refusals

    def refusals(self) -> list[Refusal]:
        turn, _ = self._started(Table())
        turn.refusals, turn.keeps_events = [], False
        self.rules.rehearse(turn, self.plan.plan)
        return turn.refusals

    @cached_property
    def _first_played(self) -> FirstPlayed:
        return first_played(self.recorded_board, self.number, self.undone)

    def _started(
        self, table: Table, latest_sheets: bool = False
    ) -> tuple[Turn[Board], list[Problem]]:
        turn = self.rules.turn(self.recorded_board, self.number, table, self.rule_settings)
        problems = self.roster.take_in(turn, self.plan.plan.left, self._first_played, latest_sheets)
        if self.plan.plan.downtime not in (0, self.number):
            what = (
                f"This plan is for downtime {self.plan.plan.downtime}, and {self.number} is next."
            )
            mend = (
                f"If it is still to be played, write “downtime: {self.number}”. If not, delete it."
            )
            turn.refusals.append(Refusal(what, mend, ("downtime",)))
        turn.refusals += self._impossible_dates()
        self.rules.play_scenes(turn, self.plan.plan)
        return turn, problems + self.plan.problems(turn.refusals, self.roster.unreadable)

    def _impossible_dates(self) -> Iterator[Refusal]:
        if not self.reckoning:
            return
        plan = self.plan.plan
        for at, text in [(("date",), plan.date), *(((*e.AT, "due"), e.due) for e in plan.scenes)]:
            try:
                self.reckoning.calendar.read(text, self.dates.today)
            except Refusal as refusal:
                yield refusal.under(*at)

    @contextmanager
    def blaming_edited_entries(self) -> Iterator[None]:
        """A record edited by hand can describe a board that the rules could never reach."""
        try:
            yield
        except (LookupError, AttributeError, TypeError, ValueError, AssertionError, StopIteration):
            entries = [*(played.entry for played in self.history), *self.undone.values()]
            what = "This record was edited by hand, and no longer makes sense."
            edited = [entry.problem(0, what, RESTORE) for entry in entries if not entry.sealed]
            if edited:
                raise CampaignError(*edited) from None
            raise


def load(root: Path, known: tuple[Played, ...] = ()) -> Campaign:
    """Raises with every mistake that can be found in one run.

    `known` is the start of its history, which the caller has read already.
    """
    disk.recover(root)
    settings, rules, rule_settings, reckoning, problems, document = read_settings(root)
    cache = Cache(root)
    vault = Vault(root, settings, cache)
    factions = read_faction_sheets(vault, rules, problems)
    party = read_party_sheet(vault, rules, problems)
    plan, digest = _read_plan_file(root, rules, problems)
    folder = journal_folder(root, journal_name(root, settings.journal))
    lost = list(folder.problems)
    try:
        tally = read_tally(root)
        lost += folder.losses(tally, settings.exclude, thorough=False)
        unread = folder.played[len(known) :]
        entries = read_entries(root, [*unread, *folder.undone], cache, rules.events)
        board = known[-1].board if known else rules.empty_board
        history = () if lost else (*known, *replay_all(board, entries[: len(unread)]))
    except CampaignError as error:
        raise CampaignError(*problems, *lost, *error.problems) from None
    if lost:
        raise CampaignError(*problems, *lost)
    undone = {entry.number: entry for entry in entries[len(unread) :]}
    problems += [problem._replace(warning=True) for problem in _twins(root, plan.file, tally)]
    warnings = tuple(problem for problem in problems if problem.warning)
    campaign = Campaign(
        root=root,
        settings=settings,
        vault=vault,
        rules=rules,
        rule_settings=rule_settings,
        reckoning=reckoning,
        roster=Roster(root, rules, factions, party, past_names(history), tally.unmarked),
        folder=folder,
        tally=tally,
        history=history,
        undone=undone,
        plan=plan,
        plan_digest=digest,
        cache=cache,
        seed=settings.seed or _made_seed(cache),
        warnings=warnings,
    )
    with campaign.blaming_edited_entries():
        turn, mistakes = campaign._started(Table())
        problems += mistakes
        if len(problems) > len(warnings):
            raise CampaignError(
                *in_order([*problems, *campaign.illegal_orders(), *campaign.impossible_rolls()])
            )
        doubts = [
            document.problem(e, warning=True) for e in rules.misfits(turn.board, rule_settings)
        ]
    dates = campaign.dates
    if (date := dates.read(plan.plan.date, -1)) and dates.today and date < dates.today:
        what = f"This goes back in time: it is {dates.text(dates.today)} already."
        doubts.append(plan.document.problem(Refusal(what, "Check it.", ("date",)), warning=True))
    return replace(campaign, warnings=(*warnings, *doubts)) if doubts else campaign


def _read_plan_file(root: Path, rules: AnyRuleset, problems: list[Problem]) -> tuple[PlanFile, str]:
    """The plan, and the digest of its file."""
    file = only_one(root, plan_file.FILE)
    digest, text = disk.digest(root / file), ""
    try:
        text = read_text(root, file) if digest else ""
    except CampaignError as error:
        problems += error.problems
    for stray in () if digest else sorted(root.glob("[Nn]ext*.txt")):
        what = "This looks like the plan, saved under another name."
        problems.append(Problem(stray.name, 1, what, f"Rename it to {file}."))
    return read_plan(text, file, rules, problems), digest


def _twins(root: Path, plan: str, tally: Tally) -> Iterator[Problem]:
    return strays.twins(root, (spelled(root, SETTINGS_FILE), plan, tally.file))


def _made_seed(cache: Cache) -> str:
    """It waits in the cache, so that a dry run writes nothing and still shows the real dice."""
    return cache.remember(key_of("seed"), lambda: os.urandom(8)).hex()
