"""Marks on a picture or an attachment: in its caption, after it on its line, or on the line below."""

import re
from collections.abc import Iterator

from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.parts import MarkedPart
from zidara_journal.text.links import links_in

CAPTION_FORM = "caption"
A_FILE = re.compile(r"\.(?!md|markdown)[a-z][a-z0-9]{1,3}$", re.IGNORECASE)
FARTHEST = 80


def captions_in(text: str, labels: Labels) -> Iterator[MarkedPart]:
    for link in links_in(text) if "[" in text else ():
        if link.embeds or (A_FILE.search(link.target) and "//" not in link.target):
            after = text[link.end : link.end + FARTHEST]
            marks = (_of_caption(each, labels) for each in (link.label or "").split("|"))
            if mark := next(filter(None, marks), None) or _beside(after, labels):
                place = link.start, link.end
                yield MarkedPart(*place, mark._replace(form=CAPTION_FORM), "words", [place])


def _of_caption(caption: str, labels: Labels) -> Mark | None:
    """“The Hidden Valley” is a name. “With the secret doors” isn't."""
    mark = labels.judge("callout", caption) if labels.may_be_in(caption) else None
    if not mark or mark.sure or labels.only_marks(caption) or labels.is_a_warning(caption):
        return mark
    return None if caption.istitle() and not labels.players.mark(CAPTION_FORM, caption) else mark


def _beside(after: str, labels: Labels) -> Mark | None:
    """On the line below, it may as well head what follows."""
    rest, _, below = after.partition("\n")
    said = rest if rest.strip() else below.partition("\n")[0]
    if (
        said.lstrip("> ").startswith(("#", "[!", "- "))
        or said.rstrip("*_ ").endswith(":")
        or "[[" in said
    ):
        return None
    mark = labels.judge("line", said) if labels.only_marks(said) else None
    return mark and mark._replace(sure=mark.sure and said == rest)
