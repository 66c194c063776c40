"""Kanka's Markdown export, which writes an entity's posts with no sign of who may read them."""

import re
from collections.abc import Iterator

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.parts import MarkedPart

# Under its title, an entity has its address at Kanka, or at least whether it is public.
OPENING = re.compile(
    r"^# .+\n(?:(?:- )?\*\*.*\n|\[.*\n|\n){0,12}?(?:- )?\*\*"
    r"(?:[^*\n]+:\*\* <[^<>\n]+/(?:w|campaign)/[\w-]+/entities/\d+>"
    r"|(?:Visibility|Sichtbarkeit|Visibilité|Visibilidade?|Visibilità|Widoczność):\*\* (?:P|Ö)\w+$)",
    re.MULTILINE,
)
# Kanka's own headings. Those that the GM typed into a text are underlined.
SECTION = re.compile(r"^## (.*)", re.MULTILINE)
NEAR_THE_TOP = 3_000


def posts_in(text: str) -> Iterator[MarkedPart]:
    """Every section but the entity's own text. Attributes and relations may be private too."""
    opening = OPENING.search(text, 0, NEAR_THE_TOP) if ":** " in text else None
    sections = list(SECTION.finditer(text, opening.end())) if opening else []
    ends = [*(each.start() for each in sections[1:]), len(text)]
    for place, (section, end) in enumerate(zip(sections, ends, strict=False)):
        if place or not text.endswith("---\n", 0, section.start()):
            mark = Mark("post", undressed(section[1]), False)
            yield MarkedPart(section.start(), end, mark, "block", gap="\n")
