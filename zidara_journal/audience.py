"""Whom a page, a handout or an answer is made for."""

from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Audience(NamedTuple):
    """Code that builds an edition says what is public, and lets this decide what to keep.

    To one player, whatever is marked as theirs counts as public.
    """

    # As it stands in the desk's addresses, and in a site's list of its files.
    name: str
    # Blank unless it is one player.
    player: str = ""

    @property
    def is_gm(self) -> bool:
        return self.name == "gm"

    def may_know(self, is_public: bool) -> bool:
        return is_public or self.is_gm

    def gets(self, whole: T, public: T) -> T:
        return whole if self.is_gm else public


GM, TABLE = Audience("gm"), Audience("players")
