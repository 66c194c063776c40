"""The wiki's folders, and each note's place and address among them."""

import re
from collections.abc import Iterable

from zidara_journal.text.exports import without_id
from zidara_journal.text.names import flatten
from zidara_journal.text.obsidian import is_a_view
from zidara_journal.wiki.pages import FOLDER_NOTES, Folder, Page, natural, stem

NUMBERED = re.compile(r"(\d{1,3})[a-z]?([ ._-]+)(?=\D)")


def place_in_folders(pages: Iterable[Page]) -> Folder:
    """Gives each page its folder and its address."""
    top = Folder("Notes", "notes/")
    for page in sorted(
        pages, key=lambda page: (is_a_view(page.file), natural(page.file), page.file)
    ):
        folder = top
        for name in page.file.split("/")[:-1]:
            if name not in folder.folders:
                path = f"{folder.path}{folder.folder_slugs.new(_unnumbered(without_id(name)), 'folder')}/"
                folder.folders[name] = Folder(without_id(name), path, folder)
            folder = folder.folders[name]
        page.folder = folder
        for each in folder.trail:
            each.count += 1
        name, parent = flatten(stem(page.file)), page.file.split("/")[-2:-1]
        if not folder.own and (name in FOLDER_NOTES or [name] == list(map(flatten, parent))):
            folder.own, page.url = page, folder.url
        else:
            folder.pages.append(page)
            page.url = f"{folder.path}{folder.slugs.new(stem(page.file))}.html"
    for folder in top.walk():
        folder.pages.sort(key=lambda page: natural(page.title))
        if folder.own and flatten(folder.own.title) in FOLDER_NOTES:
            folder.own.title = folder.name
        for name in _numbered_for_order(folder.folders):
            folder.folders[name].name = _unnumbered(without_id(name))
    return top


def _unnumbered(name: str) -> str:
    return name[found.end() :] if (found := NUMBERED.match(name)) else name


def _numbered_for_order(names: Iterable[str]) -> list[str]:
    """“01 World” and “2. People” are numbered for order. “100 Years War” is so only in a series."""
    numbered = [found for name in names if (found := NUMBERED.match(name))]
    numbers = {int(found[1]) for found in numbered}
    is_series = any(numbers >= {step, 2 * step} for step in (1, 10, 100)) or any(
        found[1].startswith("0") for found in numbered
    )
    return [found.string for found in numbered if is_series or found[2] not in (" ", "-")]
