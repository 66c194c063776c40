"""`play` and `record`: the plan, written by answering questions."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from zidara_journal.campaign.yaml_reader import read_yaml
from zidara_journal.cli.prompts import Prompts, need_a_terminal
from zidara_journal.cli.running import finish, show_event
from zidara_journal.cli.status import show_reminders
from zidara_journal.cli.terminal import command_for, heading, opened, report, say
from zidara_journal.downtime import resolving
from zidara_journal.downtime.desk import PlanDesk
from zidara_journal.edition.library import Library
from zidara_journal.problems import CampaignError
from zidara_journal.rules.contract import Defaults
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
        self.desk.set("answers", self.desk.plan.answers | {key: answer})


def play(root: Path) -> None:
    need_a_terminal("Without one, use “zidara open” and “zidara resolve”.")
    with opened(root) as campaign:
        prompts = Prompts()
        desk = PlanDesk(campaign, prompts)
        say(f"{campaign.settings.title}: {campaign.rules.round} {campaign.number}", bold=True)
        say("Every answer is saved as you give it, so Ctrl-C is always safe.", dim=True)
        try:
            if DICE in desk.plan.answers or _make_plan(desk, prompts):
                _roll(desk, prompts)
                return
        except (KeyboardInterrupt, EOFError):
            say()
        say(f"Saved. Pick up from here with: {command_for(root, 'play')}")


def _make_plan(desk: PlanDesk, ask: Prompts) -> bool:
    """False if the GM stops after the announcement."""
    campaign, guide = desk.campaign, desk.campaign.rules.guide()
    show_reminders(campaign, desk.turn().board)
    heading("Since last time")
    _ask_scenes(desk)
    _drop_impossible_orders(desk)
    if not desk.plan.announced:
        heading("The factions")
        desk.open()
        _until_legal(lambda: guide.ask_moves(desk))
        _drop_impossible_orders(desk)
        if date := ask.text("The date in your world (optional):", desk.plan.date):
            desk.set("date", date)
        desk.set("announced", True)
        stop = "Stop here, so that players can choose between games"
        if ask.pick("The moves are announced.", {"": "Carry on", "stop": stop}):
            say(f"For the group chat: {command_for(campaign.root, 'status --players')}")
            return False
    heading("The players")
    _until_legal(lambda: guide.ask_replies(desk))
    ways = {
        "generated": "Roll them for me",
        "table": "We roll real dice (Enter alone rolls one for you)",
    }
    desk.set(
        "answers", desk.plan.answers | {DICE: ask.pick("The dice:", ways, campaign.settings.dice)}
    )
    return True


def _roll(desk: PlanDesk, prompts: Prompts) -> None:
    heading("The dice")
    campaign = desk.campaign

    def tell(step: Step[Any]) -> None:
        if told := Library(campaign, step.after, gm=True).chronicle().tell(step, campaign.number):
            show_event(told)

    resolving.play_out(campaign, PromptTable(desk, prompts), tell)
    say()
    if not desk.plan.title and (title := prompts.text("A title (blank to have one drafted):")):
        desk.set("title", title)
    # The plan now holds every answer, so this is exactly what “zidara resolve” would do.
    finish(resolving.resolve(desk.campaign), told_already=True)


def _ask_scenes(desk: PlanDesk) -> None:
    def ask() -> None:
        while scene := desk.campaign.rules.guide().ask_scene(desk.ask, desk.turn().board):
            desk.add("scenes", scene)
            desk.ask.say("Recorded.")

    _until_legal(ask)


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


def _until_legal(ask: Callable[[], None]) -> None:
    """An answer that breaks a rule isn't saved, and the questions start again from their menu."""
    while True:
        try:
            return ask()
        except CampaignError as error:
            if not all(problem.line for problem in error.problems):
                raise
            for problem in error.problems:
                say(f"That can't be: {problem.what}", indent=2)


def record(root: Path, why: str, faction: str, pairs: tuple[str, ...]) -> None:
    if not all(re.fullmatch(r"[\w -]+=.*", pair) for pair in pairs):
        raise click.BadParameter("Write each as KEY=VALUE, such as wealth=-1.", param_hint="--set")
    if not (why or pairs):
        need_a_terminal("Without one, give --why and --set.")
    with opened(root) as campaign:
        desk = PlanDesk(campaign, Defaults() if why or pairs else Prompts())
        if why or pairs:
            typed = read_yaml("\n".join(pair.replace("=", ": ", 1) for pair in pairs), "--set").data
            scene = {"why": why, "faction": faction} | typed
            desk.add("scenes", {key: value for key, value in scene.items() if value})
            turn = desk.campaign.turn()
            chronicle = Library(desk.campaign, turn.board, gm=True).chronicle()
            for told in chronicle.told(turn.steps[len(campaign.turn().steps) :], turn.number):
                show_event(told)
        else:
            _ask_scenes(desk)
        report(problem._replace(warning=True) for problem in desk.campaign.illegal_orders())
        if desk.campaign is not campaign:
            say(f"It is in {campaign.plan.file}, and counts on the board from now.")
