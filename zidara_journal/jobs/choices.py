"""Putting what players chose into the plan.

Only ids are read from the chat: every order is the menu's own. Each is written with a comment that
holds its code, which is how a later paste knows whose it is.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.downtime import stage
from zidara_journal.downtime.announcement import players_menu
from zidara_journal.downtime.unhiding import players_turn
from zidara_journal.edition import choice_codes
from zidara_journal.edition.choice_codes import Code, codes_in, item_id
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.jobs.answers import ChatLine, Refused, last_lines
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.move import Offer
from zidara_journal.rules.schemas.plan import BaseOrder
from zidara_journal.rules.table import Table
from zidara_journal.text.names import fold, unlinked
from zidara_journal.text.yaml.edits import Editable

COMMENT = re.compile(r"\s*# choice (\d+) of \[[^\]]*\]")


class Pick(NamedTuple):
    # The same for two players who agree on one move.
    id: str
    title: str
    state: Literal["new", "planned", "clash"]
    why: str = ""
    # The player who chose it first, if that was another.
    same_as: str = ""


class Answer(NamedTuple):
    who: str
    picks: list[Pick]
    # Their earlier choices, which leave the plan.
    dropped: list[str]


@dataclass
class Choices:
    answers: list[Answer] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)
    # How many of the orders that `open` suggested for the players make way for their own.
    replaced: int = 0

    @property
    def clashes(self) -> list[str]:
        picks = ((each.who, pick) for each in self.answers for pick in each.picks)
        return [f"{who}: {pick.title}. {pick.why}" for who, pick in picks if pick.why]

    @property
    def new(self) -> list[Pick]:
        picks = (pick for each in self.answers for pick in each.picks)
        return list({pick.id: pick for pick in picks if pick.state == "new"}.values())


def read_choices(campaign: Campaign, chat: str) -> Choices:
    """What a pasted chat would add to the plan.

    Writes nothing. Where two choices can't both stand, the earlier does.
    """
    return _Draft(campaign).take(chat, None)


def accept_choices(campaign: Campaign, chat: str, ids: Collection[str] | None = None) -> Choices:
    """Adds what players chose to the plan.

    With `ids`, only those picks are added, which settles a clash either way.
    """
    draft = _Draft(campaign)
    choices = draft.take(chat, ids)
    stage.save(campaign, draft.campaign)
    return choices


class _Chosen(NamedTuple):
    """An order of the plan that came from a chat."""

    order: BaseOrder
    code: Code
    pick: choice_codes.Pick


def _id(pick: choice_codes.Pick, code: Code) -> str:
    return f"{pick}-{code.player}" if pick.own else str(pick)


def _as_typed(offer: Offer, players: CampaignViewer) -> Offer:
    """Players know a name without its hidden part, and the plan needs the whole of it."""
    sides = [players.now.side(id) for id in (offer.mover, offer.about) if id]
    items = [item for side in sides for _, item in side.items() if players.sees_item(item)]
    names = [each.name for each in (*sides, *items)]
    typed = {players.say(name): unlinked(name) for name in names}
    typed |= {name: name for name in names}
    named = {key: typed[str(each)] for key, each in offer.order.items() if str(each) in typed}
    return offer._replace(order=offer.order | named)


def _objections(campaign: Campaign) -> list[Refusal]:
    """A plan may hold an order that can't be paid for, but no player means to give one."""
    turn = campaign.spare_turn(campaign.turn().board, Table())
    return [*campaign.refusals(), *campaign.rules.unaffordable(turn, campaign.plan.plan)]


