"""The news, as the GM is shown it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from zidara_journal.review.labels import Label
from zidara_journal.rules.grammar import counted
from zidara_journal.text.names import mentions


class Item(NamedTuple):
    kind: Literal["page", "passages", "image", "file"]
    path: str
    title: str
    passages: tuple[str, ...] = ()
    # The hidden things that it names.
    names: tuple[str, ...] = ()
    # An image or a file that takes the place of another with its name.
    changed: bool = False
    # The names of the folders that it is in, from the top.
    folder: tuple[str, ...] = ()

    @property
    def naming(self) -> list[str]:
        """Those of its passages that name something hidden."""
        return self.passages_naming(self.names) if self.names else []

    def passages_naming(self, names: Sequence[str]) -> list[str]:
        return [each for each in self.passages if mentions(each, names)]


class News(NamedTuple):
    added: list[Item]
    withdrawn: list[Item]
    # Old passages that still name something which is being withdrawn as hidden.
    lingering: list[Item]
    # The GM's own, which recur and may be marks that nobody could guess.
    labels: list[Label]

    @property
    def flagged(self) -> list[Item]:
        return [item for item in (*self.added, *self.lingering) if item.names]

    @property
    def flagged_by_name(self) -> dict[str, list[Item]]:
        """A name that few pages give comes first: it is the likelier slip."""
        found = defaultdict(list)
        for item in self.flagged:
            for name in item.names:
                found[name].append(item)
        return dict(sorted(found.items(), key=lambda pair: (len(pair[1]), pair[0])))


class Group(NamedTuple):
    name: str
    items: list[Item]

    @property
    def summary(self) -> str:
        """As in “3 pages, 2 passages, 1 image”."""
        counts = Counter[str]()
        for item in self.items:
            is_part = item.kind == "passages"
            counts["passage" if is_part else item.kind] += len(item.passages) if is_part else 1
        kinds = ("page", "passage", "image", "file")
        return ", ".join(counted(counts[kind], kind) for kind in kinds if counts[kind])


def by_folder(items: Iterable[Item], most: int) -> list[Group]:
    """Groups the news by folder.

    The deepest folders count as part of those above them, until there are at most `most`.
    """
    listed = list(items)
    depth = max((len(item.folder) for item in listed), default=0)
    while depth > 1 and len({item.folder[:depth] for item in listed}) > most:
        depth -= 1
    found = defaultdict(list)
    sizes = Counter(item.folder[:depth] for item in listed)
    for item in listed:
        # A page that only lists other folders isn't worth a line.
        is_a_list = item.path.endswith("/index.html") and sizes[item.folder[:depth]] == 1
        found[item.folder[: 1 if is_a_list else depth]].append(item)
    return [Group(" › ".join(e).removeprefix("Notes › "), found[e]) for e in sorted(found)]
