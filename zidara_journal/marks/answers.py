"""The GM's answers about doubtful marks, which campaign.yaml keeps under `marks`."""

from collections.abc import Iterable
from dataclasses import field
from functools import cached_property

from zidara_journal.marks.labels import Mark
from zidara_journal.text.names import flatten
from zidara_journal.text.yaml.fields import Many, Pairs, Text, Typed, schema

EVERY_NOTE = "all"
# The form of a doubt in a sheet's or a scene's words. Its label is all that it withholds.
WORDS_FORM = "words"
# The form of a link to a note that isn't there.
LINK_FORM = "link"
# The form of a mark that an SVG shows, as a layer's name or in a label.
DRAWING_FORM = "drawing"
# The forms of “(secretly a spy)”, and of HTML that is styled out of sight.
ASIDE_FORM, STYLE_FORM = "aside", "style"
# Showing one of these holds for later files too. Notes from one template share keys and columns.
LASTING = ("key", "column", WORDS_FORM, LINK_FORM)
REASONS = {
    "folder": "it is in the folder “{}”",
    "file": "its name is “{}”",
    "copy": "“{}” looks like a copy",
    "ignored": "Quartz’s settings ignore “{}”",
    "key": "it has “{}”",
    "tag": "it has the tag #{}",
    "after": "what follows the part under “{}”",
    "notice": "everything from “{}” on",
    "comment": "a comment{}",
    LINK_FORM: "the link to “{}”, a note that isn't there",
    DRAWING_FORM: "the picture, for its layer or label “{}”",
    STYLE_FORM: "text that is styled to be {}",
    "marker": "what follows the marker “{}”",
}


@schema
class Answers(Typed):
    # For each question's id, the notes in which it is public.
    show: Pairs[Many[Text]] = field(default_factory=dict)
    hide: Many[Text] = ()

    def shown_in(self, file: str) -> frozenset[str]:
        """The flattened ids of the marks that are public there."""
        if not self.show:
            return frozenset()
        shown = self._by_file.get(EVERY_NOTE, set()) | self._by_file.get(flatten(file), set())
        # A note's name is often its title and its first heading too, and one answer serves.
        names = [id.removeprefix("file ") for id in shown if id.startswith("file ")]
        return frozenset(shown).union(f"{form} {n}" for n in names for form in ("heading", "title"))

    def standing(self, marks: Iterable[Mark], file: str) -> list[Mark]:
        """Those that withhold something there, the sure ones first."""
        shown = self.shown_in(file)
        return sorted((mark for mark in marks if withholds(mark, shown)), key=lambda m: not m.sure)

    def shows_link_to(self, name: str) -> bool:
        return flatten(f"{LINK_FORM} {name}") in self._by_file.get(EVERY_NOTE, ())

    def is_hidden(self, id: str) -> bool:
        return flatten(id) in self._hidden

    def why(self, marks: Iterable[Mark], file: str) -> str:
        """Why the marks hide that file from players. Blank if they don't."""
        return next(map(self.reason, self.standing(marks, file)), "")

    def reason(self, mark: Mark) -> str:
        said = REASONS.get(mark.form, f"the {mark.form} “{{}}”").format(mark.label)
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
    return mark.sure or flatten(mark.id) not in shown
