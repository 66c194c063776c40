"""What a ruleset supplies. Nothing outside a ruleset's package asks which ruleset it has."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from pkgutil import iter_modules
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from zidara_journal.rules.board import Board, Side
from zidara_journal.rules.display import Fact, Outlook, Sheet, Thread, Told
from zidara_journal.rules.events import Event
from zidara_journal.rules.menu import Menu
from zidara_journal.rules.move import Offer
from zidara_journal.rules.plan import BaseFactionSheet, BasePlan, BaseSheet
from zidara_journal.rules.table import Table
from zidara_journal.rules.turn import Step, Turn
from zidara_journal.rules.typed import Typed
from zidara_journal.rules.viewer import Viewer

B = TypeVar("B", bound=Board)
P = TypeVar("P", bound=BasePlan)
# An order, a scene or a sheet, as it is written in YAML.
Written = dict[str, Any]


class Asker(Protocol):
    """Someone to put questions to: the GM at a prompt, or a stand-in that takes each default."""

    def pick(self, question: str, options: Mapping[str, str], default: str = "") -> str: ...
    def several(
        self, question: str, options: Mapping[str, str], ticked: Collection[str] = ()
    ) -> list[str]: ...
    def text(self, question: str, default: str = "") -> str: ...
    def number(self, question: str, default: int = 0) -> int: ...
    def say(self, text: str) -> None: ...


class Defaults:
    """An asker who takes every default, and so whatever was rolled."""

    def pick(self, question: str, options: Mapping[str, str], default: str = "") -> str:
        return default or next(iter(options))

    def several(
        self, question: str, options: Mapping[str, str], ticked: Collection[str] = ()
    ) -> list[str]:
        return list(ticked)

    def text(self, question: str, default: str = "") -> str:
        return default

    def number(self, question: str, default: int = 0) -> int:
        return default

    def say(self, text: str) -> None:
        """No one is listening."""


class Desk(Protocol[B, P]):
    """The open plan. Each edit is checked, and saved at once."""

    plan: P

    @property
    def ask(self) -> Asker: ...

    def turn(self, table: Table | None = None) -> Turn[B]:
        """A fresh turn on the board as the scenes have left it, with the campaign's dice."""

    def add(self, key: str, item: Written) -> None: ...
    def remove(self, key: str, index: int) -> None: ...
    def set(self, key: str, value: Any) -> None: ...


class Milestone(NamedTuple):
    side: str
    label: str
    # What the rules add to the turn's `reached` when it happens.
    mark: str


class NewSheet(NamedTuple):
    front: Written
    prose: str


class Guide(Protocol[B, P]):
    """The parts of a ruleset that only starting and guided play need."""

    # A comment for each key of a new sheet, and the notes at the foot of a new plan.
    KEY_NOTES: Mapping[str, str]
    PARTY_NOTES: Mapping[str, str]
    PLAN_HELP: str

    def new_party(self, random: Random, blank: bool) -> NewSheet: ...
    def new_faction(
        self, random: Random, ask: Asker, others: Sequence[Written], name: str
    ) -> NewSheet: ...
    def related(self, random: Random, sheets: Sequence[NewSheet]) -> list[NewSheet]:
        """The factions of a new board, with something between them."""

    def ask_scene(self, ask: Asker, board: B) -> Written | None: ...
    def ask_moves(self, desk: Desk[B, P]) -> None: ...
    def ask_replies(self, desk: Desk[B, P]) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[B, P]):
    name: str
    title: str
    # What it calls one round of play, and whoever has the party sheet.
    round: str
    party: str
    party_file: str
    # A note in factions/ is a sheet if it has the first of these and one other.
    stats: tuple[str, ...]

    settings: type[Typed]
    plan: type[P]
    faction_sheet: type[BaseFactionSheet]
    party_sheet: type[BaseSheet]
    empty_board: B
    # The types of its own events, beside the shared ones.
    events: tuple[type[Event], ...]
    # Stands in for a sheet that can't be read, so that the plan can still be checked.
    blank_faction: Side
    # A sheet as a side. The callable gives the id of a faction that the sheet names.
    faction_from: Callable[[Any, Callable[[str, str], str]], Any]
    party_from: Callable[[Any], Any]
    # Mends what follows from the GM's edit of a sheet: given the side before and after it.
    after_edit: Callable[[Any, Any], Any]
    # Takes a faction off the board, and whatever hung on it.
    end: Callable[[Turn[B], str, str], None]

    # These add to the turn's refusals, and carry on.
    play_scenes: Callable[[Turn[B], P], None]
    rehearse: Callable[[Turn[B], P], object]
    resolve: Callable[[Turn[B], P], None]
    # The plan if no one steps in.
    without_the_party: Callable[[B, P], P] = lambda _, plan: plan
    # Orders for the factions that the plan leaves out, each with a comment.
    propose: Callable[[Turn[B], P], list[tuple[Written, str]]]

    # None, for what the viewer may not see at all.
    view: Callable[[B, str, Viewer[B]], Sheet | None]
    tell: Callable[[Step[B], int, Viewer[B]], Told | None]
    as_json: Callable[[B, str, Viewer[B]], Written]
    reminders: Callable[[B], list[Fact]]
    threads: Callable[[B, Viewer[B]], Iterable[Thread]]
    outlook: Callable[[Turn[B], P, Viewer[B]], Outlook]
    milestones: Callable[[B], list[Milestone]]
    # Every order that is legal as the plan's next, from what the viewer may see.
    offers: Callable[[Turn[B], P, Viewer[B]], list[Offer]]
    # What players may choose from. It is given the players' viewer.
    menu: Callable[[Turn[B], P, Viewer[B]], Menu]

    def guide(self) -> Guide[B, P]:
        guide: Guide[B, P] = import_module(f"{__package__}.{self.name}.guide")
        return guide


AnyRuleset = Ruleset[Any, Any]


def ruleset_names() -> list[str]:
    return [each.name for each in iter_modules([str(PurePath(__file__).parent)]) if each.ispkg]


def load_ruleset(name: str) -> AnyRuleset:
    ruleset: AnyRuleset = import_module(f"{__package__}.{name}").RULESET
    return ruleset
