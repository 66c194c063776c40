"""Finding the labels in a line of prose, however they are dressed."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import BRACKETED, Labels
from zidara_journal.marks.lines.openings import (
    BOLD,
    SENTENCE_END,
    UNBOLD,
    is_short_line,
    opening_label,
)
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.spans.asides import aside, aside_in_a_line
from zidara_journal.text.names import WIKILINK, unlinked

NEW_LINE = r"<br ?/?>|</?(?:p|li|div|dt|dd)\b[^<>]*>"
NEW_PHRASE = re.compile(
    rf"(?P<line>{NEW_LINE})|{SENTENCE_END}|<t[dh]\b[^<>]*>|:\s+|(?P<joint>,\s+|\s[|·•–-]\s|\s?—)"
    rf"|\s(?={BOLD}[^*_<:]{{1,40}}{UNBOLD}?:)",
    re.IGNORECASE,
)
PHRASE_END = re.compile(f"{NEW_LINE}|</t[dh]>")
CLAUSE_END = re.compile(r"[.!?:;,—–]|\s-\s")
# What a reader doesn't see: an address, a tag's attributes, and a plugin's code.
UNSEEN = re.compile(r"(?<=\]\()[^()\s]*|<\w+(\s[^<>]*)(?=>)|`(?:INPUT|VIEW|BUTTON|\$?=)[^`]*`")
# After a label, this is more of the label, and not what it hides.
WARNING = re.compile(
    r"(?:do ?n[o'’]t (?:read|share|show)|no players|not for|keep out"
    r"|players,? (?:keep|stop|stay|do))[\w ]{0,25}",
    re.IGNORECASE,
)
# The last words of a line, where punctuation, emphasis or capitals set them apart.
LAST_WORDS = re.compile(
    r"(?:(?P<dash>\s[-–|<=>←→⬅]+\s|—)|[.!?,;]\s|\s(?=[*_=`<])|(?P<bare>\s)(?=[A-Z]{2}))"
    r"(?P<label>(?:[^\w<]|_|<[^<>]*>)*+\w[\w'’ -]{0,30})(?:[^\w<]|_|</\w+>)*+$"
)
# A title has none of these.
SENTENCE = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|did|does|s?he|they)\b", re.IGNORECASE
)
NAME_OR_FIGURE = re.compile(r"(?:[A-ZÀ-Þ][\w'’-]*+ ?){1,3}|\d\S*(?: \w+)?")
FOR_THEM = re.compile(r"(?i)\(for [^():]*?(?:[:—]| [-–] )|\(for [^(),]*\)")
FARTHEST = 400
LAST_WORDS_WITHIN = 80


class Phrase(NamedTuple):
    # Where what it hides starts in the line.
    at: int
    mark: Mark
    # A label with nothing after it on its line heads what follows.
    alone: bool = False
    # Whether it marks the words before it, as “(GM only)” does.
    looks_back: bool = False


@lru_cache(maxsize=4096)
def phrases_in(text: str, labels: Labels) -> Sequence[Phrase]:
    """Notes that are made from one template share most of their lines."""
    text = _as_read(text)
    found = _openings(text, labels)
    if all(phrase.at for phrase in found) and (mark := _afterthought(text, labels)):
        found.append(Phrase(0, mark, looks_back=True))
    if secretly := aside_in_a_line(text, labels):
        found.append(Phrase(*secretly))
    if all(phrase.at for phrase in found) and (mark := _telling(text, labels)):
        found.append(Phrase(0, mark, looks_back=True))
    return found


def notice_in(text: str, labels: Labels) -> Mark | None:
    """A clause such as “Spoilers below”, which warns of the rest of its note."""
    clauses = CLAUSE_END.split(_as_read(text))
    said = next(filter(labels.points_onward, clauses), "")
    return Mark("notice", undressed(said), False) if said else None


def may_be_a_title(text: str) -> bool:
    """“Motives (GM only)” may head what follows. “The cook is a spy (GM only)” doesn't."""
    return is_short_line(text) and not SENTENCE.search(text)


