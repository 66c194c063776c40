"""Finding the labels in a line of prose, however they are dressed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.campaign.secrecy.labels import BRACKETED, Labels, Mark, undressed
from zidara_journal.rules.names import WIKILINK, unlinked

BOLD = r"(?:\*\*|__|==|<(?:b|strong|u|mark)\b[^<>]*>)"
UNBOLD = r"(?:\*\*|__|==|</(?:b|strong|u|mark)>)"
# Emoji, a number and tags may stand before a label.
ORNAMENT = r"(?:<(?!b>|strong|u>|mark)[^<>]*>|:\w+:|[^\w*=<(\[{]|[\d.])*+"
BOLD_LEAD = re.compile(rf"{ORNAMENT}[*_]?{BOLD}(.{{1,200}}?){UNBOLD}[*_]?")
ITALIC_LINE = re.compile(
    rf"{ORNAMENT}(?:[*_]|<(?:i|em)>)([^*_.!?“\"]{{1,40}})(?:[*_]|</(?:i|em)>)\W*"
)
BRACKET_LEAD = re.compile(rf"(?:{ORNAMENT}[*_=]*+){BRACKETED.pattern}(?![(\]])")
COLON = re.compile(r"[:：](?!//|\d\d)")
DASH = re.compile(r"\s[-–]+\s|—|\s?(?:->|→|=>)")
NEW_LINE = r"<br ?/?>|</?(?:p|li|div|dt|dd)\b[^<>]*>"
SENTENCE_END = r"(?<=\w\w)[.!?;…]+[\"”’')*_]*\s+"
NEW_PHRASE = re.compile(
    rf"(?P<line>{NEW_LINE})|{SENTENCE_END}|<t[dh]\b[^<>]*>|[:,]\s+|\s[|·•–-]\s|—"
    rf"|\s(?={BOLD}[^*_<:]{{1,40}}{UNBOLD}?:)",
    re.IGNORECASE,
)
# What a reader doesn't see: an address, a tag's attributes, and a plugin's code.
UNSEEN = re.compile(r"(?<=\]\()[^()\s]*|<\w+(\s[^<>]*)(?=>)|`(?:INPUT|VIEW|BUTTON|\$?=)[^`]*`")
# After a label, this is more of the label, and not what it hides.
WARNING = re.compile(
    r"(?:do ?n[o'’]t (?:read|share|show)|no players|not for|keep out|players,? (?:keep|stop|stay|do))[\w ]{0,25}",
    re.IGNORECASE,
)
MOST_WORDS = 8
FARTHEST = 400


class Phrase(NamedTuple):
    # Where its label starts in the line.
    at: int
    mark: Mark
    # A label with nothing after it on its line heads what follows.
    alone: bool = False


def is_bold_line(text: str) -> bool:
    found = BOLD_LEAD.match(text)
    return bool(found and not undressed(text[found.end() :]))


def phrases_in(text: str, labels: Labels) -> Iterator[Phrase]:
    text = WIKILINK.sub(_as_words, UNSEEN.sub(_blanked, text))
    found = list(_openings(text, labels))
    yield from found
    if all(phrase.at for phrase in found):
        yield from _asides(text, labels)


def _asides(text: str, labels: Labels) -> Iterator[Phrase]:
    """“(GM only)” is sure wherever it stands. “Ana (DM)” may only say who ran the game."""
    for aside in BRACKETED.finditer(text):
        is_link = text[aside.end() : aside.end() + 1] in ("(", "]") or "^" in aside[1]
        if (
            not is_link
            and labels.only_marks(aside[1])
            and (mark := labels.judge("bracket", f"this {aside[0]}"))
        ):
            yield Phrase(0, mark._replace(label=undressed(aside[1])))
            return


def _openings(text: str, labels: Labels) -> Iterator[Phrase]:
    breaks = ((found.end(), bool(found["line"])) for found in NEW_PHRASE.finditer(text))
    for at, opens_a_line in ((0, True), *breaks):
        words = text[at : at + FARTHEST]
        words = re.split(f"{NEW_LINE}|</t[dh]>", words, maxsplit=1)[0]
        found = _opening(words, labels, opens_a_line) if labels.may_be_in(words) else None
        if found:
            mark, length = found
            rest = BRACKETED.sub("", text[at + length : at + length + FARTHEST])
            is_first = not undressed(text[:at][-FARTHEST:])
            is_alone = not undressed(rest) or bool(WARNING.fullmatch(undressed(rest)))
            yield Phrase(0 if is_first else at, mark, opens_a_line and is_alone)
            if mark.sure:
                return


def _opening(text: str, labels: Labels, opens_a_line: bool) -> tuple[Mark, int] | None:
    """The mark that the text opens with, and the length of its label."""
    form = "line" if opens_a_line else "phrase"
    for label, length, stands_out in _candidates(text, labels, opens_a_line):
        mark = labels.judge(form, label)
        # With no colon and no emphasis, “Hidden in the cliffs” is just how a sentence starts.
        if mark and (stands_out or labels.only_marks(label) or labels.names_the_gm(label)):
            return mark, length
    words = undressed(text).split()
    if len(words) > 2 and (mark := labels.judge(form, " ".join(words[:2]))) and mark.sure:
        # “GM note he lies”, but not “Secret information is sold here”.
        is_a_note = labels.names_the_gm(words[0]) or words[0].casefold().startswith("keeper")
        return (mark, 0) if is_a_note and labels.only_marks(mark.label) else None
    return None


def _candidates(text: str, labels: Labels, opens_a_line: bool) -> Iterator[tuple[str, int, bool]]:
    """What may be the text's label, its length, and whether its form alone makes it one."""
    # A link or an embed on a line of its own leads to a label, and isn't one.
    is_a_link = "\0" in text.strip() or "](" in text
    if opens_a_line and not is_a_link and labels.only_marks(text) and not BRACKETED.search(text):
        yield text, len(text), True
    if found := BRACKET_LEAD.match(text):
        yield found[1], found.end(), False
    bold = BOLD_LEAD.match(text)
    if bold:
        rest = text[bold.end() :]
        is_set_apart = not undressed(BRACKETED.sub("", rest)) or DASH.match(rest)
        if not COLON.search(bold[1].rstrip(":： ")):
            yield bold[1], bold.end(), bool(is_set_apart and opens_a_line)
        if opens_a_line and BRACKETED.fullmatch(rest.strip()) and len(rest.split()) <= 3:
            yield text, len(text), True
    start = emoji.end() if (emoji := re.match(r":\w+:", text)) else 0
    if (colon := COLON.search(text, start)) and not re.search(SENTENCE_END, text[: colon.start()]):
        words = text[start : colon.start()].split()
        is_short = len(words) <= MOST_WORDS
        yield " ".join(words if is_short else words[-3:]), colon.end(), is_short
    if not opens_a_line:
        return
    if (dash := DASH.search(text)) and len(text[: dash.start()].split()) <= 4:
        yield text[: dash.start()], dash.end(), False
    if italic := ITALIC_LINE.fullmatch(text):
        yield italic[1], len(text), len(italic[1].split()) <= 4
    words = undressed(BRACKETED.sub("", text)).split()
    if not (colon or is_a_link) and (
        len(words) == 1 or (len(words) <= 5 and text.rstrip('*_"”')[-1:] not in ".!?")
    ):
        yield text, len(text), False


def _as_words(link: re.Match[str]) -> str:
    """A wikilink as it reads, as long as it was, and with nothing in it that parts phrases."""
    return re.sub(r"[^\w\s'’]", " ", unlinked(link[0])).ljust(len(link[0]), "\0")


def _blanked(unseen: re.Match[str]) -> str:
    start = unseen.start(1) - unseen.start() if unseen[1] else 0
    return unseen[0][:start].ljust(len(unseen[0]))
