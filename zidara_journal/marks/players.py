"""The players' names in a label: “For Mags and Odile”, “Mags only”, “Not for Mags”."""

import re
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.words import FILLERS, WORDS, spellings_of, values_of
from zidara_journal.problems import nearest
from zidara_journal.text.names import flatten, in_plain_letters

# Each player's names, their own first. A blank one stands before those that are now nobody's.
PlayerNames = tuple[tuple[str, ...], ...]
EVERYONE = frozenset({"public", "all", "everyone", "player", "players", "player safe"})
# In a list of names, these add nobody.
THE_GM = frozenset({"gm", "dm", "me", "the gm", "the dm"})
# With a capital, these still open no name.
NO_NAMES = EVERYONE.union(
    WORDS,
    FILLERS,
    "the a an my our your this next now later more example sale hire rent".split(),  # noqa: SIM905
)
AND = r"\s*(?:[,&+/;]\s*(?:and\s+)?|\s(?:and|und|et|y|en|or)\s+)"
PHRASE_END = re.compile(r"([()\[\]{}（）:：|—]|\s[-–]\s)")
LONGEST_NAME, FARTHEST = 3, 5_000


class Addressed(NamedTuple):
    """Whom a phrase says that something is for."""

    players: tuple[str, ...]
    # As they are typed.
    strangers: tuple[str, ...]
    says_only: bool = False


