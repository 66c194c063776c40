"""The marks in a callout's head: in its type, its title and its options."""

import re
from collections.abc import Iterator

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.players import EVERYONE
from zidara_journal.text.obsidian import for_title, is_a_for_callout, is_a_known_callout

CALLOUT_KIND = re.compile(r"(?:\[!(?!\[)|!!!\+? ?|\?\?\?\+? ?)([^\]|\n\"]*)")


def lines_of_unknown_callouts(text: str) -> set[int]:
    kinds = set(CALLOUT_KIND.findall(text)) if "!" in text or "???" in text else ()
    unknown = {kind for kind in kinds if not is_a_known_callout(kind)}
    lines = enumerate(text.split("\n") if unknown else ())
    return {n for n, line in lines if not unknown.isdisjoint(CALLOUT_KIND.findall(line))}


def callout_marks(labels: Labels, kind: str, title: str, options: str = "") -> Iterator[Mark]:
    if is_a_for_callout(kind):
        label = undressed(for_title(title, options))
        if label.casefold().removeprefix("for ") not in EVERYONE:
            yield labels.judge("callout", label) or Mark("callout", label, False)
        return
    mark = labels.judge("block", kind)
    if mark := mark._replace(form="callout") if mark else labels.judge("callout", kind):
        yield mark
    elif not is_a_known_callout(kind):
        yield Mark("callout", undressed(kind) or kind, False, looks_public=True, recurs=True)
    yield from filter(None, (labels.judge("callout", each) for each in (title, options)))
