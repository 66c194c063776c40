"""Comparing two sites, passage by passage."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath

from zidara_journal.cache import Cache, key_of
from zidara_journal.jobs.news.items import Item, News
from zidara_journal.jobs.news.media import new_media
from zidara_journal.jobs.news.passages import PageText, other_names, read_page
from zidara_journal.jobs.news.words import unlisted
from zidara_journal.review.labels import Label
from zidara_journal.site.contents import Contents
from zidara_journal.text.names import mentions

# These only repeat what other pages say.
REPEATS = ("handouts/", "map/", "recaps/index", "404.html")
# A shorter passage, such as a name in a list, means something else on each page.
WORDS_THAT_STAND_ALONE = 6
# With fewer pages than this, being on most of them doesn't make a passage boilerplate.
FEWEST_PAGES = 5
# What the GM is told that these places are.
STORY, TOP = {"recaps": "The story"}, ("The site's own pages",)
LEFT_OVER = "Menus, lists, search and code"
# A label on this many notes is asked about.
A_HABIT = 3
# What we say of a player's own things.
OURS = re.compile(r"(?i)(?:secret )?for you|This is for you\..*")
Pages = Mapping[str, PageText]


def news_of(
    before: Contents,
    after: Contents,
    hidden_in: Callable[[str], list[str]],
    files: Mapping[str, str],
    labels: list[Label],
    cache: Cache,
) -> News:
    """What is new and what is gone between two sites.

    `hidden_in` gives the hidden names that a text holds, and `files` each picture's own file.
    """
    old, new = _read(before, cache), _read(after, cache)
    added = [*_pages(new, old), *new_media(after, before, new, files)]
    added = _in_folders([*added, *_left_over(added, after, before)], new)
    flagged = [item._replace(names=tuple(hidden_in(_all_text(item, files)))) for item in added]
    gone = [*_pages(old, new), *new_media(before, after, old, {})]
    withdrawn = _in_folders(list(_withdrawn(gone, new)), old)
    names = list(dict.fromkeys(name for e in withdrawn for name in hidden_in(_all_text(e, {}))))
    lingering = list(_lingering(names, new, flagged)) if names else []
    return News(flagged, withdrawn, lingering, [each for each in labels if _is_new(each, old)])


def own_news(
    before: tuple[Contents, Contents],
    after: tuple[Contents, Contents],
    hidden_in: Callable[[str], list[str]],
    files: Mapping[str, str],
    cache: Cache,
) -> News:
    """What is new to one player alone, and what they lose. Each pair is the table's site and theirs."""

    def lacking(sites: tuple[Contents, Contents], other: Contents) -> Iterator[Item]:
        table, own = sites
        # A list of pages only repeats what is theirs.
        paths = {e for e, digest in own.digests.items() if digest != table.digests.get(e)}
        paths = {e for e in paths if not e.startswith("tags/") and e != "index.html"}
        shared, theirs, others = (_read(each.only(paths), cache) for each in (table, own, other))
        known = {passage for page in others.values() for passage in page.passages}
        for item in _pages(theirs, shared):
            fresh = tuple(e for e in item.passages if e not in known and not OURS.fullmatch(e))
            is_whole = item.kind == "page" and item.path not in others
            if fresh or (is_whole and not item.path.endswith("/index.html")):
                yield item._replace(kind="page" if is_whole else "passages", passages=fresh)
        yield from new_media(own.only(paths), table.overlaid(other), theirs, files)

    added = [
        e._replace(names=tuple(hidden_in(_all_text(e, files)))) for e in lacking(after, before[1])
    ]
    withdrawn = [each for each in lacking(before, after[1]) if not each.changed]
    return News(_in_folders(added, {}), _in_folders(withdrawn, {}), [], [])


def _is_new(label: Label, old: Pages) -> bool:
    """Whether it is a habit now, and was none in what players have."""
    pages = ((use.sign, old.get(use.page.url)) for use in label.uses)
    known = (1 for sign, page in pages if page and sign in " | ".join(page.passages))
    return len(label.uses) >= A_HABIT > sum(known)


def is_anything_withdrawn(before: Contents, after: Contents, cache: Cache) -> bool:
    """Whether the later site lacks anything that the earlier had.

    A passage, a picture or any word.
    """
    old, new = _read(before, cache), _read(after, cache)
    return (
        any(_withdrawn(list(_pages(old, new)), new))
        or any(new_media(before, after, old, {}))
        or any(unlisted(before, after, ()))
    )


def _left_over(items: list[Item], these: Contents, others: Contents) -> Iterator[Item]:
    """Each text with a new word that is in no passage, and the first file that has one."""
    listed = (text for item in items for text in (item.title, *item.passages))
    if found := list(unlisted(these, others, listed)):
        texts = tuple(text for _, text in found)
        yield Item("passages", found[0][0], LEFT_OVER, texts, folder=TOP)


def _in_folders(items: list[Item], pages: Pages) -> list[Item]:
    def name_of(folder: PurePosixPath) -> str:
        own = pages.get(f"{folder}/index.html")
        return (
            own.title if own and folder.parent.name else STORY.get(folder.name, folder.name.title())
        )

    def trail_to(path: str) -> tuple[str, ...]:
        folders = PurePosixPath(path).parents[:-1]
        return tuple(map(name_of, reversed(folders))) or TOP

    return [item._replace(folder=item.folder or trail_to(item.path)) for item in items]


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
    pages = {path: PageText(*json.loads(kept[key])) for key, path in paths.items()}
    for path, name in other_names(site.pages):
        # A session's or a downtime's number is one of its names, and stands above its title.
        if (page := pages.get(path)) and not any(e.startswith(name) for e in page.passages[:1]):
            page.passages.append(f"Search finds it as: {name}")
    return pages


def _in_reading_order(site: Contents) -> list[str]:
    """A passage is put down to the first page that has it, so lists of pages come last."""
    pages = (e for e in site.pages if e.endswith(".html") and not e.startswith(REPEATS))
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


def _withdrawn(gone: list[Item], pages: Pages) -> Iterator[Item]:
    """Not what has only moved to another page, or has been replaced."""
    still = {passage for page in pages.values() for passage in page.passages}
    for item in gone:
        passages = tuple(each for each in item.passages if each not in still)
        if not item.changed and (passages or item.kind != "passages"):
            yield item._replace(passages=passages)


def _all_text(item: Item, files: Mapping[str, str]) -> str:
    """A picture's own name isn't published, but tells what it shows."""
    name = re.sub("[-_]", " ", PurePosixPath(files.get(item.path, item.path)).stem)
    return " | ".join(
        item.passages if item.kind == "passages" else (item.title, name, *item.passages)
    )
