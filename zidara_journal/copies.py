"""Telling from its name that a file is a sync tool's or a file manager's copy of another."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

# “Copy” and “conflict”, as far as their spellings agree across languages.
_WORD = (
    r"(?:\b(?:cop(?:y|ie|ia)|c[òó]pia|kop(?:i|ie|ia|ya|io|ija|iya)|kópia|koopia|másolata?|salinan"
    r"|afrit|bản sao|копи[яје]а?|копія|αντίγραφο|עותק|نسخة|(?:sf)?[ck]onfli[ckt]\w*|конфликт\w*)\b"
    r"|の?コピー|競合|的?副本|拷[贝貝]|冲突|衝突|복사본|사본|충돌|สำเนา|कॉपी)"
)
# What a tool puts after the name. Copies of copies have several of these.
_TAILS = (
    # Google Drive, Dropbox, browsers: “x (1)”.
    r" ?\(\d{1,2}\)",
    # Dropbox, Nextcloud, GNOME: “x (Ana's conflicted copy 2027-01-02)”, “x (copy)”.
    rf" ?[(\[（][^()]*(?:{_WORD}|\w [^()]*\d{{4}}-\d\d-\d\d)[^()]*[)\]）]",
    # Syncthing, ownCloud: “x.sync-conflict-20270102-101500-ABCDEFG”.
    r"[._ -](?:sync-)?conflict(?:ed)?[._-].*",
    # Finder, Explorer: “x copy 2”, “x - Kopie”.
    rf"[ _—–-]*{_WORD}(?: ?\d{{1,2}})?",
    # OneDrive adds the machine's name: “x-DESKTOP-4F2K9QX”, “x-Ana’s MacBook Air”.
    r"-(?-i:(?=[\d-]*[A-Z])(?![IVX]+$)[A-Z\d][A-Z\d-]{3,17})",
    r"-(?! )[^()]*\b(?:macbook|imac|mac|iphone|ipad|pc|laptop|desktop|surface)\b[^()]*",
)
TAIL = re.compile("|".join(f"(?:{tail})" for tail in _TAILS), re.IGNORECASE)
# Google Drive and older Windows: “Copy of x”, “Kopie (2) von x”.
HEAD = re.compile(rf"{_WORD}(?: \(\d+\))?(?: \w{{1,3}}| [—–-]|:)? ", re.IGNORECASE)
# iCloud and Finder: “x 2”.
COUNTED = re.compile(r"(.+) ([2-9])")
EXTENSION = re.compile(r"(.+?)(\.[A-Za-z\d]{1,8})?", re.DOTALL)
# Where a word or a number starts or ends.
EDGE = re.compile(r"\b|(?<=\D)(?=\d)|(?=[\W_])|(?<=_)|(?=の|コピー|的?副本|拷[贝貝])")


def original_of(name: str, siblings: Container[str], loosely: bool = False) -> str | None:
    """The sibling of which a file or a folder is named as a copy.

    Strictly, the name must have a shape that some tool gives. Loosely, any name counts that adds
    words to a sibling's: ask that way, with only the hidden siblings, where a miss would leak.
    """
    parts = EXTENSION.fullmatch(name)
    if not parts:
        return None
    stem, extension = parts[1], parts[2] or ""
    for shorter in _extended(stem) if loosely else _copied(stem, extension, siblings):
        if shorter + extension in siblings:
            return shorter + extension
    return None


@lru_cache(maxsize=1 << 14)
def _extended(stem: str) -> list[str]:
    """Each run of words that the stem starts or ends with."""
    runs: list[str] = []
    headless = [stem[head.end() :]] if (head := HEAD.match(stem)) else []
    for whole in (stem, *headless):
        edges = [edge.start() for edge in EDGE.finditer(whole) if 0 < edge.start() < len(whole)]
        runs += [*(whole[:edge] for edge in reversed(edges)), *(whole[edge:] for edge in edges)]
    return runs


def _copied(stem: str, extension: str, siblings: Container[str]) -> Iterator[str]:
    """Each stem from which a tool could have made this one, the nearest first."""
    waiting, seen = [stem], {stem}
    for each in waiting:
        for shorter in _one_step_back(each, extension, siblings):
            if shorter not in seen:
                seen.add(shorter)
                waiting.append(shorter)
                yield shorter


def _one_step_back(stem: str, extension: str, siblings: Container[str]) -> Iterator[str]:
    if head := HEAD.match(stem):
        yield stem[head.end() :]
    # Tools count from 2, so “Session 2” beside “Session 1” is one of the GM's own series.
    if (counted := COUNTED.fullmatch(stem)) and f"{counted[1]} 1{extension}" not in siblings:
        yield counted[1]
    yield from _without_a_tail(stem)


@lru_cache(maxsize=1 << 14)
def _without_a_tail(stem: str) -> list[str]:
    starts = (edge.start() for edge in EDGE.finditer(stem, 1))
    return [stem[:start] for start in starts if TAIL.fullmatch(stem, start)]
