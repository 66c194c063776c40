"""The pieces of the index, in three families. They are scripts, because a page on disk can't fetch.

names  [id, title, other names…]                         by the keys of each name
pages  {id: [address, title, kind, summary, sections]}   by id
text   [id, address, title, kind, other words, text]     by id

An id comes from the address, so an edit changes only the few pieces that hold its page. There is
no list of words to build: the browser scans the text, which suits scripts without spaces too.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from zlib import crc32

from zidara_journal.edition.edition import Edition
from zidara_journal.site.search.documents import Document, documents_of
from zidara_journal.site.search.keys import keys_of
from zidara_journal.site.search.summaries import own_summaries, summary
from zidara_journal.theme.renderer import Files, quoted

# About how many pages a piece is for.
PAGES_PER_PIECE = {"names": 32, "pages": 16, "text": 48}
# Up to this many pages, one piece holds every name.
NAMES_IN_ONE = 1500
IDS = 2**24
MANIFEST, PIECES = "assets/index.js", "assets/search/"
Others = Callable[[], Iterable[Document]]


def search_files(edition: Edition, others: Others) -> Files:
    """The files of the search index.

    Only their names are worked out here, so that `serve` pays for the rest when it is asked.
    """
    index = SearchIndex(edition, others)
    files: Files = {MANIFEST: index.manifest}
    for family, count in index.counts.items():
        for number in range(count):
            # With the count in its name, a cached piece can't be taken for one of another split.
            name = f"{family}-{count}-{number}"
            files[f"{PIECES}{name}.js"] = partial(index.piece, name, family, number)
    return files


class SearchIndex:
    def __init__(self, edition: Edition, others: Others) -> None:
        self.edition, self.wiki, self._others = edition, edition.wiki, others
        # Near enough the number of documents, which takes longer to learn.
        total = len(self.wiki.pages)
        # Powers of two, so that pages change pieces only when the site doubles.
        self.counts = {
            family: 2 ** (total // size).bit_length() for family, size in PAGES_PER_PIECE.items()
        }
        if total <= NAMES_IN_ONE:
            self.counts["names"] = 1

    def manifest(self) -> bytes:
        about = {
            "counts": self.counts,
            "pages": len(self.documents),
            "names": [len(rows) for rows in self._names],
            # Rounded, so that most edits leave this file alone.
            "megabytes": round(sum(len(each.text) for each in self.documents) / 10**6),
        }
        return _script("index", about)

    def piece(self, name: str, family: str, number: int) -> bytes:
        if family == "names":
            return _script(name, self._names[number])
        return _script(name, (self._pages if family == "pages" else self._text)[number])

    @cached_property
    def documents(self) -> list[Document]:
        return [*documents_of(self.edition), *self._others()]

    @cached_property
    def _facts(self) -> dict[int, str]:
        surveys = self.edition.survey.pages
        return {id: surveys[each.file].facts for id, each in self._by_id.items() if each.file}

    @cached_property
    def _by_id(self) -> dict[int, Document]:
        found: dict[int, Document] = {}
        for document in self.documents:
            id = crc32(quoted(document.url).encode()) % IDS
            while id in found:
                # This keeps it in the piece where a preview looks for its address.
                id += IDS
            found[id] = document
        return found

    @cached_property
    def _names(self) -> list[list[list[int | str]]]:
        count = self.counts["names"]
        pieces: list[list[list[int | str]]] = [[] for _ in range(count)]
        for id, document in self._by_id.items():
            names = list(dict.fromkeys((document.title, *filter(None, document.names))))
            if count == 1:
                pieces[0].append([id, *names])
                continue
            # A row holds only the names that are filed there. The title's place is kept blank.
            rows: dict[int, list[int | str]] = defaultdict(partial(list, (id, "")))
            for name in names:
                for number in {crc32(key.encode()) % count for key in keys_of(name)}:
                    if name == document.title:
                        rows[number][1] = name
                    else:
                        rows[number].append(name)
            for number, row in rows.items():
                pieces[number].append(row)
        return pieces

    @cached_property
    def _pages(self) -> list[dict[int, object]]:
        pieces: list[dict[int, object]] = [{} for _ in range(self.counts["pages"])]
        summaries = own_summaries([(each.opening, each.text) for each in self.documents])
        sections = self._sections()
        for (id, each), own in zip(self._by_id.items(), summaries, strict=True):
            linked = sections.get(each.file, {})
            row = (
                quoted(each.url),
                each.title,
                each.kind,
                own or summary(self._facts.get(id, "")),
                linked,
            )
            pieces[id % len(pieces)][id] = row
        return pieces

    @cached_property
    def _text(self) -> list[list[object]]:
        pieces: list[list[object]] = [[] for _ in range(self.counts["text"])]
        for id, each in self._by_id.items():
            words = " ".join((*each.names, *each.keywords))
            text = " · ".join(filter(None, (each.text, self._facts.get(id))))
            row = id, quoted(each.url), each.title, each.kind, words, text
            pieces[id % len(pieces)].append(row)
        return pieces

    def _sections(self) -> Mapping[str, dict[str, tuple[str, str]]]:
        """In each file, the heading and the summary of every section or block that a link leads to."""
        links = (
            self.wiki.link(href, page.file)
            for page in self.wiki.pages.values()
            for href in page.note.hrefs
            if "#" in href or "%23" in href
        )
        wanted = {(each.page, each.page.anchor(each.heading)) for each in links if each.page}
        anchors = [
            (page.file, anchor)
            for page in sorted({page for page, _ in wanted}, key=lambda page: page.file)
            for anchor in page.anchors
            if (page, anchor.id) in wanted
        ]
        summaries = own_summaries([(anchor.opening, "") for _, anchor in anchors])
        found: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
        for (file, anchor), own in zip(anchors, summaries, strict=True):
            found[file][anchor.id] = anchor.title, own
        return found


def _script(name: str, data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'zidaraPieces["{name}"]={text};\n'.encode(errors="replace")
