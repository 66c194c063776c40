"""For the GM's eyes: what Obsidian shows, and a site can't."""

from collections.abc import Iterator

from zidara_journal.campaign.folder import is_note
from zidara_journal.edition.sources import Sources
from zidara_journal.media import how_to_show, is_media
from zidara_journal.problems import Problem
from zidara_journal.text.names import last_name
from zidara_journal.text.obsidian import is_a_view
from zidara_journal.wiki.index import Index

DRAWING = ("a drawing", "Export it as a PNG or an SVG, and embed that.")
OTHER = ("a kind of file that isn't published", "Host it elsewhere, and link to its address.")


def unshown(sources: Sources) -> Iterator[Problem]:
    """Each such file where a public page asks for it, and any other drawing."""
    kinds = {file: kind for file in sources.files if (kind := _kind(file, sources))}
    wiki, index, asked = sources.wiki, Index(kinds, {}), set[str]()
    for page in wiki.pages.values() if kinds else ():
        for href in page.note.hrefs:
            link = wiki.link(href, page.file)
            is_lost = link.target and not (link.page or link.asset or link.address)
            if is_lost and (file := index.find(link.target, page.file)):
                asked.add(file)
                line, (what, mend) = (
                    wiki.access.line_of(page.file, last_name(link.target)),
                    kinds[file],
                )
                yield Problem(
                    page.file, line, f"“{file}” is {what}, so it is left out.", mend, True
                )
    for file, (what, mend) in kinds.items():
        if file not in asked and (what, mend) == DRAWING:
            yield Problem(file, 0, f"This is {what}, so it is left out.", mend, warning=True)


def _kind(file: str, sources: Sources) -> tuple[str, str] | None:
    if is_note(file) or is_a_view(file):
        return DRAWING if sources.is_drawing(file) else None
    if mend := how_to_show(file):
        return "in a form that browsers can't show", mend
    return None if is_media(file) else DRAWING if file.lower().endswith(".excalidraw") else OTHER
