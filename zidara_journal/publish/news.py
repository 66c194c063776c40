"""What one site shows that another doesn't."""

import json
import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from mimetypes import guess_type
from typing import Literal, NamedTuple

from zidara_journal.cache import Cache, key_of
from zidara_journal.publish.hosts.target import Contents
from zidara_journal.publish.passages import Reading, read_page
from zidara_journal.rules.grammar import quoted
from zidara_journal.text.names import mentions

# These only repeat what other pages say.
REPEATS = ("handouts/", "map/", "recaps/index", "404.html")
# Until a campaign has a map, one page is at both.
RELATIONS, SECOND_ADDRESS = "relations.html", "map.html"
# A shorter passage, such as a name in a list, means something else on each page.
WORDS_THAT_STAND_ALONE = 6
# With fewer pages than this, being on most of them doesn't make a passage boilerplate.
FEWEST_PAGES = 5
MEDIA_NAME = re.compile(r"media/(.*)-[0-9a-f]{8}(?![0-9a-z])")
Pages = Mapping[str, Reading]


class Item(NamedTuple):
    kind: Literal["page", "passages", "image", "file"]
    path: str
    title: str
    passages: tuple[str, ...] = ()
    # The hidden things that it names.
    names: tuple[str, ...] = ()
    # An image or a file that takes the place of another with its name.
    changed: bool = False

    @property
    def naming(self) -> list[str]:
        """Those of its passages that name something hidden."""
        return [each for each in self.passages if mentions(each, self.names)]


class News(NamedTuple):
    added: list[Item]
    withdrawn: list[Item]
    # Old passages that still name something which is being withdrawn as hidden.
    lingering: list[Item]

    @property
    def flagged(self) -> list[Item]:
        return [item for item in (*self.added, *self.lingering) if item.names]


def news_of(
    before: Contents, after: Contents, hidden_in: Callable[[str], list[str]], cache: Cache
) -> News:
    """`hidden_in` gives the hidden names that a text holds."""
    old, new = _read(before, cache), _read(after, cache)
    added = [*_pages(new, old), *_media(after, before, new)]
    gone = [*_pages(old, new), *_media(before, after, old)]
    flagged = [item._replace(names=tuple(hidden_in(_all_text(item)))) for item in added]
    still = {passage for page in new.values() for passage in page.passages}
    withdrawn = list(_withdrawn(gone, still))
    names = list(dict.fromkeys(name for item in withdrawn for name in hidden_in(_all_text(item))))
    return News(flagged, withdrawn, list(_lingering(names, new, flagged)) if names else [])


def _lingering(names: list[str], pages: Pages, flagged: list[Item]) -> Iterator[Item]:
    seen = {passage for item in flagged for passage in item.naming}
    for path, page in pages.items():
        found = tuple(each for each in page.passages if each not in seen and mentions(each, names))
        seen.update(found if not path.startswith("notes/") else ())
        if found:
            named = tuple(mentions(" | ".join(found), names))
            yield Item("passages", path, page.title, found, named)


def _read(site: Contents, cache: Cache) -> Pages:
    """Most pages are as they were when the site was last published."""

    def encoded(path: str) -> bytes:
        return json.dumps(read_page(path, site.pages[path])).encode()

    paths = {key_of("reading", ascii(e), site.pages[e]): e for e in _in_reading_order(site)}
    kept = cache.remember_each({key: partial(encoded, path) for key, path in paths.items()})
    return {path: Reading(*json.loads(kept[key])) for key, path in paths.items()}


def _in_reading_order(site: Contents) -> list[str]:
    """A passage is put down to the first page that has it, so lists of pages come last."""
    pages = (path for path in site.pages if not path.startswith(REPEATS))
    return sorted(
        pages,
        key=lambda path: (
            path == "index.html",
            path.endswith("index.html"),
            not path.startswith("recaps/"),
            not path.startswith("notes/"),
            path,
        ),
    )


def _pages(these: Pages, others: Pages) -> Iterator[Item]:
    seen = {each for page in others.values() for each in page.passages if _stands_alone(each)}
    uses = Counter(passage for page in these.values() for passage in page.passages)
    most = max(len(these) * 0.9, FEWEST_PAGES)
    for path, page in these.items():
        if path == SECOND_ADDRESS and page == these.get(RELATIONS):
            continue
        known = set(others[path].passages) if path in others else {page.title}
        fresh = [each for each in page.passages if each not in known and uses[each] < most]
        # The game's pages quote each other. In a note, old words may say something new.
        if not path.startswith("notes/"):
            fresh = [each for each in fresh if each not in seen]
        seen.update(filter(_stands_alone, fresh))
        if path not in others:
            yield Item("page", path, page.title, tuple(fresh))
        elif fresh:
            yield Item("passages", path, page.title, tuple(fresh))


def _stands_alone(passage: str) -> bool:
    return passage.count(" ") + 1 >= WORDS_THAT_STAND_ALONE


def _media(these: Contents, others: Contents, pages: Pages) -> Iterator[Item]:
    captions = {path: text for page in pages.values() for path, text in page.captions.items()}
    known, listed = set(map(_source_of, others.digests)), set()
    for path in sorted(these.digests, key=lambda path: (path not in captions, path)):
        source, differs = _source_of(path), others.digests.get(path) != these.digests[path]
        if path.startswith("media/") and differs and source not in listed:
            listed.add(source)
            is_image = (guess_type(path)[0] or "").startswith("image/") or path.endswith(".webp")
            title = captions.get(path) or _name_of(path, pages)
            yield Item("image" if is_image else "file", path, title, changed=source in known)


def _name_of(path: str, pages: Pages) -> str:
    """A camera's or an upload's name says nothing, so that picture goes by the page it heads."""
    words, source = _words_of(path), _source_of(path)
    if not re.search(r"\d", words):
        return words
    shown = [
        (depth, page.title)
        for page in pages.values()
        for each, depth in page.depths.items()
        if each.startswith(source)
    ]
    return f"A picture in {quoted(min(shown)[1])}" if shown else words


def _withdrawn(gone: list[Item], still: set[str]) -> Iterator[Item]:
    """Not what has only moved to another page, or has been replaced."""
    for item in gone:
        passages = tuple(each for each in item.passages if each not in still)
        if not item.changed and (passages or item.kind != "passages"):
            yield item._replace(passages=passages)


def _source_of(path: str) -> str:
    """The same for each size of one image."""
    found = MEDIA_NAME.match(path)
    return found[0] if found else path


def _words_of(path: str) -> str:
    found = MEDIA_NAME.match(path)
    return (found[1] if found else posixpath.splitext(posixpath.basename(path))[0]).replace(
        "-", " "
    )


def _all_text(item: Item) -> str:
    address = "" if item.kind == "passages" else f"{item.title} | {_words_of(item.path)}"
    return " | ".join((address, *item.passages))
