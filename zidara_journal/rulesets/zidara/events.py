"""The facts that several moves share, and the events that are no move's own."""

from zidara_journal.rules.events import SHARED_EVENTS, Event, ScenePlayed
from zidara_journal.rules.table import UNDECIDED


class Played(Event):
    # The tags that added a step, on either side.
    using: tuple[str, ...] = ()
    paid_by: str = ""
    # The plan's choices that had become impossible, by their keys.
    overruled: tuple[str, ...] = ()


class Loss(Played):
    # power, wealth or tag.
    lost: str = ""
    tag: str = ""
    # The loser is now to be broken.
    falls: bool = False


class Undecided(Event):
    moves: tuple[str, ...] = ()


class AgendaWritten(Played):
    agenda: str = ""


class AgendaHappened(Played):
    agenda: str = ""
    grew: str = ""
    tag: str = ""


class Finished(Loss):
    climb: str = ""
    was: str = ""
    reputation: str = ""


class Broken(Event):
    war_won_by: str = ""
    pick: bool = False


class PressuresNamed(Event):
    personal: str = ""
    party: str = ""
    world: str = ""
    ignored: tuple[str, ...] = ()
    # The factions whose pressure a scene has dealt with.
    in_play: tuple[str, ...] = ()


class Snapped(Event):
    about: str = ""


class WarPaidFor(Event):
    about: str = ""


class SceneRecorded(ScenePlayed):
    betrayal: bool = False
    gave: str = ""
    big: bool = False
    war: str = ""
    offered: str = ""
    job: str = ""
    outcome: str = ""
    pay: str = ""


EVENTS = SHARED_EVENTS | {
    UNDECIDED: Undecided,
    "agenda": AgendaWritten,
    "happens": AgendaHappened,
    "finished": Finished,
    "broken": Broken,
    "pressure": PressuresNamed,
    "snap": Snapped,
    "war cost": WarPaidFor,
    "scene": SceneRecorded,
}
