"""Playing the plan on the answers that it has saved, and committing it once none is missing."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues.orders import planned
from zidara_journal.downtime.kept_dice import remembering, saved_answers
from zidara_journal.downtime.resolve import (
    DICE,
    Outcome,
    resolve,
    seeded,
    uses_real_dice,
)
from zidara_journal.problems import CampaignError, KeyPath, Problem, Refusal
from zidara_journal.rules.board import PARTY, Board
from zidara_journal.rules.dialogues.asking import Question
from zidara_journal.rules.table import (
    LEFT_BLANK,
    ROLLED_FOR_US,
    UNDECIDED,
    Choice,
    DicelessTable,
    PendingMove,
    Pool,
    Table,
    UndecidedError,
    pool_name,
    roll_text,
)
from zidara_journal.rules.turn import Act, Step
from zidara_journal.rules.views.perception import die_label

Source = Literal["typed", "rolled", "default", "missing"]

# A saved die that is to be asked for again, whoever rolls the others.
CLEARED = "?"


class Asked(NamedTuple):
    question: Question
    value: str
    source: Source
    # The place, among the steps, of the event that it belongs to.
    step: int
    refused: str = ""

    @property
    def group(self) -> str:
        return self.question.group


class Progress(NamedTuple):
    steps: list[Step[Board]]
    # What an order states, under “rolled” or any other key, isn't asked.
    asked: list[Asked]
    real_dice: bool
    problems: list[Problem]

    @property
    def waiting(self) -> Asked | None:
        return next((each for each in self.asked if each.source == "missing"), None)

    @property
    def done(self) -> bool:
        return not (self.waiting or self.problems)


class _NotingTable(Table):
    """Notes each die and choice, and stops at the first die that is missing."""

    def __init__(self, campaign: Campaign, real_dice: bool) -> None:
        dice = DicelessTable() if real_dice else seeded(campaign)
        self.campaign, self.table = campaign, remembering(campaign, dice)
        self.asked: list[Asked] = []
        self.steps: list[Step[Board]] = []

    def roll(self, move: PendingMove, purpose: str, pool: Pool) -> int:
        key, result = move.key(purpose), 0
        label = die_label(purpose, self.campaign.rules.beats().DIE_LABELS)
        dice = pool_name(pool) + (", highest" if len(pool) > 1 else "")
        question = Question(key, "die", f"{label} ({dice})", rollable=True, pool=pool)
        with suppress(UndecidedError):
            result = self.table.roll(move, purpose, pool)
        saved = self.table.answers.get(key, "")
        if key in self.table.misfits:
            why = f"You rolled {saved}, but the move now calls for {pool_name(pool)}."
            self._note(move, question, "", "missing", why)
        elif not result or saved == CLEARED:
            self._note(move, question, "", "missing")
        else:
            is_typed = saved in (str(result), roll_text(pool, result))
            self._note(move, question, str(result), "typed" if is_typed else "rolled")
            return result
        raise UndecidedError

    def choose(self, move: PendingMove, purpose: str, choice: Choice) -> str:
        key, value = move.key(purpose), self.table.choose(move, purpose, choice)
        question = Question(key, "text", choice.text, choice.default)
        if choice.options:
            question = question._replace(kind="one", options=choice.options)
        is_typed = self.table.answers.get(key) == (value or LEFT_BLANK)
        self._note(move, question, value, "typed" if is_typed else "default")
        return value

    def _note(
        self, move: PendingMove, question: Question, value: str, source: Source, why: str = ""
    ) -> None:
        assert isinstance(move, Act)
        self.steps = move.turn.steps
        kind = "which move" if move.kind == UNDECIDED else move.kind
        if move.actor == PARTY:
            kind = self._crew_titles.get(move.at, kind)
        question = question._replace(group=f"{move.turn.board.side(move.actor).name}, {kind}")
        self.asked.append(Asked(question, value, source, len(self.steps), why))

    @cached_property
    def _crew_titles(self) -> dict[KeyPath, str]:
        """The crew may make one kind of move twice, and “goal” alone says little."""
        orders = planned(self.campaign, PARTY)
        return {(e.key, e.index): e.title[:1].lower() + e.title[1:] for e in orders}


def step(campaign: Campaign, rolls_the_rest: bool = False) -> Progress:
    """Writes nothing."""
    real_dice = uses_real_dice(campaign) and not rolls_the_rest
    table = _NotingTable(campaign, real_dice)
    if problems := campaign.illegal_orders():
        return Progress([], [], real_dice, problems)
    try:
        turn = campaign.turn(table)
        campaign.rules.resolve(turn, campaign.plan.plan)
    except UndecidedError:
        return Progress(table.steps, table.asked, real_dice, [])
    problems = campaign.plan.problems(turn.impossible_rolls or turn.refusals, [])
    return Progress(turn.steps, table.asked, real_dice, problems)


def answer(
    campaign: Campaign, answers: Mapping[str, str | None], confirms: bool = False
) -> Campaign:
    """None takes an answer back. A blank die is rolled for us, and a `CLEARED` one is asked for.

    Unless it `confirms` them, an answer that changes nothing isn't saved: a default then goes on
    following from whatever is mended before it.
    """
    changed = with_answers(campaign, answers, step(campaign).asked, confirms)
    return stage.save(campaign, changed, rolls=True)


def with_answers(
    campaign: Campaign, answers: Mapping[str, str | None], met: list[Asked], confirms: bool = False
) -> Campaign:
    """As `answer`, but unsaved. `met` has the questions that come up."""
    asked, saved = {each.question.key: each for each in met}, saved_answers(campaign)
    for key, given in answers.items():
        if given is None:
            saved.pop(key, None)
        elif key not in asked:
            what = "That die or choice no longer comes up."
            raise CampaignError(
                Problem(campaign.plan.file, 0, what, "Look it over, and try again.")
            )
        elif confirms or given != asked[key].value or asked[key].source == "missing":
            saved[key] = _as_saved(campaign, asked[key].question, given)
    return stage.with_keys(campaign, {"answers": saved or None})


def has_begun(campaign: Campaign) -> bool:
    """Whether the GM has chosen how to roll, which settles that the orders are in."""
    return DICE in campaign.plan.plan.answers


def use_real_dice(campaign: Campaign, real: bool) -> Campaign:
    kept = {key: each for key, each in campaign.plan.plan.answers.items() if each != CLEARED}
    answers = kept | {DICE: "table" if real else "generated"}
    return stage.set_keys(campaign, {"answers": answers})


def commit(campaign: Campaign) -> Outcome:
    progress = step(campaign)
    if progress.problems:
        raise CampaignError(*progress.problems)
    if waiting := progress.waiting:
        what = f"A die is still to be rolled: {waiting.question.group}, {waiting.question.text}."
        raise CampaignError(Problem(campaign.plan.file, 0, what, "Type it, or have it rolled."))
    outcome = resolve(_with_only_what_counts(campaign, progress))
    outcome.save()
    return outcome


def _as_saved(campaign: Campaign, question: Question, given: str) -> str:
    if question.kind == "die" and given == CLEARED:
        return given
    if question.kind == "die" and not given.strip():
        result = seeded(campaign).roll_for(question.key, question.pool)
        return roll_text(question.pool, result) + ROLLED_FOR_US
    try:
        value = question.read(given)
    except Refusal as refusal:
        what = f"{question.group}: {refusal.what}"
        raise CampaignError(Problem(campaign.plan.file, 0, what, refusal.mend)) from None
    return roll_text(question.pool, int(value)) if question.kind == "die" else value or LEFT_BLANK


def _with_only_what_counts(campaign: Campaign, progress: Progress) -> Campaign:
    """The entry holds the plan, so it mustn't show in what order, or where, the answers were given."""
    plan, kept = campaign.plan.plan, {}
    if not (plan.answers or plan.unfinished):
        return campaign
    if plan.answers.get(DICE, campaign.settings.dice) != campaign.settings.dice:
        kept[DICE] = plan.answers[DICE]
    saved = saved_answers(campaign)
    for question, value, source, *_ in progress.asked:
        was_rolled = source == "rolled" and progress.real_dice and question.key in saved
        if was_rolled or (source == "typed" and value != question.default):
            kept[question.key] = saved[question.key]
    return stage.with_keys(campaign, {"answers": kept or None, "unfinished": None})
