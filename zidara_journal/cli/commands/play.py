"""`play`: the plan, written by answering questions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.cli.commands.resolve import finish, show_event
from zidara_journal.cli.commands.status import show_reminders
from zidara_journal.cli.prompts import GoBack, Prompts, need_a_terminal
from zidara_journal.cli.terminal import command_for, heading, opened, say
from zidara_journal.downtime import resolve as resolving
from zidara_journal.downtime.desk import PlanDesk
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError
from zidara_journal.rules.board import without
from zidara_journal.rules.contract import Written
from zidara_journal.rules.table import (
    LEFT_BLANK,
    Asking,
    Pool,
    Question,
    Table,
    pool_name,
    roll_text,
)
from zidara_journal.rules.turn import Step

# The first answer that is saved. Once it is there, the orders are settled and the rolling has begun.
DICE = "dice"
ANNOUNCED = "The moves are announced."


class PromptTable(Table):
    """Asks the GM, and saves each answer in the plan before going on."""

    def __init__(self, desk: PlanDesk, prompts: Prompts) -> None:
        self.desk, self.prompts = desk, prompts
        self.seeded = resolving.seeded(desk.campaign)
        self.names = {id: side.name for id, side in desk.turn().board.sides().items()}

    def roll(self, move: Asking, purpose: str, pool: Pool) -> int:
        if self.desk.plan.answers[DICE] != "table":
            return self.seeded.roll(move, purpose, pool)
        whose = "" if purpose in ("own", pool_name(pool)) else f" ({purpose.replace('_', ' ')})"
        highest = ", highest" if len(pool) > 1 else ""
        question = f"{self.names.get(move.actor, 'The new faction')}, {move.kind}: {pool_name(pool)}{highest}{whose}"
        result = self.prompts.die(f"{question} shows", max(pool)) or self.seeded.roll(
            move, purpose, pool
        )
        self._save(move.key(purpose), roll_text(pool, result))
        return result

    def choose(self, move: Asking, purpose: str, question: Question) -> str:
        if question.options is None:
            answer = self.prompts.text(question.text, question.default) or question.default
        else:
            answer = self.prompts.pick(question.text, question.options, question.default)
        self._save(move.key(purpose), answer or LEFT_BLANK)
        return "" if answer == LEFT_BLANK else answer

    def _save(self, key: str, answer: str) -> None:
        self.desk.set("answers", without(self.desk.plan.answers, key) | {key: answer})


class PromptDesk(PlanDesk):
    """Whatever has been written to the plan no longer needs remembering as half an answer."""

    ask: Prompts

    def add(self, key: str, item: Written) -> None:
        super().add(key, item)
        self.ask.given.clear()


def play(root: Path) -> None:
    need_a_terminal("Without one, use “zidara open” and “zidara resolve”.")
    with opened(root) as campaign:
        say(f"{campaign.settings.title}: {campaign.rules.round} {campaign.number}", bold=True)
        with asking(campaign, "play") as desk:
            if DICE in desk.plan.answers or _make_plan(desk):
                _roll(desk)
            else:
                say(f"For the group chat: {command_for(root, 'status --players')}")
                say(f"Pick up from here with: {command_for(root, 'play')}")


@contextmanager
def asking(campaign: Campaign, command: str) -> Iterator[PromptDesk]:
    desk = PromptDesk(campaign, Prompts(can_go_back=True, earlier=campaign.plan.plan.unfinished))
    say("Esc goes back. Ctrl-C stops, and keeps your answers.", dim=True)
    if desk.plan.unfinished:
        say("Your last answers are filled in: press Enter to keep each.", dim=True)
        desk.set("unfinished", None)
    try:
        yield desk
    except (KeyboardInterrupt, EOFError):
        unsaved = {key: each for key, each in (desk.ask.earlier | desk.ask.given).items() if each}
        if unsaved and DICE not in desk.plan.answers:
            desk.set("unfinished", unsaved)
        say(f"\nSaved. Pick up from here with: {command_for(campaign.root, command)}")


def _make_plan(desk: PromptDesk) -> bool:
    """False if the GM stops after the announcement."""
    campaign, guide, ask = desk.campaign, desk.campaign.rules.guide(), desk.ask

    def announce() -> None:
        _drop_impossible_orders(desk)
        desk.open()
        guide.ask_moves(desk)
        _drop_impossible_orders(desk)
        if date := ask.text("The date in your world (optional):", desk.plan.date):
            desk.set("date", date)
        stop = "Stop here, so that players can choose between games"
        ask.pick(ANNOUNCED, {"": "Carry on", "stop": stop})
        desk.set("announced", True)

    def reply() -> None:
        guide.ask_replies(desk)
        ways = {
            "generated": "Roll them for me",
            "table": "We roll real dice (Enter alone rolls one for you)",
        }
        desk.set(
            "answers",
            desk.plan.answers | {DICE: ask.pick("The dice:", ways, campaign.settings.dice)},
        )

    show_reminders(campaign, desk.turn().board)
    heading("Since last time")
    ask_scenes(desk)
    _until_done(lambda: _drop_impossible_orders(desk), retry_mistakes=False)
    if not desk.plan.announced:
        heading("The factions")
        _until_done(announce)
        if ask.given.pop(ANNOUNCED):
            return False
    heading("The players")
    _until_done(reply)
    return True


def _roll(desk: PromptDesk) -> None:
    def tell(step: Step[Any]) -> None:
        if told := Sources(desk.campaign, step.after, gm=True).viewer.line(
            step, desk.campaign.number
        ):
            show_event(told)

    while True:
        heading("The dice")
        try:
            resolving.play_out(desk.campaign, PromptTable(desk, desk.ask), tell)
            say()
            if not desk.plan.title and (
                title := desk.ask.text("A title (blank to have one drafted):")
            ):
                desk.set("title", title)
            break
        except GoBack:
            *kept, _ = desk.plan.answers.items()
            desk.set("answers", dict(kept) or None)
            if DICE not in desk.plan.answers and not _make_plan(desk):
                return
    # The plan now holds every answer, so this is exactly what “zidara resolve” would do.
    finish(resolving.resolve(desk.campaign), told_already=True)


def ask_scenes(desk: PlanDesk) -> None:
    def ask() -> None:
        while scene := desk.campaign.rules.guide().ask_scene(desk.ask, desk.turn().board):
            desk.add("scenes", scene)
            desk.ask.say("Recorded.")

    _until_done(ask)


def _drop_impossible_orders(desk: PlanDesk) -> None:
    """A scene can overtake an order that was given before it."""
    while refusals := desk.campaign.refusals():
        key, *rest = refusals[0].at
        desk.ask.say(f"An order in the plan can't stand: {refusals[0].what}")
        if not desk.ask.pick(
            "What now?", {"drop": "Take it out", "": "Stop, and mend the plan by hand"}
        ):
            desk.campaign.insist_on_legal_orders()
        if rest and isinstance(rest[0], int):
            desk.remove(str(key), rest[0])
        else:
            desk.set(str(key), None)
            if refusals[0].at in (each.at for each in desk.campaign.refusals()):
                desk.campaign.insist_on_legal_orders()


def _until_done(ask: Callable[[], None], retry_mistakes: bool = True) -> None:
    """After Esc, or an answer that breaks a rule, the questions start again from their menu."""
    while True:
        try:
            return ask()
        except GoBack:
            say()
        except CampaignError as error:
            if not (retry_mistakes and all(problem.line for problem in error.problems)):
                raise
            for problem in error.problems:
                say(f"That can't be: {problem.what}", indent=2)
