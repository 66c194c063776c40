"""The one classifier of labels: is this a sure mark, a doubtful one, or none?

A label is a heading, a bold line, the words before a colon, a callout's title, a column's head, a
key, a tag, or the name of a file or a folder. docs/secrecy.md gives the rules in the GM's terms.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from zidara_journal.marks.combinations import (
    GLUE,
    GM,
    HIDDEN,
    NOT_FOR_PLAYERS,
    NOTES,
    ONWARD,
    combined,
    tells,
)
from zidara_journal.marks.dress import sign_in, undressed
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.players import PlayerNames, Players
from zidara_journal.marks.screen import Screen
from zidara_journal.marks.words import FILLERS, LIKE, WORDS, Lexicon, words_in
from zidara_journal.text.names import flatten

# Labels of these forms are short and chosen, so a word counts wherever it stands in them.
CHOSEN = ("folder", "key", "tag", "callout", "block")
TITLES = ("heading", "file", "title")
OPENERS = ("heading", "line", "callout", "block")
EVERYDAY = frozenset({"secret", "private", "hidden", "spoiler", "draft"})
# The words that may mean something else when they are the whole label: a ship has a draft, and
# a list of sessions has a DM.
WHO_RAN_IT = ("gm", "dm", "keeper", "draft")
UNSURE_ALONE: dict[str, tuple[str, ...]] = dict.fromkeys(("column", "row", "phrase"), WHO_RAN_IT)
UNSURE_ALONE |= {"tag": ("keeper",), "block": ()}
BRACKETED = re.compile(r"[(\[{（【]([^()\[\]{}（）【】]*)[)\]}）】]")
PARTING = re.compile(r"[:：]|\s[-–—|]\s")
PHRASE_END = re.compile(rf"[()\[\]{{}}（）【】/]|{PARTING.pattern}")
# In an aside, these tell what players don't know.
SECRETLY = re.compile(r"(?i:(?<![^\W_])(?:secretly|in\s+secret)(?![^\W_]))")
# With nothing more in its bracket, as in “He is (secretly) a spy”, it is about the words around it.
BARE_ASIDE = re.compile(rf"[(\[（][*_=]*{SECRETLY.pattern}[*_=]*[)\]）](?![(\]])")
PREP, PLANS, SESSION = (LIKE + kind for kind in ("prep", "plans", "session"))


class Labels:
    """One campaign's marking words, the ids of any other labels that are marks in it, and its players."""

    def __init__(
        self, words: Iterable[str] = WORDS, own: Iterable[str] = (), players: PlayerNames = ()
    ) -> None:
        self.words = tuple(filter(None, dict.fromkeys(" ".join(words_in(w)) for w in words)))
        self.own, self.players = tuple(own), Players(players)
        self._own = frozenset(map(flatten, self.own))
        self._ours = {word.replace(" ", "_") for word in self.words}
        # The other ways to say “for the GM” go with that word.
        self._combines = "gm" in self._ours
        self._ours |= {_meaning(NOT_FOR_PLAYERS)} if self._combines else set()
        self._marking = self._ours | {LIKE + word for word in self._ours}
        # These name a person, or are the GM's own choice, so they count anywhere in a label.
        self._roles = self._ours - EVERYDAY
        self._lexicon = Lexicon(self.words)
        own_labels = (id.partition(" ")[2] for id in self.own)
        self.screen = Screen(self._lexicon, self._marking, own_labels, self.players.may_be_in)
        self.judge = lru_cache(maxsize=8192)(self._judge)
        self.is_about_showing = lru_cache(maxsize=8192)(self._is_about_showing)
        self.read = lru_cache(maxsize=8192)(self._read)

    def may_be_in(self, text: str) -> bool:
        """A quick look, which rules out most text."""
        return any(map(self.screen.may_mark, text.split("\n")))

    def _judge(self, form: str, typed: str) -> Mark | None:
        label = undressed(typed)
        # Capitals may part words, as in “gmNotes”, or be a slip of the hand.
        for text in dict.fromkeys((label, label.lower())):
            is_marking = not self._marking.isdisjoint(self.read(text))
            if is_marking and self._is_sure(form, text):
                return Mark(form, label, True)
            if (is_marking and self._is_doubtful(form, text)) or self.is_prep(form, text):
                return Mark(form, label, False, looks_public=self._is_a_name(form, label))
        if "secret" in self._ours and _has_an_aside(form, label):
            return Mark(form, label, False)
        if sign := self.sign_in(typed):
            return Mark(form, f"{sign} {label}".strip(), False)
        if self.is_own(f"{form} {label}"):
            return Mark(form, label, False, recurs=True)
        if mark := self.players.mark(form, label):
            return mark
        # A habit may be a heading in one note, and a bold line in the next.
        is_alike = form in OPENERS and any(self.is_own(f"{each} {label}") for each in OPENERS)
        return Mark(form, label, False) if is_alike else None

    @property
    def but_for_its_own(self) -> "Labels":
        return labels_of(self.words, (), self.players.names)

    def is_own(self, id: str) -> bool:
        return bool(self._own) and flatten(id) in self._own

    def sign_in(self, text: str) -> str:
        return sign_in(text) if self._combines else ""

    def only_marks(self, text: str) -> frozenset[str]:
        """The words of a label such as “Secret”, “GM's notes” or “For Mags”. Any other has none."""
        if self.players.only_names(undressed(text)):
            return frozenset(words_in(text)) - NOTES - {"for"}
        marking = frozenset(self.read(undressed(text))) - NOTES
        return marking if marking <= self._marking else frozenset()

    def names_the_gm(self, text: str) -> bool:
        return any(_meaning(word) in self._roles - {"keeper"} for word in self.read(text))

    def ends_in_a_note(self, text: str) -> bool:
        return self._lexicon.read(undressed(text))[-1:] in (["note"], [f"{LIKE}note"])

    def tells(self, clause: str) -> bool:
        """“Unbeknownst to the party”, or “the players don't know that he lies”."""
        said = undressed(clause)
        return (self._combines and tells(self._lexicon.read(said))) or self.players.tells(said)

    def _is_about_showing(self, label: str) -> bool:
        """“Visible”, “Players know?”: a key or a column whose value says who may see."""
        words = set(self._lexicon.read(undressed(label))) - GLUE - NOTES
        return (f"{LIKE}show" in words and len(words) <= 3) or words == {f"{LIKE}players"}

    def is_about_players_seeing(self, label: str) -> bool:
        return set(self._lexicon.read(undressed(label))) - GLUE == {f"{LIKE}show", f"{LIKE}players"}

    def is_a_caution(self, text: str) -> bool:
        """“For the GM's eyes only.”, but not “It is a secret.”"""
        words = self._caution(text)
        is_for_the_gm = f"{LIKE}for" in words and self.names_the_gm(text)
        return is_for_the_gm or not words.isdisjoint(("only", f"{LIKE}only", GM, NOT_FOR_PLAYERS))

    def points_onward(self, text: str) -> bool:
        words = self._caution(text)
        # “The keeper is below” and “It is hidden below” say where something is.
        is_a_warning = words & (self._marking - {"keeper", "hidden", "~keeper", "~hidden"})
        is_of_the_rest = not {"only", "note", "rest", "everything"}.isdisjoint(words_in(text))
        return ONWARD in words and bool(is_a_warning or is_of_the_rest)

    def _caution(self, text: str) -> set[str]:
        """Its words, if they say only that something is marked."""
        words = set(self.read(undressed(text)))
        marking = words - NOTES - GLUE - {ONWARD}
        return words if marking and marking <= self._marking else set()

    def is_a_warning(self, label: str) -> bool:
        """Whether it has a word that counts anywhere in a title."""
        words = {_meaning(word) for word in self.read(label)}
        plurals = {f"{word}s" for word in words & self._ours & {"secret", "spoiler"}}
        return bool(words & self._roles or plurals.intersection(words_in(label)))

    def _is_sure(self, form: str, label: str) -> bool:
        words = self.read(BRACKETED.sub(" ", PARTING.split(label)[0])) or self.read(label)
        if len(words) == 1 and words[0] in self._ours:
            return words[0] not in UNSURE_ALONE.get(form, ("keeper", "draft"))
        if len(words) > 1 and words[0] in self._roles and words[1] in ("note", "only"):
            return True
        asides = (self.read(each) for each in BRACKETED.findall(label))
        return any(
            len(each) > 1
            and each[0] in self._ours
            and {*self._ours, *FILLERS, HIDDEN}.issuperset(each)
            for each in (words, *asides)
        )

    def _is_doubtful(self, form: str, label: str) -> bool:
        words = [_meaning(word) for word in self.read(label)]
        if form in CHOSEN or not (self._roles | (self._ours & {"spoiler"})).isdisjoint(words):
            return True
        if form in TITLES and self.is_a_warning(label):
            return True
        asides = [word for each in BRACKETED.findall(label) for word in self.read(each)]
        parts = [self.read(part) for part in PARTING.split(label)]
        openers = [next((word for word in part if word not in NOTES), "") for part in parts]
        # “Dark secret” and “Top secret” are warnings. “The Secret Stair” is a place.
        is_at_the_end = words[-1] in self._ours & {"secret"}
        return is_at_the_end or not self._marking.isdisjoint((*asides, *openers))

    def is_prep(self, form: str, label: str) -> bool:
        """“Session 5 prep”, “Next session”, or a folder “Planning”."""
        words = set(self.read(label)) - NOTES
        if not self._combines or form not in (*TITLES, "folder", "tag", "callout"):
            return False
        return PREP in words or words == {PLANS, SESSION} or (words, form) == ({PLANS}, "folder")

    def _is_a_name(self, form: str, label: str) -> bool:
        words = self.read(label)
        marking = self._marking.intersection(words)
        if len(words_in(label)) == 1:
            is_who = any(_meaning(word) in WHO_RAN_IT for word in marking)
            return is_who and form in ("key", "column", "row", "phrase", "line")
        if marking == {"keeper"}:
            return NOTES.isdisjoint(words) and not BRACKETED.search(label)
        is_titled = label.istitle() and form in ("file", "callout") and words[-1] not in marking
        return is_titled and bool(marking) and marking <= {"hidden", "private"}

    def _read(self, text: str) -> list[str]:
        """Its words, each as what it means. Those of one phrase may combine."""
        phrases = map(self._lexicon.read, PHRASE_END.split(text))
        if self._combines:
            return [word for each in phrases for word in combined(each, self._marking)]
        return [word for each in phrases for word in each]


labels_of = lru_cache(Labels)


def _has_an_aside(form: str, label: str) -> bool:
    """One that can't be cut out: its label is also an address, or is what it tells of."""
    if form in ("file", "folder"):
        return any(map(SECRETLY.search, BRACKETED.findall(label)))
    return form in TITLES and bool(BARE_ASIDE.search(label))


def _meaning(word: str) -> str:
    return word.removeprefix(LIKE)