def _as_read(text: str) -> str:
    """As long as it was, so that places in it stay the same."""
    return WIKILINK.sub(_as_words, UNSEEN.sub(_blanked, text))


def _openings(text: str, labels: Labels) -> list[Phrase]:
    """The labels that open the line, or a phrase in it."""
    by_end: dict[int, Phrase] = {}
    for start, at, opens_a_line in _phrase_starts(text):
        words = PHRASE_END.split(text[at : at + FARTHEST], maxsplit=1)[0]
        found = opening_label(words, labels, opens_a_line) if labels.may_be_in(words) else None
        if not found:
            continue
        mark, end = found.mark, at + found.length
        hidden = undressed(BRACKETED.sub("", text[end : end + FARTHEST]))
        if " " not in mark.label and not NAME_OR_FIGURE.fullmatch(hidden):
            # “DM: Ana” says who ran the game. “DM: the butler did it” doesn't.
            mark = mark._replace(looks_public=False)
        is_first = not undressed(text[max(at - FARTHEST, 0) : at])
        is_alone = opens_a_line and (not hidden or bool(WARNING.fullmatch(hidden)))
        # Several phrases may run up to one colon. The last of them is its label.
        if end not in by_end or not by_end[end].alone:
            by_end[end] = Phrase(0 if is_first else start, mark, is_alone)
    return list(by_end.values())


def _phrase_starts(text: str) -> Iterator[tuple[int, int, bool]]:
    """Where each starts, with and without its comma or dash, and whether it opens a line."""
    yield 0, 0, True
    for found in NEW_PHRASE.finditer(text):
        yield found.start() if found["joint"] else found.end(), found.end(), bool(found["line"])


def _afterthought(text: str, labels: Labels) -> Mark | None:
    """“GM only” is sure after any words. “Ana (DM)” may only say who ran the game."""
    for said in (*_asides(text), *_last_words(text)):
        if labels.only_marks(said) and (mark := labels.judge("bracket", f"this ({said})")):
            return mark._replace(label=undressed(said))
    return None


def _telling(text: str, labels: Labels) -> Mark | None:
    """A lock anywhere, or a clause such as “unbeknownst to the party”, is about its paragraph."""
    if sign := labels.sign_in(text):
        return Mark("line", sign, False)
    is_telling = any(map(labels.tells, re.split(rf"{CLAUSE_END.pattern}|[()\[\]]", text)))
    # A bracket with a label of its own is a mark already.
    is_whispered = labels.players.is_whispered(FOR_THEM.sub("", text))
    return aside(text) if is_telling or is_whispered else None


def _asides(text: str) -> Iterator[str]:
    for each in BRACKETED.finditer(text):
        is_link = text[each.end() : each.end() + 1] in ("(", "]") or "^" in each[1]
        if not is_link:
            yield each[1]


def _last_words(text: str) -> Iterator[str]:
    at = max(len(text) - LAST_WORDS_WITHIN, 0)
    while found := LAST_WORDS.search(text, at):
        at, said = found.start() + 1, undressed(found["label"])
        # “He keeps it **secret**” and “Ask the GM” are prose.
        is_shouted = said.isupper() and len(said) > 2
        says_only = said.casefold().endswith("only") and not found["bare"]
        if found["dash"] or is_shouted or says_only:
            yield said


def _as_words(link: re.Match[str]) -> str:
    """A wikilink as it reads, with nothing in it that parts phrases."""
    return re.sub(r"[^\w\s'’]", " ", unlinked(link[0])).ljust(len(link[0]), "\0")


def _blanked(unseen: re.Match[str]) -> str:
    start = unseen.start(1) - unseen.start() if unseen[1] else 0
    return unseen[0][:start].ljust(len(unseen[0]))
