"""Drafting a recap from the events that a viewer may hear of."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import sentence, series

LONG_PARAGRAPH = 330
GREAT_NEWS = 8
# Parts that run on from the paragraph before them.
FOLLOWS = {("pressure", "party"), ("party", "pressure")}


MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>#|~^&$]|(?<=%)%|(?<==)=|(?<=:):|^[-+=]")
QUIET = Told("world", "", "The days went by, and nothing stirred that anyone could see.", "")


class Recap(NamedTuple):
    paragraphs: list[list[Told]]

    @property
    def text(self) -> str:
        return " ".join(each.story for paragraph in self.paragraphs for each in paragraph)

    @property
    def chat(self) -> list[str]:
        return [each.story for paragraph in self.paragraphs for each in paragraph][:5]


def paragraphs(events: Sequence[Told]) -> list[list[Told]]:
    drafted: list[list[Told]] = []
    for told in _with_refrains([each for each in events if each.story]):
        last = drafted[-1] if drafted else []
        runs_on = last and (told.part == last[-1].part or (last[-1].part, told.part) in FOLLOWS)
        has_room = told.part == "world" or sum(len(each.story) for each in last) < LONG_PARAGRAPH
        if runs_on and has_room and told.weight < GREAT_NEWS:
            last.append(told)
        else:
            drafted.append([told])
    return drafted or [[QUIET]]


def _with_refrains(events: list[Told]) -> list[Told]:
    """Five factions that each got nowhere make one sentence, after the news that matters."""
    # Two tries at one thing are told by how it stood in the end.
    last = {(told.sides, told.headline): told for told in events if told.refrain[0]}
    events = [
        told for told in events if not told.refrain[0] or last[told.sides, told.headline] is told
    ]
    groups: dict[tuple[str, bool], list[Told]] = {}
    for told in (each for each in events if each.refrain[0]):
        groups.setdefault((told.refrain[0], told.hidden), []).append(told)
    groups = {key: group for key, group in groups.items() if len(group) > 1}
    together = [
        group[0]._replace(story=sentence(shared.format(series(each.refrain[1] for each in group))))
        for (shared, _), group in groups.items()
    ]
    alone = [told for told in events if (told.refrain[0], told.hidden) not in groups]
    return alone + sorted(together, key=lambda told: -told.weight)


def headline(events: Sequence[Told]) -> str:
    news = [each for each in events if each.story and each.headline]
    return max(news, key=lambda each: each.weight).headline if news else "A quiet spell"


def as_markdown(drafted: list[list[Told]]) -> str:
    """Names stay text, whatever marks they hold, once the GM has made the draft a note."""
    texts = (" ".join(told.story for told in paragraph) for paragraph in drafted)
    escaped = (MARKDOWN_MARK.sub(r"\\\g<0>", text) for text in texts)
    return "\n\n".join(re.sub(r"^(\d+)([.)])", r"\1\\\2", text) for text in escaped)
