"""Writing the plan: opening it, and each later edit. The GM's lines and comments stay as typed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.campaign.yaml_edits import Editable
from zidara_journal.campaign.yaml_writer import comment
from zidara_journal.downtime.resolve import no_entry_yet, remembering, seeded
from zidara_journal.downtime.seed import keep_seed
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import Asker, Written
from zidara_journal.rules.table import DicelessTable, Table
from zidara_journal.rules.turn import Turn


class PlanDesk:
    def __init__(self, campaign: Campaign, ask: Asker) -> None:
        self.campaign, self.ask, self.plan = campaign, ask, campaign.plan.plan

    def turn(self, table: Table | None = None) -> Turn[Any]:
        turn = self.campaign.turn(remembering(self.campaign, table or seeded(self.campaign)))
        turn.steps.clear()
        return turn

    def add(self, key: str, item: Written) -> None:
        # What happened in play has happened, even if it leaves an order impossible.
        self._edit(lambda text: text.append(key, item), check_orders=key != "scenes")

    def remove(self, key: str, index: int) -> None:
        self._edit(lambda text: text.remove(key, index), check_orders=False)

    def set(self, key: str, value: Any) -> None:
        self._edit(lambda text: text.set(key, value), check_orders=False, rolls=key == "answers")

    def open(self) -> list[Written]:
        """Gives a move to each faction that the plan leaves out."""
        campaign = self.campaign
        campaign.insist_on_legal_orders()
        by_hand = campaign.settings.dice == "table"
        proposals = campaign.rules.propose(
            self.turn(DicelessTable() if by_hand else None), self.plan
        )

        def write(text: Editable) -> None:
            for order, why in proposals:
                text.append("factions", order, why)

        self._edit(write, check_orders=False, rolls=not by_hand)
        return [order for order, _ in proposals]

    def _edit(
        self, change: Callable[[Editable], None], check_orders: bool, rolls: bool = False
    ) -> None:
        campaign, file = self.campaign, self.campaign.plan.file
        text = Editable(
            campaign.plan.text or self._blank_plan(), file, campaign.rules.plan.field_for
        )
        change(text)
        problems: list[Problem] = []
        edited = replace(campaign, plan=read_plan(text.text, file, campaign.rules, problems))
        if not problems:
            edited.turn()
            problems = edited.illegal_orders() if check_orders else []
        if problems:
            raise CampaignError(*problems)
        # If another command has resolved this downtime meanwhile, its plan mustn't come back.
        expected = no_entry_yet(campaign) | {file: campaign.plan_digest}
        files: dict[str, bytes | None] = {file: text.text.encode()}
        if rolls:
            keep_seed(campaign, files, expected)
            edited = replace(edited, settings=evolve(campaign.settings, seed=campaign.seed))
        disk.commit(campaign.root, files, expected)
        self.campaign = replace(edited, plan_digest=disk.digest(campaign.root / file))
        self.plan = edited.plan.plan

    def _blank_plan(self) -> str:
        campaign, rules = self.campaign, self.campaign.rules
        owed = [f"  - {each.text}" for each in rules.reminders(campaign.turn().board)]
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
        advice, _, examples = rules.guide().PLAN_HELP.strip().partition("\n\n")
        return "\n".join(
            [*lines, *comment(advice), *(f"#{line}" for line in examples.split("\n")), ""]
        )
