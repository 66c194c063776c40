"""Tags, and the pages that have them. A nested tag counts under each of its parents too."""

import unicodedata
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from zidara_journal.text.slugs import Slugs, slug, tag_key
from zidara_journal.wiki.pages import Page, natural


class Tag(NamedTuple):
    name: str
    url: str
    pages: list[Page]
    # The tags that are nested straight under it.
    children: list["Tag"]


def tags_in(pages: Iterable[Page]) -> dict[str, Tag]:
    """The tags on some pages. Each by its `tag_key`."""
    names: dict[str, str] = {}
    tagged: dict[str, dict[str, Page]] = {}
    for page in pages:
        for tag in page.tags:
            for name in accumulate(filter(None, tag.split("/")), "{}/{}".format):
                names.setdefault(tag_key(name), name)
                tagged.setdefault(tag_key(name), {})[page.file] = page
    tags: dict[str, Tag] = {}
    slugs = Slugs("index")
    for key, name in sorted(names.items()):
        url = f"tags/{slugs.new(name if slug(name) else _spelled_out(name), 'tag')}.html"
        tags[key] = Tag(name, url, sorted(tagged[key].values(), key=lambda p: natural(p.title)), [])
        if parent := tags.get(key.rpartition("/")[0]):
            parent.children.append(tags[key])
    return tags


def _spelled_out(symbols: str) -> str:
    return " ".join(unicodedata.name(each, "") for each in symbols if not each.isascii())
