"""The GM's answers about doubtful marks, which campaign.yaml keeps under `marks`."""

from collections.abc import Iterable
from dataclasses import field
from functools import cached_property

from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import LINK_FORM, Mark
from zidara_journal.marks.wording import reason_for
from zidara_journal.text.names import flatten
from zidara_journal.text.yaml.fields import Many, Pairs, Text, Typed, schema

EVERY_NOTE = "all"
# Any label of these forms can be made a mark, by hiding it.
OWN_FORMS = ("heading", "tag", "folder", "callout", "column", "file", "line", "row", "key", "block")


@schema
class Answers(Typed):
    # For each question's id, the notes in which it is public.
    show: Pairs[Many[Text]] = field(default_factory=dict)
    hide: Many[Text] = ()

    def shown_in(self, file: str) -> frozenset[str]:
        """The flattened ids of the marks that are public there."""
        if not self.show:
            return frozenset()
        return frozenset().union(*(self._by_file.get(e, ()) for e in (EVERY_NOTE, flatten(file))))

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
        said = reason_for(mark)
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
    if mark.is_outright or not shown:
        return True
    # A note's name is often its title and its first heading too, and one answer serves.
    is_its_name = mark.form in ("heading", "title") and flatten(f"file {mark.label}") in shown
    return not is_its_name and flatten(mark.id) not in shown
