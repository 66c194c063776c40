"""The GM's answers about doubtful marks, which campaign.yaml keeps under `marks`."""

from collections.abc import Iterable
from dataclasses import field
from functools import cached_property
from typing import Any, ClassVar

from zidara_journal.audience import Audience
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import LINK_FORM, Mark
from zidara_journal.marks.wording import reason_for
from zidara_journal.rules.board import evolve
from zidara_journal.rules.grammar import series
from zidara_journal.text.names import flatten
from zidara_journal.text.yaml.fields import Many, Pairs, Text, Typed, schema

EVERY_NOTE = "all"
# Before a player's name, among the ids of the marks that are shown. Nobody can type it.
READER = "\0"
# Any label of these forms can be made a mark, by hiding it.
OWN_FORMS = ("heading", "tag", "folder", "callout", "column", "file", "line", "row", "key", "block")


@schema
class Answers(Typed):
    # For each question's id, the notes in which it is public.
    show: Pairs[Many[Text]] = field(default_factory=dict)
    hide: Many[Text] = ()
    # The player that they are applied for, if any. Not a field, so it can't be typed.
    READER: ClassVar[str] = ""

    def as_for(self, audience: Audience) -> "Answers":
        """To one player, the marks that are for them stand as if they had been answered."""
        reader: dict[str, Any] = {"READER": audience.player}
        return evolve(self, **reader) if audience.player != self.READER else self

    def shown_in(self, file: str) -> frozenset[str]:
        """The flattened ids of the marks that are public there."""
        own = frozenset([READER + self.READER] if self.READER else ())
        if not self.show:
            return own
        return own.union(*(self._by_file.get(e, ()) for e in (EVERY_NOTE, flatten(file))))

    def standing(self, marks: Iterable[Mark], file: str) -> list[Mark]:
        """Those that withhold something there, the sure ones first."""
        shown = self.shown_in(file)
        return sorted((mark for mark in marks if withholds(mark, shown)), key=lambda m: not m.sure)

    def shows_link_to(self, name: str) -> bool:
        return flatten(f"{LINK_FORM} {name}") in self._by_file.get(EVERY_NOTE, ())

    def is_hidden(self, id: str) -> bool:
        return flatten(id) in self._hidden

    def own_labels(self, labels: Labels) -> list[str]:
        """The ids of those that are hidden, and that `labels` would pass."""
        typed = (id.partition(" ") for id in self.hide)
        return [
            f"{form} {label}"
            for form, _, label in typed
            if form.casefold() in OWN_FORMS and not labels.judge(form.casefold(), label)
        ]

    def why(self, marks: Iterable[Mark], file: str) -> str:
        """Why the marks hide that file from players. Blank if they don't."""
        return next(map(self.reason, self.standing(marks, file)), "")

    def reason(self, mark: Mark) -> str:
        said = reason_for(mark) + f" (only for {series(mark.readers)})" * bool(mark.readers)
        return said if mark.sure or self.is_hidden(mark.id) else f"{said}, which waits for review"

    @cached_property
    def _by_file(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for id, files in self.show.items():
            for file in files:
                found.setdefault(flatten(file), set()).add(flatten(id))
        return found

    @cached_property
    def _hidden(self) -> set[str]:
        return set(map(flatten, self.hide))


def withholds(mark: Mark, shown: frozenset[str]) -> bool:
    return _is_kept_from_the_table(mark, shown) and not _is_for_the_reader(mark, shown)


def only_for(marks: Iterable[Mark], shown: frozenset[str]) -> list[str]:
    """The players who get what these marks keep from the table."""
    readers = [mark.readers for mark in marks if _is_kept_from_the_table(mark, shown)]
    return [name for name in readers[0] if all(name in e for e in readers)] if readers else []


def for_whom(marks: Iterable[Mark], shown: frozenset[str], audience: Audience) -> str:
    """As in “for you”, or to the GM, “for Mags and Odile”. Blank if it is for all or for none."""
    players = only_for(marks, shown)
    is_theirs = any(READER + name in shown for name in players)
    return audience.gets(series(players), "you" * is_theirs)


def _is_for_the_reader(mark: Mark, shown: frozenset[str]) -> bool:
    return any(READER + name in shown for name in mark.readers)


def _is_kept_from_the_table(mark: Mark, shown: frozenset[str]) -> bool:
    if mark.is_outright or not shown:
        return True
    # A note's name is often its title and its first heading too, and one answer serves.
    is_its_name = mark.form in ("heading", "title") and flatten(f"file {mark.label}") in shown
    return not is_its_name and flatten(mark.id) not in shown
