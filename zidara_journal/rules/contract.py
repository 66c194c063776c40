"""What a ruleset supplies. Nothing outside a ruleset's package asks which ruleset it has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import B, Board, Side
from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.dialogues.scenes import Kind, Ready
from zidara_journal.rules.events import Event
from zidara_journal.rules.move import Moves, Offer
from zidara_journal.rules.schemas.plan import BasePlan
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet
from zidara_journal.rules.table import Table
from zidara_journal.rules.turn import Step, Turn
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.display import Fact, Outlook, Sheet, Thread
from zidara_journal.rules.views.menu import Menu
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.text.yaml.fields import Typed
from zidara_journal.text.yaml.schema import Readers

P = TypeVar("P", bound=BasePlan)


class Milestone(NamedTuple):
    side: str
    label: str
    # What the rules add to the turn's `reached` when it happens.
    mark: str


class NewSheet(NamedTuple):
    front: Written
    prose: str


class SheetDialogues(Protocol):
    # A comment for each key of a new sheet.
    KEY_NOTES: Mapping[str, str]
    PARTY_NOTES: Mapping[str, str]
    BLANK_PARTY: Written

    def ask_faction(self, ask: Asker, others: Mapping[str, str]) -> str:
        """Gives a new sheet's prose. `others` has all the words of each faction, by its name."""

    def ask_party(self, ask: Asker) -> None: ...
    def relate(self, random: Random, fronts: Sequence[Written]) -> None:
        """Puts something between the factions of a rolled board."""


class SceneDialogues(Protocol):
    KINDS: Mapping[str, Kind]

    def ready(self, board: Board, id: str) -> Iterable[Ready]: ...


class OrderDialogues(Protocol):
    # The notes at the foot of a new plan.
    PLAN_HELP: str

    def menu(self, turn: Turn[Board], plan: BasePlan, mover: str) -> list[Offer]:
        """The GM's offers, for one mover or for all, less any that differ only in a detail."""

    def can_replace(self, old: Written, new: Written) -> bool:
        """Whether one order is a fair change for another, and not a move on top of it."""

    def ask_order(self, ask: Asker, turn: Turn[Board], mover: str) -> None: ...
    def ask_plan(self, ask: Asker, board: Board) -> None: ...
    def announced_with(self, turn: Turn[Board], plan: BasePlan) -> Written:
        """The keys that an announcement fills in, if the GM hasn't."""

    def left_to_spend(self, turn: Turn[Board], plan: BasePlan) -> dict[str, list[Fact]]:
        """For each side that the players run."""


class Dialogues(Protocol):
    """A ruleset's `dialogues` package."""

    sheets: SheetDialogues
    scenes: SceneDialogues
    orders: OrderDialogues


class Beats(Protocol[B]):
    """A ruleset's `views.beats`, which only the commands that tell of events have to load."""

    # The kinds of event that no recap has a use for.
    BOOKKEEPING: tuple[str, ...]
    # Common kinds that never change the world, and concern only the sides and items that they name.
    ROUTINE: tuple[str, ...]
    # What each kind of beat is to a story, where a recap has a use for that.
    ROLES: Mapping[str, Role]
    # What a die is called, where that isn't its purpose.
    DIE_LABELS: Mapping[str, str]

    def beat(self, step: Step[B], number: int, viewer: Viewer[B]) -> Beat | None: ...
    def looming(self, before: B, board: B, number: int, viewer: Viewer[B]) -> list[Beat]:
        """What is about to happen, given the boards at the start and at the end of a downtime."""


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[B, P]):
    # The name of the package that holds it, with its `wording/` and its `templates/`.
    package: str
    title: str
    # What it calls one round of play, and whoever has the party sheet.
    round: str
    party: str
    party_file: str
    # The key of an order that names its move.
    move_key: str
    # A note in factions/ is a sheet if it has the first of these and one other.
    stats: tuple[str, ...]

    settings: type[Typed]
    plan: type[P]
    faction_sheet: type[BaseFactionSheet]
    party_sheet: type[BaseSheet]
    empty_board: B
    # For each of the plan's lists of orders, the moves that it may name.
    moves: Mapping[str, Moves[Any]]
    # The type of each kind of event that is no move's own, by what the journal calls it.
    other_events: Mapping[str, type[Event]]
    # Stands in for a sheet that can't be read, so that the plan can still be checked.
    blank_faction: Side
    # A sheet as a side. The callable gives the id of a faction that the sheet names.
    faction_from: Callable[[Any, Callable[[str, str], str]], Side]
    party_from: Callable[[Any], Side]
    # Mends what follows from the GM's edit of a sheet: given the side before and after it.
    after_edit: Callable[[Any, Any], Side]
    # Takes a faction off the board, and whatever hung on it.
    end: Callable[[Turn[B], str, str], None]

    # These add to the turn's refusals, and carry on.
    play_scenes: Callable[[Turn[B], P], None]
    rehearse: Callable[[Turn[B], P], object]
    resolve: Callable[[Turn[B], P], None]
    # Why each order would lapse if no roll went its way. A plan may hold such an order.
    unaffordable: Callable[[Turn[B], P], list[Refusal]]
    # The plan if no one steps in.
    without_the_party: Callable[[B, P], P] = lambda _, plan: plan
    # Orders for the factions that the plan leaves out, each with a comment.
    propose: Callable[[Turn[B], P], list[tuple[Written, str]]]

    # None, for what the viewer may not see at all.
    view: Callable[[B, str, Viewer[B]], Sheet | None]
    as_json: Callable[[B, str, Viewer[B]], Written]
    reminders: Callable[[B], list[Fact]]
    threads: Callable[[B, Viewer[B]], Iterable[Thread]]
    outlook: Callable[[Turn[B], P, Viewer[B]], Outlook]
    milestones: Callable[[B], list[Milestone]]
    # What players may choose from. It is given the players' viewer.
    menu: Callable[[Turn[B], P, Viewer[B]], Menu]

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @cached_property
    def events(self) -> Mapping[str, type[Event]]:
        own = {name: each.event for moves in self.moves.values() for name, each in moves.items()}
        return {**self.other_events, **own}

    @property
    def readers(self) -> Readers:
        """For the plan's schema: what reads a move's name in each list."""
        return {key: moves.read for key, moves in self.moves.items()}

    def turn(self, board: B, number: int, table: Table, settings: Any = None) -> Turn[B]:
        return Turn(board, number, table, settings, self.moves)

    def dialogues(self) -> Dialogues:
        dialogues: Dialogues = import_module(f"{self.package}.dialogues")
        return dialogues

    def beats(self) -> Beats[B]:
        beats: Beats[B] = import_module(f"{self.package}.views.beats")
        return beats


AnyRuleset = Ruleset[Any, Any]
