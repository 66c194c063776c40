"""Parts that start and end anywhere: comments, markers, brackets, and HTML that is marked.

A comment can open in one paragraph and close in another, around a code fence, so these are
found first, in the raw text. Wherever there is doubt, more is hidden.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from zidara_journal.marks.answers import withholds
from zidara_journal.marks.labels import SECRETLY, Labels
from zidara_journal.marks.mark import ASIDE_FORM, STYLE_FORM, Mark, outright
from zidara_journal.marks.parts import MarkedPart, cut, worded
from zidara_journal.marks.spans.asides import aside, bracketed_asides
from zidara_journal.marks.spans.captions import captions_in
from zidara_journal.marks.spans.elements import element_at, paired_end
from zidara_journal.marks.spans.markers import Markers
from zidara_journal.marks.spans.markup import markup_in
from zidara_journal.text.fences import fences_in
from zidara_journal.text.names import WIKILINK

LEAD = r"[ \t>]*(?:(?:[-+*]|\d+[.)])[ \t]+)?"
FENCE = rf"(?:^{LEAD}|(?<=%%)[ \t]*|(?<=<!--)[ \t]*)(?P<fence>`{{3,}}(?=[^`\n]*$)|~{{3,}})"
OPENERS = re.compile(
    # One look at the first character passes over most of the text.
    r"(?=[%<`~\\|>])(?:"
    r"(?P<mark>%%|<!--|<%)|(?P<ticks>`+|~~~)|\\`"
    r"|<(?P<tag>[a-zA-Z][\w-]*+)(?P<attributes>\s[^<>]*+)?>"
    # Spoilers as Discord and Reddit write them. In a table, two bars may be an empty cell.
    r"|(?P<bars>\|(?<![|\w]\|)\|(?=[^|\w]*+\w)(?:\[\[[^\[\]]*+\]\]|[^|])++\|\|)"
    r"|(?P<arrows>>!(?!\[)(?:(?!\n\n|>!|!<)[\s\S])++!<(?!/)))",
    re.MULTILINE,
)
CLOSERS = {"%%": "%%", "<!--": "-->", "<%": "%>"}
CLOSING_TICKS = {"`" * n: re.compile(rf"`(?<!``){'`' * (n - 1)}(?!`)") for n in range(1, 9)}
MAY_OPEN = re.compile(r"%%|<[!%a-zA-Z]|\|\||>!")
BRACKETS = {"(": ")", "[": "]", "{": "}", "（": "）"}
# Not a wikilink, a callout's type, or the address of a link.
BRACKET = re.compile(
    r"[(\[{（](?<!\]\()(?<!\[\[)(?![\[!^])"
    r"(?P<opening>[^()\[\]{}（）:：]{1,60}+(?:[:：](?!//))?)"
)
LABEL_END = re.compile(r"(?P<colon>[:：])|(?P<dash>\s[-–]\s|—)|(?P<comma>[,;])|\s")
# Brackets that close nothing: a smiley's, and those of a list, as in “1) … 2) …”.
FIRST_NUMBER = re.compile(r"(?:[\s:][1ai]|\s[:;]-?)\)\Z")
ANY_NUMBER = re.compile(r"[\s:](?:\d\d?|[a-z]|[ivx]+)\)\Z")
ADDRESS = re.compile(r"\([^()\n]*\)")
COMMENT = outright("comment", "")


def spans_in(text: str, labels: Labels, shown: frozenset[str]) -> list[MarkedPart]:
    """`shown` holds the doubtful marks that the GM has made public, which are still listed."""
    found = list(_comments_and_elements(text, labels, shown)) if MAY_OPEN.search(text) else []
    found += (worded(part, text) for part in markup_in(masked(text, found, shown), labels))
    if not labels.may_be_in(text):
        return found
    found += _brackets(masked(text, found, shown), text, labels, shown)
    unmarked = masked(text, found, shown)
    captions = (worded(part, text) for part in captions_in(unmarked, labels))
    return [*found, *_asides(unmarked, labels), *captions]


def masked(text: str, parts: list[MarkedPart], shown: frozenset[str]) -> str:
    """The text with each withheld character as a NUL, so that places in it stay the same."""
    pieces, at = [], 0
    for part in sorted(parts):
        if part.end > at and _masks(part, shown):
            start = max(part.start, at)
            # A marker that ends a line is that line's label.
            label = f"({part.mark.label})" if part.mark.form == "bracket" and not part.words else ""
            pieces += [text[at:start], label[: part.end - start].ljust(part.end - start, "\0")]
            at = part.end
    return "".join([*pieces, text[at:]])


def _masks(part: MarkedPart, shown: frozenset[str]) -> bool:
    """An aside or a styled element may hold a label that reaches beyond it, so it is still read."""
    return part.mark.form not in (ASIDE_FORM, STYLE_FORM) and withholds(part.mark, shown)


def spans_in_a_name(text: str, labels: Labels) -> list[MarkedPart]:
    """Leaves out “(secret door)”, which is one of its labels."""
    parts = spans_in(text, labels, frozenset())
    return [p for p in parts if p.mark.form != ASIDE_FORM or SECRETLY.search(text, p.start, p.end)]


def without_spans(text: str, labels: Labels) -> str:
    """For a name, or other words whose labels have been judged already."""
    return cut(text, spans_in_a_name(text, labels))


def _comments_and_elements(
    text: str, labels: Labels, shown: frozenset[str]
) -> Iterator[MarkedPart]:
    code = [fence for fence in reversed(fences_in(text)) if fence.sound]
    markers, at = Markers(text, labels), 0
    while found := OPENERS.search(text, at):
        start, at = found.span()
        part = None
        while code and code[-1].end <= start:
            code.pop()
        if (
            code
            and code[-1].start <= start
            and found["ticks"]
            and "\n" not in text[code[-1].start : start]
        ):
            at = code.pop().end
        elif found["ticks"]:
            at = _code_end(text, at, found["ticks"])
        elif found["mark"] and (end := _comment_end(text, at, found["mark"])):
            yield MarkedPart(start, end, COMMENT, "comment")
            yield from markers.meet(start, end)
            at = end
        elif part := _element(text, found, labels):
            yield (part := worded(part, text))
            at = part.end if _masks(part, shown) else at
        if (found["bars"] or found["arrows"]) and not (part and withholds(part.mark, shown)):
            at = start + 2
    yield from markers.unclosed()


def _element(text: str, found: re.Match[str], labels: Labels) -> MarkedPart | None:
    if found["tag"]:
        return element_at(text, found, labels)
    if found["arrows"] or (found["bars"] and not _is_empty_cells(text, found)):
        label = "||spoiler||" if found["bars"] else ">!spoiler!<"
        return MarkedPart(*found.span(), Mark("block", label, False), "comment")
    return None


def _is_empty_cells(text: str, bars: re.Match[str]) -> bool:
    before = text[max(bars.start() - 1_000, 0) : bars.start()].rpartition("\n")[2]
    return before.lstrip("> \t").startswith("|") and bars[0][2].isspace()


def _code_end(text: str, at: int, ticks: str) -> int:
    """Code may show the marks. But a stray backtick mustn't take half of a comment for code."""
    line = text[at : at + 1_000].partition("\n")[0]
    found = CLOSING_TICKS[ticks].search(line) if ticks in CLOSING_TICKS else None
    if not found:
        return at
    code, end = line[: found.start()], at + found.end()
    if "%%" not in code and "<!--" not in code:
        return end
    rest = text[end : at + 5_000].partition("\n\n")[0]
    halved = (code.count("%%") % 2 and "%%" in rest) or (
        "<!--" in code and "-->" not in code and "-->" in rest
    )
    return at if halved and code.strip() not in CLOSERS else end