class Players:
    def __init__(self, names: PlayerNames = ()) -> None:
        self.names = names
        first_names = defaultdict(set)
        self._whole = {_plain(name): each[0] for each in sorted(names) for name in each if name}
        for name, player in self._whole.items():
            first_names[name.partition(" ")[0]].add(player)
        # A first name that two share is known, and is nobody's.
        self._called = {
            first: min(whose) * (len(whose) == 1)
            for first, whose in first_names.items()
            if first not in NO_NAMES
        } | self._whole
        # Of one who has left, we don't know which name was their own.
        own = {_plain(name) for each in names for name in (each[:1] if each[0] else each[1:])}
        self._own = own | {name.partition(" ")[0] for name in own} - NO_NAMES

    def called(self, typed: str) -> str:
        """The player who goes by that name. Blank if there is none."""
        return self._called.get(_plain(typed), "")

    def knows(self, typed: str) -> bool:
        """Whether it is a player's name, or ever was."""
        return _plain(typed) in self._called

    def are_in(self, names: str) -> bool:
        """Whether a list has any such name."""
        found = self.among(names)
        return bool(found.players) or any(map(self.knows, found.strangers))

    def has_left(self, typed: str) -> bool:
        return self._whole.get(_plain(typed)) == ""

    def among(self, names: str) -> Addressed:
        """In a list, such as “Mags, Odile and me”."""
        split = [names] if _plain(names) in self._called else re.split(AND, names)
        typed = [each.strip() for each in split if _plain(each) not in ("", *THE_GM)]
        players = dict.fromkeys(filter(None, map(self.called, typed)))
        return Addressed(tuple(players), tuple(each for each in typed if not self.called(each)))

    def mark(self, form: str, label: str) -> Mark | None:
        """A doubtful one still goes to the players that it is plainly for."""
        if not (self.names and self.may_be_in(label)):
            return None
        phrases = PHRASE_END.split(
            re.sub("[/_-]", " ", label) if form in ("tag", "block") else label
        )
        for place, phrase in enumerate(phrases):
            if (found := self.addressed(phrase)) and (not place or self._has_one_of_ours(found)):
                # “A ring (for Mags)” may only say whose ring it is. A file's name is printed as
                # it stands, and would tell each of several who else has it.
                is_plain = (not place or found.says_only) and not found.strangers
                is_printed = form in ("file", "folder", "title", "tag") and found.players[1:]
                readers = () if is_printed or self._leaves_out(label) else found.players
                return Mark(form, label, bool(is_plain and readers), readers=readers)
        # A folder of a character's is common. One of their player's may be for that player.
        is_theirs = form in ("folder", "tag") and _plain(label.rpartition("/")[2]) in self._own
        return Mark(form, label, False) if is_theirs or self._hint.search(_plain(label)) else None

    def addressed(self, phrase: str) -> Addressed | None:
        """If it says only whom something is for."""
        found = self._address.fullmatch(phrase.strip(" ."))
        if not (found and (found["before"] or found["only"])):
            return None
        names = self.among(found["names"])
        if not (names.players or names.strangers):
            return None
        if not all(is_a_name(each) or self.nearest(each) for each in names.strangers):
            return None
        return names._replace(says_only=bool(found["only"] or found["only_before"]))

    def only_names(self, text: str) -> bool:
        """Whether it says no more than that it is for some of the players, past or present."""
        found = self.addressed(text) if self.names else None
        return bool(found and self._has_one_of_ours(found))

    def tells(self, clause: str) -> bool:
        """“Only Mags knows”, or “don't tell Mags”."""
        return bool(self.names and self._telling.search(_plain(clause)))

    def is_whispered(self, line: str) -> bool:
        """As in a chat: “@Mags”, “/w Mags”, “Psst, Mags”, “Tell Mags privately”."""
        return bool(self.names and self._whisper.search(in_plain_letters(line)))

    def nearest(self, typed: str) -> str:
        """The name that this may be a slip for."""
        return nearest(_plain(typed), self._called, 0.75) or ""

    def may_be_in(self, line: str) -> bool:
        """A quick look. It never misses a label that `mark` would find."""
        return bool(self.names) and bool(
            self._may_address.search(line) or self._any_name.search(in_plain_letters(line))
        )

    def span_in(self, text: str, label: str) -> tuple[int, int] | None:
        """Where a marked part's text has the names in its label."""
        flat = "".join(in_plain_letters(letter)[:1] or letter for letter in text[:FARTHEST])
        runs = (found for found in self._run.finditer(flat) if _plain(found[0]) in _plain(label))
        found = max(runs, key=lambda run: (self._is_addressed(run), len(run[0])), default=None)
        return found.span() if found else None

    def _is_addressed(self, run: re.Match[str]) -> bool:
        before, after = run.string[: run.start()], run.string[run.end() :]
        beside = [*_plain(before[-20:]).split()[-1:], *_plain(after[:20]).split()[:1]]
        return not (values_of("for") | values_of("only") | {"only"}).isdisjoint(beside)

    def _has_one_of_ours(self, found: Addressed) -> bool:
        return bool(found.players) or any(map(self.nearest, found.strangers))

    def _leaves_out(self, label: str) -> bool:
        return bool(re.search(r"\b(?:not|except|but|never|later|if|when|once)\b", _plain(label)))

    @cached_property
    def _name(self) -> str:
        longest_first = sorted(self._called, key=len, reverse=True)
        spaced = (name.replace(" ", r"[\W_]+") for name in longest_first)
        return f"(?:{'|'.join(spaced)})"

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![^\W_]){self._name}(?![^\W_])")

    @cached_property
    def _run(self) -> re.Pattern[str]:
        one = rf"(?:\[\[{self._name}\]\]|(?<![^\W_]){self._name}(?![^\W_]))"
        return re.compile(rf"{one}(?:[*_]*{AND}[*_]*{one})*(?:'s?(?= eyes))?")

    @cached_property
    def _address(self) -> re.Pattern[str]:
        only = _any_of("only", "only", "just")
        return re.compile(
            rf"(?P<before>(?:(?P<only_before>{only})\s+)?(?:{_any_of('for')}\s+)?)"
            rf"(?P<names>.+?)(?:['’]s?\s+eyes)?(?:[\s-]+(?P<only>{only}|alone))?",
            re.IGNORECASE,
        )

    @cached_property
    def _may_address(self) -> re.Pattern[str]:
        """It may be for a name that is no player's."""
        return re.compile(
            rf"(?i:(?:^|[^\w\s]|[\d_])\s*(?:just |only |{_any_of('for')})|only|alone)"
        )

    @cached_property
    def _hint(self) -> re.Pattern[str]:
        before = _any_of("for", "only", "except", "but", "but not", "known to", "shared with")
        after = "only|alone|know|knows|sees|hears|learns|remembers|eyes|s secrets?"
        return re.compile(rf"\b{before} {self._name}\b|\b{self._name} (?:{after})\b")

    @cached_property
    def _whisper(self) -> re.Pattern[str]:
        opening = (
            r"(?<!\S)(?:@|/w(?:hisper)? )|\bps+t\W+|\b(?:whisper|note|dm|pm) to |\((?:for|fro|to) "
        )
        closing = "privately|in private|secretly|in secret|only|alone"
        return re.compile(
            rf"(?:{opening}){self._name}\b(?!['’])|\btell {self._name} (?:{closing})\b"
        )

    @cached_property
    def _telling(self) -> re.Pattern[str]:
        knows = r"(?:can |may |will |should )?(?:know|see|saw|hear|notic|remember|read|learn)"
        kept = r"don t (?:tell|show)|do not (?:tell|show)|not for|(?:hidden|kept|secret) from|unknown to"
        name = self._name
        return re.compile(
            rf"\bonly {name}(?: (?:and )?{name})* {knows}|\b{name} alone {knows}"
            rf"|\b(?:{kept}|known only to|only for) {name}\b|\bfor {name}(?: s eyes)? only\b"
        )


def is_a_name(typed: str) -> bool:
    words = undressed(typed).split()
    is_capitalised = 0 < len(words) <= LONGEST_NAME and all(word[0].isupper() for word in words)
    return is_capitalised and flatten(words[0]) not in NO_NAMES and not re.search(r"['’]s\b", typed)


def _any_of(kind: str, *more: str) -> str:
    """With their accents or without."""
    words = {*spellings_of(kind), *values_of(kind), *more}
    return f"(?:{'|'.join(sorted((e.removesuffix('*') for e in words), key=len, reverse=True))})"


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", in_plain_letters(text)))
