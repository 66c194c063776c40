"""The shapes of a label at the start of a line or a phrase: bold, bracketed, before a colon…"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import BRACKETED, Labels
from zidara_journal.marks.mark import Mark

BOLD = r"(?:\*\*|__|==|<(?:b|strong|u|mark)\b[^<>]*>)"
UNBOLD = r"(?:\*\*|__|==|</(?:b|strong|u|mark)>)"
# Emoji, a number and tags may stand before a label.
ORNAMENT = r"(?:<(?!b>|strong|u>|mark)[^<>]*>|:\w+:|[^\w*=<(\[{]|[\d.])*+"
BOLD_LEAD = re.compile(rf"{ORNAMENT}[*_]?{BOLD}(.{{1,200}}?){UNBOLD}[*_]?")
ITALIC_LINE = re.compile(
    rf"{ORNAMENT}(?:[*_]|<(?:i|em)>)([^*_.!?“\"]{{1,40}})(?:[*_]|</(?:i|em)>)\W*"
)
BRACKET_LEAD = re.compile(rf"(?:{ORNAMENT}[*_=]*+){BRACKETED.pattern}(?![(\]])")
OPEN_BRACKET = re.compile(r"(?<!\])\(([^()\[\]{}]{1,60})$")
COLON = re.compile(r"[:：](?!//|\d\d)")
DASH = re.compile(r"\s[-–]+\s|—|\s?(?:->|→|=>)")
SENTENCE_END = r"(?<=\w\w)[.!?;…]+[\"”’')*_]*\s+"
MOST_WORDS = 8


class Opening(NamedTuple):
    mark: Mark
    length: int


class _Candidate(NamedTuple):
    label: str
    length: int
    # Whether its shape alone makes it a label, whatever its words.
    stands_out: bool


def is_bold_line(text: str) -> bool:
    found = BOLD_LEAD.match(text)
    return bool(found and not undressed(text[found.end() :]))


def is_short_line(text: str) -> bool:
    """Too short for a sentence, and with no full stop."""
    count = len(undressed(BRACKETED.sub("", text)).split())
    return count == 1 or (count <= 5 and text.rstrip('*_"”')[-1:] not in ".!?")


def opening_label(text: str, labels: Labels, opens_a_line: bool) -> Opening | None:
    form = "line" if opens_a_line else "phrase"
    for label, length, stands_out in _candidates(text, labels, opens_a_line):
        mark = labels.judge(form, label)
        # With no colon and no emphasis, “Hidden in the cliffs” is just how a sentence starts.
        if mark and (stands_out or labels.only_marks(label) or labels.names_the_gm(label)):
            return Opening(mark, length)
    return _run_in(text, labels, form)


def _candidates(text: str, labels: Labels, opens_a_line: bool) -> Iterator[_Candidate]:
    # A link or an embed on a line of its own leads to a label, and isn't one.
    may_be_whole = opens_a_line and "\0" not in text.strip() and "](" not in text
    if may_be_whole and labels.only_marks(text) and not BRACKETED.search(text):
        yield _Candidate(text, len(text), True)
    if found := BRACKET_LEAD.match(text):
        yield _Candidate(found[1], found.end(), False)
    yield from _in_bold(text, opens_a_line)
    yield from _before_a_colon(text, labels)
    if opens_a_line:
        yield from _before_a_dash(text)
        yield from _in_italics(text)
    if may_be_whole:
        yield from _whole_line(text, labels)


def _in_bold(text: str, opens_a_line: bool) -> Iterator[_Candidate]:
    bold = BOLD_LEAD.match(text)
    if not bold:
        return
    rest = text[bold.end() :]
    is_set_apart = not undressed(BRACKETED.sub("", rest)) or bool(DASH.match(rest))
    if not COLON.search(bold[1].rstrip(":： ")):
        yield _Candidate(bold[1], bold.end(), is_set_apart and opens_a_line)
    if opens_a_line and BRACKETED.fullmatch(rest.strip()) and len(rest.split()) <= 3:
        yield _Candidate(text, len(text), True)


def _before_a_colon(text: str, labels: Labels) -> Iterator[_Candidate]:
    start = emoji.end() if (emoji := re.match(r":\w+:", text)) else 0
    colon = COLON.search(text, start)
    if not colon or re.search(SENTENCE_END, text[: colon.start()]):
        return
    label = text[start : colon.start()]
    # A bracket with a label of its own is a span, and has been asked about as one.
    if (bracket := OPEN_BRACKET.search(label)) and labels.judge("bracket", bracket[1]):
        label = label[: bracket.start()]
    words = label.split()
    is_short = len(words) <= MOST_WORDS
    yield _Candidate(" ".join(words if is_short else words[-3:]), colon.end(), is_short)
    if not is_short and undressed(words[0]).casefold() in ("note", "notes", "for"):
        yield _Candidate(" ".join(words[:4]), colon.end(), False)


def _before_a_dash(text: str) -> Iterator[_Candidate]:
    if (dash := DASH.search(text)) and len(text[: dash.start()].split()) <= 4:
        yield _Candidate(text[: dash.start()], dash.end(), False)


def _in_italics(text: str) -> Iterator[_Candidate]:
    if italic := ITALIC_LINE.fullmatch(text):
        yield _Candidate(italic[1], len(text), len(italic[1].split()) <= 4)


def _whole_line(text: str, labels: Labels) -> Iterator[_Candidate]:
    if labels.is_a_caution(text) and not BRACKETED.search(text):
        yield _Candidate(text, len(text), True)
    elif is_short_line(text) and not COLON.search(re.sub(r"^:\w+:", "", text)):
        # A mark that only follows the line's words is about those words.
        words = DASH.split(BRACKETED.sub(lambda b: "" if labels.only_marks(b[1]) else b[0], text))
        is_afterthought = labels.only_marks(words[-1]) or len(words) == 1
        if labels.judge("line", words[0]) or not is_afterthought:
            yield _Candidate(text, len(text), False)


def _run_in(text: str, labels: Labels, form: str) -> Opening | None:
    """“GM note he lies” or “SPOILER! He lies”, but not “Secret information is sold here”."""
    words = undressed(text).split()
    is_shouted = len(words) > 1 and len(words[0]) > 4 and words[0].isupper() and not text.isupper()
    mark = labels.judge(form, " ".join(words[:2])) if len(words) > 2 else None
    if mark and mark.sure and labels.only_marks(mark.label):
        is_a_note = labels.names_the_gm(words[0]) or words[0].casefold().startswith("keeper")
        if is_a_note:
            return Opening(mark, 0)
    mark = labels.judge(form, words[0]) if is_shouted else None
    return Opening(mark._replace(sure=False), 0) if mark else None
