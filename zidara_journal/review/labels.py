"""The labels that players get, which may be marks of the GM's own that nobody could guess."""

from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from zidara_journal.edition.sources import Sources
from zidara_journal.marks.dress import undressed
from zidara_journal.text.names import flatten
from zidara_journal.wiki.drawing.page_words import words_on
from zidara_journal.wiki.pages import Page

EXAMPLE = 120


class Use(NamedTuple):
    page: Page
    # Words that stand on the published page wherever the label does. Blank for a folder.
    sign: str
    # The first words under it.
    example: str


class Label(NamedTuple):
    form: str
    label: str
    uses: list[Use]

    @property
    def id(self) -> str:
        return f"{self.form} {self.label}"

    @property
    def use(self) -> Use:
        """The one that best shows what it holds."""
        return max(self.uses, key=lambda each: min(len(each.example), EXAMPLE // 2))


def labels_of(sources: Sources) -> list[Label]:
    """Each heading, tag, folder, callout and column, the commonest first. `sources` is the players'."""
    found: dict[str, Label] = {}
    for page in sources.wiki.pages.values():
        for form, label, use in _on(page, sources):
            uses = found.setdefault(flatten(f"{form} {label}"), Label(form, label, [])).uses
            uses += [] if uses and uses[-1].page is page else [use]
    # The GM has answered for those that look like marks.
    answers = sources.settings.marks
    answered = set(map(flatten, answers.show))
    unasked = (
        e
        for id, e in found.items()
        if id not in answered and not sources.labels.judge(e.form, e.label)
    )
    return sorted(unasked, key=lambda each: (-len(each.uses), each.id))


def _on(page: Page, sources: Sources) -> Iterator[tuple[str, str, Use]]:
    opening = _short(sources.own_words(page.file))
    for folder in page.file.split("/")[:-1] if page.folder else ():
        yield "folder", undressed(folder), Use(page, "", opening)
    for tag in page.tags:
        yield "tag", undressed(tag), Use(page, tag, opening)
    if not (labels := sources.read[page.file].findings.labels if page.file in sources.read else ()):
        return
    # Whatever has nothing under it, once its fields and queries are drawn, isn't on the page.
    blocks = words_on(sources.wiki, page).blocks
    places = {flatten(undressed(block)): n for n, block in reversed(list(enumerate(blocks)))}
    for form, label, sign in labels:
        if (place := places.get(flatten(sign))) is not None:
            yield (
                form,
                label,
                Use(
                    page,
                    blocks[place],
                    _short(" ".join(blocks[place + 1 : place + (4 if form == "column" else 2)])),
                ),
            )


def _short(text: str) -> str:
    return shorten(text[: 2 * EXAMPLE], EXAMPLE, placeholder="…")
