"""What a viewer perceived of one event, with no words yet. It holds nothing that they may not know."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from zidara_journal.rules.views.display import Roll


class Role(StrEnum):
    """What a move is to a story. A ruleset's `ROLES` gives it, so that recaps name no move."""

    NONE = ""
    # A step toward a side's aim: one that a recap's close looks ahead from, or the party's own.
    STEP, LABOUR = "step", "labour"
    # An aim that is reached, and one that is given up.
    ENDING, GIVING_UP = "ending", "giving up"
    # A new aim: one that an ending sets off, or one that takes a move of its own.
    SUCCESSOR, FRESH_START = "successor", "fresh start"
    # A side's own end, and what it pays for a feud.
    FALL, TOLL = "fall", "toll"
    # A move toward another side that is friendly, and one that is neither friendly nor a blow.
    OVERTURE, PRYING = "overture", "prying"


class Detail(NamedTuple):
    """One more thing that is true of a beat. Its names add to the beat's own."""

    kind: str
    names: Mapping[str, str]
    weight: int = 0


class Concern(NamedTuple):
    """A named person, place or thing that a beat touches."""

    name: str
    # The address of the note that the GM linked there, if any.
    link: str
    # face, member, contact, leader, seat, place, thing or tag.
    role: str
    # Blank if it only took part.
    fate: str
    side: str


class Beat(NamedTuple):
    # Its entry in the wording, from the general to the particular: “attack.won”.
    kind: str
    number: int
    # scene, pressure, party, faction, world or upkeep.
    part: str
    # From 0, bookkeeping, to 10, the fall of a faction.
    weight: int
    # Plain text for the blanks in its phrasings. Whatever isn't known is blank.
    names: Mapping[str, str]
    details: tuple[Detail, ...] = ()
    # The ids of those who are known to have had a part. `sides` starts with the first two.
    actor: str = ""
    target: str = ""
    sides: tuple[str, ...] = ()
    # The sides that it brought in, ended or turned, so that what came before must be told before.
    turned: tuple[str, ...] = ()
    # The id of the agenda, goal or person that it is about.
    subject: str = ""
    # For the actor: won, lost, mixed, or nothing where no one rolled.
    outcome: str = ""
    # An open attack on the target; and any harm meant to it, which may be paid back.
    hostile: bool = False
    harms: bool = False
    # Another side did it to the players.
    at_us: bool = False
    # Each side that it hurt, with the kind of move that would make that good.
    wounds: tuple[tuple[str, str], ...] = ()
    rolls: tuple[Roll, ...] = ()
    # A battle, round by round.
    rounds: tuple[tuple[Detail, ...], ...] = ()
    concerns: tuple[Concern, ...] = ()
    corrects: int = 0
    # How it follows from earlier beats (“revenge”, “streak”), and which, the latest first.
    sequel: str = ""
    follows: tuple["Beat", ...] = ()
    # What it looked like at the time, if the truth came out later.
    seemed: "Beat | None" = None
    role: Role = Role.NONE

    @property
    def move(self) -> str:
        return self.kind.partition(".")[0]

    def cast(self, roles: Mapping[str, Role]) -> "Beat":
        """With its role, and that of what it seemed."""
        seemed = self.seemed and self.seemed.cast(roles)
        role = roles.get(self.move, Role.NONE)
        return self._replace(role=role, seemed=seemed) if role or seemed else self

    def heals(self, earlier: "Beat") -> bool:
        return any(id == self.actor and self.kind.startswith(kind) for id, kind in earlier.wounds)
