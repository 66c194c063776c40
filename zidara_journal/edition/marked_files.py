"""The marks on whole files, among them those that come from a file's place and its neighbours."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.excluded import NearMisses
from zidara_journal.copies import original_of
from zidara_journal.marks.files.quartz import ignored_by_quartz
from zidara_journal.marks.files.whole import in_path
from zidara_journal.marks.labels import Mark

# After a hidden file's name, anything but more words may be how some tool names a copy.
ADDITION = re.compile(r" ?[^\w\s']| ?\d|_")


def marks_on_files(
    campaign: Campaign,
    files: Iterable[str],
    in_text: Mapping[str, Sequence[Mark]],
    known: Mapping[str, list[Mark]],
) -> dict[str, list[Mark]]:
    """`known` has those of the sheets and the entries, which a note may be a copy of."""
    settings, ignored = campaign.settings, ignored_by_quartz(campaign.root)
    labels, near_misses = settings.labels(), NearMisses(settings.exclude)
    found = {
        file: [*in_path(file, labels, ignored), *near_misses.marks_on(file), *in_text.get(file, ())]
        for file in files
    }
    everything = {**known, **found}
    hidden = (
        file for file, marks in everything.items() if marks and settings.marks.standing(marks, file)
    )
    copies = dict(_copies(_listings(everything), _listings(hidden, folders=False)))
    for file, marks in found.items() if copies else ():
        marks += [mark for place, mark in copies.items() if f"{file}/".startswith(f"{place}/")]
    return everything


def _listings(files: Iterable[str], folders: bool = True) -> dict[str, set[str]]:
    """The names in each folder."""
    names: dict[str, set[str]] = defaultdict(set)
    for path in files:
        while path:
            folder, _, name = path.rpartition("/")
            path = folder if folders and folder not in names else ""
            names[folder].add(name)
    return names


def _copies(names: dict[str, set[str]], hidden: dict[str, set[str]]) -> Iterator[tuple[str, Mark]]:
    for folder, siblings in names.items():
        for name in siblings:
            if original_of(name, siblings) or _adds_to(name, hidden.get(folder, set())):
                yield f"{folder}/{name}".lstrip("/"), Mark("copy", name, False)


def _adds_to(name: str, hidden: set[str]) -> bool:
    original = original_of(name, hidden, loosely=True) if hidden else None
    stem = original.rpartition(".")[0] if original else ""
    return bool(stem and name.startswith(stem) and ADDITION.match(name, len(stem)))
