"""The tables of phrasings, and choosing among them. docs/architecture.md gives their format."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from zidara_journal import rules
from zidara_journal.campaign.yaml.reader import read_yaml
from zidara_journal.edition.writer.grammar import as_verb, in_form
from zidara_journal.rules.grammar import quoted

MARKS = re.compile(r"\{(\w+)(?::([^{}]+))?\}|([\[\]])")
# “{aim:whom's plan}” is “the Guild’s plan to buy a magistrate”.
OWNED = re.compile(r"(\w+)'s (\w+)")
Tiers = tuple[tuple[str, ...], ...]


class Piece(NamedTuple):
    text: str
    # The number of the earlier downtime that it links to, if any.
    link: int = 0


Names = Mapping[str, str | list[Piece]]


class Wording:
    def __init__(self, entries: Mapping[str, Mapping[str, str]]) -> None:
        self.entries = entries
        self.tiers = cache(self._tiers)

    def _tiers(self, kind: str, use: str) -> Tiers:
        """Its own phrasings, then those of each more general kind. An empty one ends the search."""
        found: list[tuple[str, ...]] = []
        while kind:
            text = self.entries.get(kind, {}).get(use)
            if text is not None and not text.strip():
                break
            if text:
                found += [tuple(tier.splitlines()) for tier in text.strip().split("\n\n")]
            kind = kind.rpartition(".")[0]
        return tuple(found)

    def has(self, kind: str, use: str) -> bool:
        return bool(self.tiers(kind, use))

    def plain(self, kind: str, use: str, names: Names) -> str:
        """The first phrasing that fits, which is the same in every downtime."""
        for tier in self.tiers(kind, use):
            for phrasing in tier:
                if fits(phrasing, names):
                    return "".join(each.text for each in Phrasebook(self, 0).fill(phrasing, names))
        return ""


@cache
def wording_of(ruleset: str) -> Wording:
    folders = Path(__file__).parent, Path(rules.__file__).parent / ruleset / "wording"
    entries: dict[str, dict[str, str]] = {}
    for file in (each for folder in folders for each in sorted(folder.glob("*.yaml"))):
        for kind, uses in read_yaml(file.read_text("utf-8"), file.name).data.items():
            entries.setdefault(kind, {}).update({use: uses[use] or "" for use in uses})
    return Wording(entries)


@cache
def blanks(phrasing: str) -> tuple[tuple[str, str], ...]:
    return tuple((name, form) for name, form, _ in MARKS.findall(phrasing) if name)


@cache
def is_bare(phrasing: str) -> bool:
    """Whether it has no words of ours, and so can't grow stale."""
    return len(blanks(phrasing)) == 1 and not MARKS.sub("", phrasing).strip()


@cache
def phrases(phrasing: str) -> frozenset[str]:
    """Each run of four of our own words in it."""
    runs = re.split(r"\{[^}]*\}", re.sub(r"[\[\],]|\{(?=nth)|(?<=nth)\}", "", phrasing.lower()))
    return frozenset(
        " ".join(run[n : n + 4]) for run in map(str.split, runs) for n in range(len(run) - 3)
    )


def fits(phrasing: str, names: Names) -> bool:
    for name, form in blanks(phrasing):
        value = names.get(name)
        if not value or (isinstance(value, str) and form != "if" and not in_form(value, form)):
            return False
    return True


class Phrasebook:
    """The phrasings open to one downtime, each of which it may use once.

    Odd downtimes have the odd lines of each list, and even ones the even. So no two running share
    a phrasing, and yet none has to be written before another can be.
    """

    def __init__(self, wording: Wording, number: int, short: Mapping[str, str] | None = None):
        self.wording, self.number, self.short = wording, number, short or {}
        self.used: list[str] = []
        self._phrases: set[str] = set()
        # The sides named so far, which may go by their short names from now on.
        self.named: set[str] = set()

    def say(self, kind: str, use: str, names: Names, link: int = 0) -> list[Piece]:
        """Nothing, if no phrasing that is left will fit."""
        phrasing = next(self._open(kind, use, names), "")
        if phrasing and not is_bare(phrasing):
            self.used.append(phrasing)
            self._phrases |= phrases(phrasing)
        return self.fill(phrasing, names, link)

    def titles(self, kind: str, use: str, names: Names) -> Iterator[str]:
        for tier in self.wording.tiers(kind, use):
            start = self.number % len(tier)
            for phrasing in (each for each in tier[start:] + tier[:start] if fits(each, names)):
                yield "".join(each.text for each in self.fill(phrasing, names))

    def fill(self, phrasing: str, names: Names, link: int = 0) -> list[Piece]:
        """It starts in lower case, to fit anywhere in a sentence."""
        phrasing = re.sub(r"^\[?[A-Z]", lambda first: first[0].lower(), phrasing)
        pieces: list[Piece] = []
        at = linked = 0
        for mark in MARKS.finditer(phrasing):
            pieces.append(Piece(phrasing[at : mark.start()], linked))
            at = mark.end()
            if mark[3]:
                linked = link if mark[3] == "[" else 0
                continue
            filled = self._blank(names[mark[1]], mark[2] or "", names)
            if phrasing.endswith(". ", 0, mark.start()):
                filled = capitalised(filled)
            pieces += [Piece(each.text, each.link or linked) for each in filled]
        return [each for each in (*pieces, Piece(phrasing[at:])) if each.text]

    def _blank(self, value: str | list[Piece], form: str, names: Names) -> list[Piece]:
        if not isinstance(value, str):
            return value
        if form == "term":
            return self.say(value, "term", names) or [
                Piece(self.wording.plain(value, "term", names))
            ]
        if owner := OWNED.fullmatch(form):
            [(whose, _)] = self._blank(names[owner[1]], "s", names)
            aim = as_verb(value, "to")
            return [
                Piece(f"{whose} {owner[2]} {aim}" if aim else f"{whose} work on {quoted(value)}")
            ]
        if form == "sentence":
            self.named.update(name for name in self.short if name[1:] in value)
        elif value in self.short and form != "if":
            is_named = value in self.named
            self.named.add(value)
            value = self.short[value] if is_named else value
        return [Piece(in_form(value, form))]

    def _open(self, kind: str, use: str, names: Names) -> Iterator[str]:
        for tier in self.wording.tiers(kind, use):
            ours = tier if is_bare(tier[0]) else tier[self.number % 2 :: 2]
            fitting = [each for each in ours if fits(each, names)]
            start = self.number // 2 % len(fitting) if fitting else 0
            for phrasing in fitting[start:] + fitting[:start]:
                if phrasing not in self.used and self._phrases.isdisjoint(phrases(phrasing)):
                    yield phrasing


def capitalised(pieces: list[Piece]) -> list[Piece]:
    return [Piece(e.text[:1].upper() + e.text[1:], e.link) for e in pieces[:1]] + pieces[1:]