class _Draft:
    """The plan in memory, as choices are added to it."""

    def __init__(self, campaign: Campaign) -> None:
        if not campaign.plan.plan.announced:
            what = "Nothing is announced, so there is nothing for players to have chosen."
            raise CampaignError(Problem(campaign.plan.file, 0, what, "Announce the moves first."))
        players = Sources(campaign, players_turn(campaign).board, TABLE).viewer
        self.campaign, (self.menu, self.form) = campaign, players_menu(campaign, players)
        self.offers = {item_id(offer.id): _as_typed(offer, players) for offer, _ in self.menu.items}
        self.options = {option.id: option for option in self.form.options}

    def take(self, chat: str, ids: Collection[str] | None) -> Choices:
        lines, refused = last_lines(chat, self.form, (each.code for each in self._chosen()))
        dropped = self._drop_earlier_choices(lines)
        choices, picks = Choices(refused=refused), dict[str, Pick]()
        wanted = [
            pick
            for line in lines
            for pick in line.code.picks
            if ids is None or _id(pick, line.code) in ids
        ]
        choices.replaced = self._drop_stand_ins([self.offers[pick.item] for pick in wanted])
        for line in lines:
            answer = Answer(line.who, [], dropped.get(line.code.player, []))
            for pick in line.code.picks:
                id = _id(pick, line.code)
                if id in picks:
                    answer.picks.append(picks[id])
                elif ids is None or id in ids:
                    answer.picks.append(self._add(line, pick))
                    picks[id] = answer.picks[-1]._replace(same_as=line.who)
            choices.answers.append(answer)
        return choices

    def _orders(self) -> Iterator[BaseOrder]:
        for key in dict.fromkeys(offer.key for offer in self.offers.values()):
            yield from vars(self.campaign.plan.plan)[key]

    def _chosen(self) -> Iterator[_Chosen]:
        lines = self.campaign.plan.text.split("\n")
        for order in self._orders():
            if comment := COMMENT.search(lines[self._line_of(order)]):
                for _, code, *_ in codes_in(comment[0]):
                    if code and 0 < int(comment[1]) <= len(code.picks):
                        yield _Chosen(order, code, code.picks[int(comment[1]) - 1])

    def _drop_earlier_choices(self, lines: list[ChatLine]) -> dict[str, list[str]]:
        """Gives their titles, by player. An order whose dice are rolled has been played."""
        players = {line.code.player for line in lines}
        wanted = {_id(pick, line.code) for line in lines for pick in line.code.picks}
        dropped: dict[str, list[str]] = {}
        for order, code, pick in reversed(list(self._chosen())):
            if code.player in players and _id(pick, code) not in wanted and not order.rolled:
                self._remove(order)
                dropped.setdefault(code.player, []).insert(0, self._title(pick))
        return dropped

    def _drop_stand_ins(self, offers: list[Offer]) -> int:
        """Only those that are just as `open` wrote them."""
        keys, suggested = {offer.mover: offer.key for offer in offers}, []
        for mover, written in self.menu.stand_ins:
            if mover in keys:
                text = self._text()
                text.append(keys[mover], written)
                order = vars(self._with(text).plan.plan)[keys[mover]][-1]
                suggested.append(vars(order.placed(())))
        pasted = {each.order.AT for each in self._chosen()}
        unwanted = [
            order
            for order in self._orders()
            if order.AT not in pasted and vars(order.placed(())) in suggested
        ]
        for order in reversed(unwanted):
            self._remove(order)
        return len(unwanted)

    def _remove(self, order: BaseOrder) -> None:
        text, line = self._text(), self._line_of(order)
        text.lines[line] = COMMENT.sub("", text.lines[line])
        text.remove(str(order.AT[0]), int(order.AT[1]))
        self.campaign = self._with(text)

    def _line_of(self, order: BaseOrder) -> int:
        return self.campaign.plan.document.problem(Refusal("", at=order.AT)).line - 1

    def _add(self, line: ChatLine, pick: choice_codes.Pick) -> Pick:
        id, title, offer = _id(pick, line.code), self._title(pick), self.offers[pick.item]
        order = offer.order
        if pick.own and self.menu.members and line.member is not None:
            order = self.menu.members.order_from(offer, line.member)
        text = self._text()
        text.append(offer.key, order, f"choice {line.code.picks.index(pick) + 1} of [{line.code}]")
        longer = self._with(text)
        if self._has(id, vars(longer.plan.plan)[offer.key][-1]):
            return Pick(id, title, "planned")
        known = {refusal.at[:2] for refusal in _objections(self.campaign)}
        if broken := [each.what for each in _objections(longer) if each.at[:2] not in known]:
            return Pick(id, title, "clash", broken[0] + self._rivals(offer.mover))
        self.campaign = longer
        return Pick(id, title, "new")

    def _has(self, id: str, order: BaseOrder) -> bool:
        """From an earlier paste, however the GM has changed it since, or as the GM typed it."""
        keys = {key for offer in self.offers.values() for key in offer.order} | {"given"}

        def gist(order: BaseOrder) -> list[str]:
            return [fold(str(value)) for key, value in sorted(vars(order).items()) if key in keys]

        pasted = (_id(each.pick, each.code) for each in self._chosen())
        return id in pasted or gist(order) in map(gist, self._orders())

    def _rivals(self, mover: str) -> str:
        picks = (each.pick for each in self._chosen() if not each.pick.own)
        options = (self.options[pick.item] for pick in picks if pick.item in self.options)
        titles = [option.words for option in options if option.mover == mover]
        return f" Chosen before it: {'; '.join(titles)}." if titles else ""

    def _title(self, pick: choice_codes.Pick) -> str:
        words = self.options[pick.item].words if pick.item in self.options else "An earlier move"
        return f"{words}, with their own slots" if pick.own else words

    def _text(self) -> Editable:
        plan = self.campaign.plan
        return Editable(plan.text, plan.file, self.campaign.rules.plan.field_for)

    def _with(self, text: Editable) -> Campaign:
        problems: list[Problem] = []
        plan = read_plan(text.text, text.file, self.campaign.rules, problems)
        if problems:
            raise CampaignError(*problems)
        return replace(self.campaign, plan=plan)