def _comment_end(text: str, at: int, mark: str) -> int | None:
    closer, depth = CLOSERS[mark], 1
    if mark == "<%":
        end = text.find(closer, at, at + 2_000)
        return end + len(closer) if end >= 0 else None
    if text.startswith("<!-- -->", at - len(mark)):
        # CommonMark's way to part two lists.
        return None
    inside = re.compile(rf"{FENCE}|`{closer}`|(?P<close>{closer})|(?P<open>{mark})", re.MULTILINE)
    # Inside a comment that opens on a line of its own, a pair on one line is a comment too.
    is_block = mark == "%%" and not text[at : at + 200].partition("\n")[0].strip()
    while found := inside.search(text, at):
        at = found.end()
        if fence := found["fence"]:
            closing = re.compile(rf"\n[ \t>]*{fence}{fence[0]}*+[ \t]*(?=$|%%|-->)", re.MULTILINE)
            at = closed.end() if (closed := closing.search(text, at)) else len(text)
        elif found["open"]:
            depth += 1
        elif found["close"]:
            pair = text[at : at + 2_000].partition("\n")[0].find("%%") if is_block else -1
            if pair >= 0:
                at += pair + 2
            elif not (depth := depth - 1):
                return at
    return len(text)


def _brackets(text: str, typed: str, labels: Labels, shown: frozenset[str]) -> Iterator[MarkedPart]:
    """“(GM: he lies)” runs to its close, or else to the end. `typed` is the text unmasked."""
    at = 0
    while found := BRACKET.search(text, at):
        at = found.start("opening")
        if mark := _bracket_label(found["opening"], labels):
            part = worded(_bracket(text, found.start(), _bracket_end(text, at), mark), typed)
            yield part
            is_gone = (mark.is_final or part.end == len(text)) and withholds(part.mark, shown)
            at = part.end if is_gone else at


