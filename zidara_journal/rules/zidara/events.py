"""The facts that several moves share, and the events that are no move's own."""

from zidara_journal.rules.events import Event, ScenePlayed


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
    KINDS = ("undecided",)

    moves: tuple[str, ...] = ()


class AgendaWritten(Played):
    KINDS = ("scheme", "agenda")

    agenda: str = ""


class Happened(Played):
    KINDS = ("happens",)

    agenda: str = ""
    grew: str = ""
    tag: str = ""


class Finished(Loss):
    KINDS = ("finished",)

    climb: str = ""
    was: str = ""
    reputation: str = ""


class Broken(Event):
    KINDS = ("broken",)

    war_won_by: str = ""
    pick: bool = False


class PressuresNamed(Event):
    KINDS = ("pressure",)

    personal: str = ""
    party: str = ""
    world: str = ""
    ignored: tuple[str, ...] = ()


class Snapped(Event):
    KINDS = ("snap",)

    about: str = ""


class WarPaidFor(Event):
    KINDS = ("war cost",)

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


EVENTS: tuple[type[Event], ...] = (
    *(Undecided, Happened, Finished, Broken),
    *(PressuresNamed, Snapped, WarPaidFor, SceneRecorded),
)
