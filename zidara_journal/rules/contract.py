"""What a ruleset supplies. Nothing outside a ruleset's package asks which ruleset it has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import B, Board, Side
from zidara_journal.rules.clocks import tick_clocks
from zidara_journal.rules.dialogues.asking import Asker, Written
from zidara_journal.rules.dialogues.scenes import Kind, Ready
from zidara_journal.rules.events import Event
from zidara_journal.rules.house import House
from zidara_journal.rules.move import Move, Moves, Offer
from zidara_journal.rules.scenes import SceneRules, play_scenes
from zidara_journal.rules.schemas.plan import BasePlan, BaseScene
from zidara_journal.rules.schemas.settings import BaseSettings, HouseRule
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet
from zidara_journal.rules.table import Table
from zidara_journal.rules.turn import Step, Turn
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.display import Fact, Outlook, Sheet, Thread
from zidara_journal.rules.views.menu import Menu
from zidara_journal.rules.views.perception import Perception
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.text.yaml.schema import Readers, read_as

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
    def left_to_spend(self, turn: Turn[Board], plan: BasePlan) -> dict[str, list[Fact]]:
        """For each side that the players run."""


class HouseDialogues(Protocol):
    def stats(self, board: Board) -> Sequence[str]:
        """What a house move can roll."""

    def effects(self, board: Board) -> Mapping[str, Written]:
        """The usual effects on a side, by their labels."""


class Dialogues(Protocol):
    """A ruleset's `dialogues` package."""

    sheets: SheetDialogues
    scenes: SceneDialogues
    orders: OrderDialogues
    house: HouseDialogues


class Beats(Protocol[B]):
    """A ruleset's `views.beats`, which only the commands that tell of events have to load."""

    # The kinds of event that no recap has a use for.
    BOOKKEEPING: tuple[str, ...]
    # Common kinds that never change the world, and concern only the sides and items that they name.
    ROUTINE: tuple[str, ...]
    # It gathers the beats of clocks and of house moves too.
    Perception: type[Perception[B]]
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
    # A note in factions/ is a sheet if it has a key from each of these. The first ones are surest.
    sheet_keys: tuple[tuple[str, ...], ...]

    settings: type[BaseSettings]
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

    scenes: SceneRules
    # A house move as one of its own, for each of the plan's lists that may name it.
    house_moves: Callable[[House], Mapping[str, Move[Any, Any, Any]]]
    # What the settings name and the board lacks, which is worth a warning.
    misfits: Callable[[B, Any], Iterable[Refusal]] = lambda *_: ()
    # Our rows of each table that a GM may replace or add to.
    tables: Mapping[str, Sequence[str]]
    # These add to the turn's refusals, and carry on.
    rehearse: Callable[[Turn[B], P], object]
    play_moves: Callable[[Turn[B], P], None]
    # Why each order would lapse if no roll went its way. A plan may hold such an order.
    unaffordable: Callable[[Turn[B], P], list[Refusal]] = lambda *_: []
    # The plan if no one steps in.
    without_the_party: Callable[[B, P], P] = lambda _, plan: plan
    # Orders for the factions that the plan leaves out, each with a comment.
    propose: Callable[[Turn[B], P], list[tuple[Written, str]]]

    # None, for what the viewer may not see at all.
    view: Callable[[B, str, Viewer[B]], Sheet | None]
    as_json: Callable[[B, str, Viewer[B]], Written]
    reminders: Callable[[B], list[Fact]] = lambda _: []
    threads: Callable[[B, Viewer[B]], Iterable[Thread]] = lambda *_: ()
    outlook: Callable[[Turn[B], P, Viewer[B]], Outlook]
    milestones: Callable[[B], list[Milestone]] = lambda _: []
    # What players may choose from. It is given the players' viewer.
    menu: Callable[[Turn[B], P, Viewer[B]], Menu]
    # Set on one that has house moves.
    as_shipped: Self | None = None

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

    def under(self, settings: BaseSettings) -> Self:
        """With those settings' house moves, and no others. It raises a Refusal at a setting."""
        ours = self.as_shipped or self
        for name in (name for name in settings.tables if name.casefold() not in ours.tables):
            what = f"There is no table called “{name}”."
            raise Refusal(what, suggest(name, ours.tables), ("tables", name))
        moves = dict(ours.moves)
        for name, rule in settings.moves.items():
            try:
                for key, move in ours.house_moves(self._house(name, rule, moves)).items():
                    moves[key] = moves[key].with_move(move)
            except Refusal as refusal:
                raise refusal.under("moves", name) from None
        return replace(ours, moves=moves, as_shipped=ours) if settings.moves else ours

    def _house(self, name: str, rule: HouseRule, moves: Mapping[str, Moves[Any]]) -> House:
        if "/" in name or any(each.has(name) for each in moves.values()):
            what = f"A house move can't be called “{name}”, which has a / or is taken."
            raise Refusal(what, "Give it another name.")

        def read(keys: object) -> BaseScene:
            scene: BaseScene = vars(read_as(self.plan, {"scenes": [keys]}, self.readers))["scenes"][
                0
            ]
            return scene

        return House(" ".join(name.lower().split()), rule, self.scenes, read)

    def turn(self, board: B, number: int, table: Table, settings: Any = None) -> Turn[B]:
        return Turn(board, number, table, settings or self.settings(), self.moves)

    def play_scenes(self, turn: Turn[B], plan: P) -> None:
        play_scenes(turn, vars(plan)["scenes"], self.scenes)

    def resolve(self, turn: Turn[B], plan: P) -> None:
        """All of a downtime that follows its scenes."""
        turn.seen = plan.seen
        self.play_moves(turn, plan)
        tick_clocks(turn)

    def dialogues(self) -> Dialogues:
        dialogues: Dialogues = import_module(f"{self.package}.dialogues")
        return dialogues

    def beats(self) -> Beats[B]:
        beats: Beats[B] = import_module(f"{self.package}.views.beats")
        return beats


AnyRuleset = Ruleset[Any, Any]
