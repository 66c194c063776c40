"""The tables of phrasings, and choosing among them. docs/internals.md gives their format."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from zidara_journal.bundled import RULESETS
from zidara_journal.recaps.grammar import in_form, is_plural
from zidara_journal.recaps.naming import Word
from zidara_journal.recaps.verbs import as_verb, in_third_person
from zidara_journal.rules.views.pronouns import FORMS, in_person, key_for
from zidara_journal.text.yaml.reader import read_yaml

MARKS = re.compile(r"\{(\w+)(?::([^{}]+))?\}|([\[\]])")
# “{aim:whom's plan}” is “the Guild’s plan to buy a magistrate”.
OWNED = re.compile(r"(\w+)'s (\w+)")
# Forms that take their words from the entry that the blank names, as in “{loss:term}”.
LOOKED_UP = ("term", "reward")
AS_TYPED = ("", "quoted")
# A phrasing's own “they” means the first of these that it names.
SUBJECTS = ("who", "side", "holder", "crew", "whom")
Tiers = tuple[tuple[str, ...], ...]
Names = Mapping[str, str | list[Word]]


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

    def first(self, kind: str, use: str, names: Names) -> list[Word]:
        """The first phrasing that fits, which is the same in every downtime."""
        for tier in self.tiers(kind, use):
            for phrasing in tier:
                if fits(phrasing, names):
                    return Phrasebook(self, 0).fill(phrasing, names)
        return []

    def plain(self, kind: str, use: str, names: Names) -> str:
        return "".join(each.text for each in self.first(kind, use, names))


@cache
def wording_of(ruleset: str) -> Wording:
    folders = Path(__file__).parent, RULESETS / ruleset / "wording"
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
    """Each run of three of our own words in it."""
    runs = re.split(r"\{[^}]*\}", re.sub(r"[\[\],]|\{(?=nth)|(?<=nth)\}", "", phrasing.lower()))
    return frozenset(
        " ".join(run[n : n + 3]) for run in map(str.split, runs) for n in range(len(run) - 2)
    )


def fits(phrasing: str, names: Names) -> bool:
    for name, form in blanks(phrasing):
        value, owner = names.get(name), OWNED.fullmatch(form)
        if owner and not names.get(owner[1]):
            return False
        if not value or (isinstance(value, str) and form != "if" and not in_form(value, form)):
            return False
    return True


class Phrasebook:
    """The phrasings open to one downtime, each of which it may use once.

    Odd downtimes have the odd lines of each list, and even ones the even. So no two running share
    a phrasing, and yet none has to be written before another can be.
    """

    def __init__(self, wording: Wording, number: int) -> None:
        self.wording, self.number = wording, number
        self.used: list[str] = []
        self._phrases: set[str] = set()

    def say(self, kind: str, use: str, names: Names, link: int = 0, start: str = "") -> list[Word]:
        """Nothing, if no phrasing that is left will fit, and begins with `start`."""
        phrasing = next((e for e in self._open(kind, use, names) if e.startswith(start)), "")
        if phrasing and not is_bare(phrasing):
            self.used.append(phrasing)
            self._phrases |= phrases(phrasing)
        return self.fill(phrasing, names, link)

    def titles(self, kind: str, use: str, names: Names) -> Iterator[str]:
        for tier in self.wording.tiers(kind, use):
            start = self.number % len(tier)
            for phrasing in (each for each in tier[start:] + tier[:start] if fits(each, names)):
                yield "".join(each.text for each in self.fill(phrasing, names))

    def fill(self, phrasing: str, names: Names, link: int = 0) -> list[Word]:
        """It starts in lower case, to fit anywhere in a sentence."""
        words: list[Word] = []
        pronoun = _pronoun(_subject(phrasing), names)
        for text, name, form, is_linked in _parts(phrasing):
            ours = [Word(in_person(text, pronoun))]
            filled = self._blank(name, form, names, pronoun) if name else ours
            words += [each._replace(link=link) for each in filled] if is_linked else filled
        return [each for each in words if each.text]

    def _blank(self, name: str, form: str, names: Names, pronoun: str = "") -> list[Word]:
        """`pronoun` is that of the phrasing's subject."""
        value = names[name]
        if not isinstance(value, str):
            return value
        if form in LOOKED_UP:
            # A loss is told of the loser.
            names = {**names, "who": names.get("whom", "")}
            return self.say(value, form, names) or self.wording.first(value, form, names)
        if form in FORMS:
            return [Word(in_person(form, _pronoun(name, names)))]
        owner = OWNED.fullmatch(form)
        whose = {**names, "owner": names[owner[1]]} if owner else names
        words = value if form in AS_TYPED else _reworded(name, value, whose, pronoun)
        if owner:
            rest = f" {in_form(words, owner[2])}"
            return [*self._blank(owner[1], "s", names), Word(rest, 0, value, "to", " plan")]
        if form == "does" and is_plural(str(names["who"])):
            form = "do"
        if names.get("alone") or (not pronoun and re.search(r"\b(his|her)\b", words)):
            # One member, at work on what may be the whole party's; or a side that is one person.
            form = form.replace("their ", "the ")
        is_plan, form = form.startswith(("the ", "their ")), in_person(form, pronoun)
        brief = f"{form.split()[0]} plan" if is_plan else ""
        return [Word(in_form(words, form), 0, value, form, brief, _pronoun(name, names))]

    def _open(self, kind: str, use: str, names: Names) -> Iterator[str]:
        for tier in self.wording.tiers(kind, use):
            ours = tier if is_bare(tier[0]) else tier[self.number % 2 :: 2]
            fitting = [each for each in ours if fits(each, names)]
            start = self.number // 2 % len(fitting) if fitting else 0
            for phrasing in fitting[start:] + fitting[:start]:
                if phrasing not in self.used and self._phrases.isdisjoint(phrases(phrasing)):
                    yield phrasing


def _reworded(blank: str, value: str, names: Names, pronoun: str) -> str:
    """The “my” of an aim or the “its” of a want, as “her” or “his” where we know whose it is."""
    if blank == "want" and pronoun:
        return value.replace(" its ", in_person(" their ", pronoun))
    if blank != "aim" or not as_verb(value, "to"):
        return value
    is_the_subjects = not any(map(names.get, ("alone", "whom", "side")))
    pronoun = _pronoun("owner", names) or (pronoun if is_the_subjects else "")
    return in_third_person(value, pronoun) if pronoun else value


def _pronoun(blank: str, names: Names) -> str:
    return str(names.get(key_for(str(names.get(blank))), ""))


@cache
def _subject(phrasing: str) -> str:
    named = {name for name, _ in blanks(phrasing)}
    return next((each for each in SUBJECTS if each in named), "who")


@cache
def _parts(phrasing: str) -> list[tuple[str, str, str, bool]]:
    """Our own words, or a blank's name and form; and whether it is part of the link."""
    phrasing = re.sub(r"^\[?[A-Z]", lambda first: first[0].lower(), phrasing)
    parts, at, is_linked = [], 0, False
    for mark in MARKS.finditer(phrasing):
        parts.append((phrasing[at : mark.start()], "", "", is_linked))
        at = mark.end()
        if mark[3]:
            is_linked = mark[3] == "["
        else:
            parts.append(("", mark[1], mark[2] or "", is_linked))
    return [each for each in (*parts, (phrasing[at:], "", "", False)) if each[0] or each[1]]
