"""The way into a wiki: its own home note, and its main folders."""

from zidara_journal.text.slugs import slug
from zidara_journal.wiki.pages import Folder, Page, stem
from zidara_journal.wiki.wiki import Wiki

NAMES = ("home", "homepage", "home-page", "index", "start-here", "welcome", "main-page", "start")


def main_folder(wiki: Wiki) -> Folder:
    """The folder where a wiki's contents begin.

    A vault is often all inside one folder, which is no use as a way in.
    """
    top = wiki.top
    while len(top.folders) == 1 and len(top.pages) < 3:
        [inner] = top.folders.values()
        if top.count > inner.count and not inner.folders:
            break
        top = inner
    return top


def home_note(wiki: Wiki, title: str, opened_first: Page | None) -> Page | None:
    """The one that says so, or that the Homepage plugin opens, or else one named like a home page."""
    at_the_top = [
        page for folder in main_folder(wiki).trail for page in (folder.own, *folder.pages) if page
    ]
    by_name = {slug(stem(page.file)).lstrip("0123456789-"): page for page in reversed(at_the_top)}
    wanted = (
        *(page for page in wiki.notes if page.note.is_home),
        opened_first,
        *(by_name.get(name) for name in (*NAMES, slug(title), "readme")),
    )
    return next(filter(None, wanted), None)