def _asides(text: str, labels: Labels) -> Iterator[MarkedPart]:
    """“(secretly a spy)” runs to its close. Prose may leave it open, so else to its paragraph's end."""
    end = 0
    for start in bracketed_asides(text, labels):
        if start >= end:
            gap = text.find("\n\n", start)
            paragraph = text[start : gap if gap >= 0 else len(text.rstrip())]
            end = start + _bracket_end(paragraph, 1)
            said = text[start + 1 : end].removesuffix(BRACKETS[text[start]])
            yield _bracket(text, *_with_its_link(text, start, end), aside(said))


def _with_its_link(text: str, start: int, end: int) -> tuple[int, int]:
    """Cut out of a wikilink, it would leave a link to another note."""
    near = WIKILINK.finditer(text, max(start - 300, 0), end + 300)
    return next(
        (link.span() for link in near if link.start() < start < end < link.end()), (start, end)
    )


def _bracket(text: str, start: int, end: int, mark: Mark) -> MarkedPart:
    start, end = _with_its_dress(text, start, end)
    shape = "comment" if "\n" in text[start:end] else "words"
    return MarkedPart(start, end, mark, shape, [(start, end)])


@lru_cache(maxsize=4096)
def _bracket_label(opening: str, labels: Labels) -> Mark | None:
    for end in LABEL_END.finditer(opening) if labels.may_be_in(opening) else ():
        label = opening[: end.start()]
        if end["colon"]:
            # “(Mags: he lies)” may be for her, or only about her.
            is_a_player = labels.players.knows(label)
            return Mark("bracket", label, False) if is_a_player else labels.judge("bracket", label)
        # Without a colon, “(secret, of course)” is an aside, but “(GM, he lies)” is a mark, and so
        # is “(GM note he lies)”. “(GM only)” is about the words before it.
        is_for_the_gm = labels.names_the_gm(label) and (
            labels.only_marks(label) or labels.is_a_caution(label)
        )
        is_a_note = (
            len(label.split()) > 1
            and labels.ends_in_a_note(label)
            and not labels.only_marks(opening)
        )
        if (end["dash"] and labels.only_marks(label)) or (
            is_for_the_gm and (end["comma"] or end["dash"] or is_a_note)
        ):
            return labels.judge("bracket", label)
    return None


def _bracket_end(text: str, at: int) -> int:
    opener = text[at - 1]
    pair = rf"(?P<open>{re.escape(opener)})|{re.escape(BRACKETS[opener])}"
    end = first = paired_end(text, at, pair)
    closes_nothing = FIRST_NUMBER.search(text, max(end - 4, at), end)
    while closes_nothing:
        rest = text[end : end + 2_000]
        if not closes_nothing[0].startswith("\n"):
            rest = rest.partition("\n\n")[0]
        more = paired_end(f"{rest} ", 0, pair)
        if more > len(rest):
            # One number may end a bracket, as in “room 1)”. A list of them has been left open.
            return end if end == first else end + len(rest)
        end += more
        closes_nothing = ANY_NUMBER.search(text, end - 6, end)
    return end


def _with_its_dress(text: str, start: int, end: int) -> tuple[int, int]:
    """The emphasis around a bracket goes with it, and so does the address that makes it a link."""
    if text[start] == "[" and (address := ADDRESS.match(text, end)):
        end = address.end()
    while start and text[start - 1] in "*_=" and text[start - 1] == text[end : end + 1]:
        start, end = start - 1, end + 1
    return start - text.endswith((" ", "^", "!"), 0, start), end
