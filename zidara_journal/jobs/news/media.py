"""The pictures and the attachments that one site has and another hasn't."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from zidara_journal.jobs.news.items import Item
from zidara_journal.jobs.news.passages import PageText
from zidara_journal.media.kinds import media_type
from zidara_journal.rules.grammar import quoted
from zidara_journal.site.contents import Contents

# What the addresses of all the sizes of one picture start with.
SOURCE = re.compile(r"media/(?:.*-)?[0-9a-f]{8,}(?![0-9a-z])")
FOLDER = ("Pictures and files",)


def new_media(
    these: Contents, others: Contents, pages: Mapping[str, PageText], files: Mapping[str, str]
) -> Iterator[Item]:
    """The pictures and attachments that only one site has.

    `files` gives the campaign's file for an address, where that is known.
    """
    captions = {path: text for page in pages.values() for path, text in page.captions.items()}
    known, listed = set(map(_source_of, others.digests)), set()
    for path in sorted(these.digests, key=lambda path: (path not in captions, path)):
        source, differs = _source_of(path), others.digests.get(path) != these.digests[path]
        if (path.startswith("media/") or path in files) and differs and source not in listed:
            listed.add(source)
            is_image = media_type(path).startswith("image/")
            title = captions.get(path) or _name_of(path, files.get(path, ""), pages)
            yield Item(
                "image" if is_image else "file", path, title, changed=source in known, folder=FOLDER
            )


def _name_of(path: str, file: str, pages: Mapping[str, PageText]) -> str:
    """A camera's or an upload's name says nothing, so that picture goes by the page it heads."""
    name, source = PurePosixPath(file or path), _source_of(path)
    if not re.search(r"\d", name.stem):
        return name.name
    shown = [
        (depth, page.title)
        for page in pages.values()
        for each, depth in page.depths.items()
        if each.startswith(source)
    ]
    return f"A picture in {quoted(min(shown)[1])}" if shown else name.name


def _source_of(path: str) -> str:
    found = SOURCE.match(path)
    return found[0] if found else path
