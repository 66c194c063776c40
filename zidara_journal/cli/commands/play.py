"""`play`: the plan, written by answering questions."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.cli import prompts
from zidara_journal.cli.commands.resolve import finish, show_steps
from zidara_journal.cli.commands.status import show_reminders
from zidara_journal.cli.prompts import GoBack, need_a_terminal, pick
from zidara_journal.cli.terminal import command_for, heading, opened, say
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues import orders
from zidara_journal.downtime.dialogues.orders import Planned
from zidara_journal.downtime.dialogues.scenes import recorded_scenes, scene_dialogue
from zidara_journal.downtime.kept_dice import saved_answers
from zidara_journal.downtime.resolve import DICE, uses_real_dice
from zidara_journal.downtime.step import answer, commit, has_begun, step, use_real_dice
from zidara_journal.problems import CampaignError
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Dialogue, fill
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.move import Offer
from zidara_journal.rules.views.display import odds_line

T = TypeVar("T")
DICE_WAYS = {"generated": "Roll the dice for me", "table": "We roll real dice"}
# More offers than this are sorted into menus.
SHORT_MENU = 12


def run(root: Path) -> None:
    need_a_terminal("Without one, use “zidara open” and “zidara resolve”.")
    with opened(root) as campaign:
        say(f"{campaign.settings.title}: {campaign.rules.round} {campaign.number}", bold=True)
        with asking(campaign, "play") as prompter:
            prompter.play()


@contextmanager
def asking(campaign: Campaign, command: str) -> Iterator["Prompter"]:
    prompter = Prompter(campaign)
    say("Esc goes back. Ctrl-C stops, and keeps your answers.", dim=True)
    if prompter.earlier:
        say("Your last answers are filled in: press Enter to keep each.", dim=True)
        prompter.campaign = stage.set_keys(campaign, {"unfinished": None})
    try:
        yield prompter
    except (KeyboardInterrupt, EOFError):
        given = (prompter.earlier | prompter.given).items()
        if unsaved := {key: each for key, each in given if each and "\n" not in each}:
            prompter.campaign = stage.set_keys(prompter.campaign, {"unfinished": unsaved})
        say(f"\nSaved. Pick up from here with: {command_for(campaign.root, command)}")


class Prompter:
    """The campaign as it was last saved, and the answers that are still to be."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.earlier: dict[str, str] = dict(campaign.plan.plan.unfinished)
        self.given: dict[str, str] = {}

    def play(self) -> None:
        if not has_begun(self.campaign):
            show_reminders(self.campaign, self.campaign.turn().board)
            heading("Since last time")
            self.ask_scenes()
        while True:
            self.given = {}
            with suppress(GoBack):
                self._drop_impossible_orders()
                if has_begun(self.campaign):
                    if self._roll():
                        return
                elif self._menu() == "stop":
                    say(
                        f"For the group chat: {command_for(self.campaign.root, 'status --players')}"
                    )
                    say(f"Pick up from here with: {command_for(self.campaign.root, 'play')}")
                    return

    def ask_scenes(self) -> None:
        while True:
            self.given = {}
            with suppress(GoBack):
                dialogue = scene_dialogue(self.campaign)
                first = fill(dialogue, {}).fields[0].question
                options = {"": "Nothing more", **first.options}
                if not self._pick(first.key, first.text, options):
                    return
                scene = self._run(dialogue)
                self.campaign = stage.put(self.campaign, "scenes", scene)
                show_steps(self.campaign, recorded_scenes(self.campaign)[-1][1])

    def _pick(self, key: str, words: str, options: dict[str, str]) -> str:
        self.given[key] = pick(words, options, self.earlier.pop(key, ""))
        return self.given[key]

    def _run(self, dialogue: Dialogue[T], details: bool = False) -> T:
        seed = f"{self.campaign.seed}/{len(self.campaign.turn().board.factions)}"
        result = prompts.run(dialogue, self.given, seed, self.earlier, details)
        self.given, self.earlier = {}, {}
        return result

    def _menu(self) -> str:
        """The factions' moves until they are announced, and then the players'."""
        announced = self.campaign.plan.plan.announced
        if not announced:
            self.campaign = stage.open_plan(self.campaign)
        campaign, left = self.campaign, orders.left_to_spend(self.campaign)
        names = {id: side.name for id, side in campaign.turn().board.sides().items()}
        planned = {
            f"{e.key}/{e.index}": e
            for e in orders.planned(campaign)
            if (e.mover in left) == announced
        }
        heading("The players" if announced else "The factions")
        for each in planned.values():
            flag = " [hidden from players]" if each.hidden else ""
            say(
                f"{names[each.mover]}{flag}: {'; '.join(map(odds_line, each.odds)) or each.title}",
                indent=2,
            )
        if announced:
            for id, facts in left.items():
                say(
                    f"Left to {mid(names[id])}: {', '.join(f'{e.label} {e.text}' for e in facts)}",
                    indent=2,
                    dim=True,
                )
            usual = "table" if uses_real_dice(campaign) else "generated"
            options = {usual: DICE_WAYS[usual]} | {
                id: f"Choose a move for {mid(names[id])}" for id in left
            }
            options |= DICE_WAYS
        else:
            options = {
                "announce": "Announce these moves",
                "stop": "Announce them and stop, so that players can choose between games",
            }
        options |= {key: f"Change {mid(names[e.mover])}: {e.title}" for key, e in planned.items()}
        options |= {
            "add": "Add a faction's move",
            "details": "The title, the date and other details",
        }
        options |= {"withdraw": "Take back the announcement"} if announced else {}
        chosen = self._pick("menu", "What next?", options)
        if chosen in planned:
            self._change(planned[chosen])
        elif chosen in left:
            self._choose(orders.offers(campaign, chosen))
        elif chosen == "add":
            movers = {each.id: each.name for each in campaign.turn().board.active()}
            self._choose(
                orders.offers(campaign, self._pick("menu/whose", "Whose?", movers))
                if movers
                else []
            )
        elif chosen == "details":
            self.campaign = stage.set_keys(
                campaign, self._run(orders.plan_dialogue(campaign), details=True)
            )
        elif chosen in DICE_WAYS:
            self.campaign = use_real_dice(campaign, chosen == "table")
        else:
            self.campaign = stage.announce(campaign, chosen != "withdraw")
        return chosen

    def _change(self, old: Planned) -> None:
        """Nothing is written until the new order is whole, so Esc leaves the old one."""
        campaign = self.campaign
        how = self._pick(
            "menu/change",
            "Change what?",
            {"move": "The move", "details": "Its details", "": "Take it out"},
        )
        if how == "move":
            self._choose(orders.offers(campaign, replacing=old), old.index)
        elif how:
            order = self._run(
                orders.order_dialogue(campaign, old.key, old.order, old.index), details=True
            )
            self.campaign = stage.put(campaign, old.key, order, old.index)
        else:
            self.campaign = stage.remove(campaign, old.key, old.index)

    def _choose(self, offers: list[Offer], index: int | None = None) -> None:
        if not offers:
            say("No move is open to it.", indent=2)
            return
        sides = self.campaign.turn().board.sides()
        if len(offers) > SHORT_MENU:
            kinds = [str(each.order[self.campaign.rules.move_key]).capitalize() for each in offers]
            kind = self._pick(
                "menu/move",
                "Which move?",
                {each: "Hold still" if each == "None" else each for each in kinds},
            )
            offers = [offer for offer, each in zip(offers, kinds, strict=True) if each == kind]
        lines = {}
        for each in offers:
            whom = f"{sides[each.about].name}: " if each.about and each.mover == PARTY else ""
            lines[each.id] = whom + odds_line(each.odds)
        id = self._pick("menu/offer", "Which?", lines) if len(lines) > 1 else offers[0].id
        offer = next(each for each in offers if each.id == id)
        order = self._run(orders.order_dialogue(self.campaign, offer.key, offer.order, index))
        self.campaign = stage.put(self.campaign, offer.key, order, index)

    def _roll(self) -> bool:
        """False if the GM goes back to the orders."""
        self.earlier = {}
        heading("The dice")
        if uses_real_dice(self.campaign):
            say("Type each die, or press Enter to have it rolled.", dim=True)
        shown = 0
        while True:
            progress = step(self.campaign)
            if progress.problems:
                raise CampaignError(*progress.problems)
            due = next((e for e in progress.asked if e.source in ("default", "missing")), None)
            upto = due.step if due else len(progress.steps)
            show_steps(self.campaign, progress.steps[shown:upto])
            shown = upto
            if not due:
                say()
                finish(commit(self.campaign), shown_already=True)
                return True
            if due.refused:
                say(due.refused, indent=2)
            try:
                given = prompts.ask(due.question, due.value)
                self.campaign = answer(self.campaign, {due.question.key: given}, confirms=True)
            except GoBack:
                saved, asked = saved_answers(self.campaign), progress.asked
                before = [e for e in asked[: asked.index(due)] if e.question.key in saved]
                last = before[-1].question.key if before else DICE
                self.campaign = answer(self.campaign, {last: None})
                if not before:
                    return False
                shown = before[-1].step

    def _drop_impossible_orders(self) -> None:
        """A scene, or a change to one order, can overtake another."""
        while refusals := self.campaign.refusals():
            key, *rest = refusals[0].at
            say(f"An order in the plan can't stand: {refusals[0].what}", indent=2)
            ways = {"drop": "Take it out", "": "Stop, and mend the plan by hand"}
            before = self.campaign
            if pick("What now?", ways):
                if rest and isinstance(rest[0], int):
                    self.campaign = stage.remove(before, str(key), rest[0])
                else:
                    self.campaign = stage.set_keys(before, {str(key): None})
            if self.campaign is before:
                before.insist_on_legal_orders()
