"""Spans that are hidden wherever they start and end: comments, and HTML that is marked.

A comment can open in one paragraph and close in another, around a code fence, so these are
found in the text, before it is parsed. Wherever there is doubt, more is hidden.
"""

import re
from collections.abc import Iterator

from zidara_journal.campaign.marks import Marks

LEAD = r"[ \t>]*(?:(?:[-+*]|\d+[.)])[ \t]+)?"
FENCE = rf"(?:^{LEAD}|(?<=%%)[ \t]*|(?<=<!--)[ \t]*)(?P<fence>`{{3,}}(?=[^`\n]*$)|~{{3,}})"
OUTSIDE = re.compile(
    rf"{FENCE}|(?P<mark>%%|<!--|<%)|(?P<ticks>`+)|\\`"
    r"|<(?P<tag>[a-zA-Z][\w-]*+)(?P<attributes>\s[^<>]*+)?>|^[ \t]*:{3,}(?P<container>[^\n]+)",
    re.MULTILINE,
)
CLOSERS = {"%%": "%%", "<!--": "-->", "<%": "%>"}
INVISIBLE = re.compile(r"(?<![\w-])hidden(?![\w-])|display\s*:\s*none", re.IGNORECASE)
NAMING = re.compile(r"(?:class|data-[\w-]+)\s*=\s*(\"[^\"]*\"|'[^']*'|\S+)", re.IGNORECASE)
SUMMARY = re.compile(r"\s*<summary[^<>]*>(.{0,300}?)</summary>", re.IGNORECASE | re.DOTALL)
CLOSING_COMMENT = re.compile(
    r"(?:<!--|%%) ?(?:/|end\b|[\w ]{1,20} end\b)[\w -]{0,30}?(?:-->|%%)", re.IGNORECASE
)
EMPTY_TAGS = ("img", "br", "hr", "input", "source")
MAY_HIDE = re.compile(r"%%|<[!%a-zA-Z]|:::")


def hidden_spans(text: str, marks: Marks) -> Iterator[tuple[int, int]]:
    at, unclosed = 0, set[str]()
    if not MAY_HIDE.search(text):
        return
    while found := OUTSIDE.search(text, at):
        at, end = found.end(), None
        if fence := found["fence"]:
            closed = None if fence[0] in unclosed else _fence_end(text, at, fence)
            unclosed |= set() if closed else {fence[0]}
            at = closed or at
        elif found["ticks"]:
            at = _code_end(text, at, found["ticks"])
        elif found["mark"] == "<%":
            end = text.find("%>", at, at + 2_000) + 2
            end = end if end > at else None
        elif found["mark"] and not text.startswith("<!-- -->", found.start()):
            end = _comment_end(text, at, found["mark"])
            end = _bracket_end(text, at, end, marks) or end
        elif found["tag"] and _is_marked(text, found, marks):
            tag = found["tag"].lower()
            pair = rf"(?P<open><{tag}(?![\w-]))|</{tag}\s*>"
            end = at if tag in EMPTY_TAGS else _paired_end(text, at, pair)
        elif found["container"] and marks.word_in(found["container"]):
            end = _paired_end(text, at, r"^[ \t]*:{3,}(?:[ \t]*$|(?P<open>[ \t]*[^\s:]))")
        if end:
            yield found.start(), end
            at = end


def without_comments(text: str, marks: Marks) -> str:
    """For a line of the GM's that isn't Markdown, such as a want or a reason."""
    for start, end in reversed(list(hidden_spans(text, marks))):
        text = text[:start] + text[end:]
    return text


def _fence_end(text: str, at: int, fence: str) -> int | None:
    closing = re.compile(rf"\n[ \t>]*{fence}{fence[0]}*+[ \t]*(?=$|%%|-->)", re.MULTILINE)
    found = closing.search(text, at)
    return found.end() if found else None


def _code_end(text: str, at: int, ticks: str) -> int:
    """Code may show the marks. But a stray backtick mustn't take half of a comment for code."""
    line = text[at : at + 1_000].partition("\n")[0]
    found = re.search(rf"(?<!`){ticks}(?!`)", line) if len(ticks) < 9 else None
    if not found:
        return at
    code, rest = line[: found.start()], text[at + found.end() : at + 5_000].partition("\n\n")[0]
    halved = (code.count("%%") % 2 and "%%" in rest) or (
        "<!--" in code and "-->" not in code and "-->" in rest
    )
    return at if halved and code.strip() not in CLOSERS else at + found.end()


def _comment_end(text: str, at: int, mark: str) -> int:
    closer, depth = CLOSERS[mark], 1
    inside = re.compile(rf"{FENCE}|`{closer}`|(?P<close>{closer})|(?P<open>{mark})", re.MULTILINE)
    # Inside a comment that opens on a line of its own, a pair on one line is a comment too.
    is_block = mark == "%%" and not text[at : at + 200].partition("\n")[0].strip()
    while found := inside.search(text, at):
        at = found.end()
        if found["fence"]:
            at = _fence_end(text, at, found["fence"]) or len(text)
        elif found["open"]:
            depth += 1
        elif found["close"]:
            pair = text[at : at + 2_000].partition("\n")[0].find("%%") if is_block else -1
            if pair >= 0:
                at += pair + 2
            elif not (depth := depth - 1):
                return at
    return len(text)


def _bracket_end(text: str, at: int, end: int, marks: Marks) -> int | None:
    """<!-- GM only --> … <!-- /GM only --> hides what lies between."""
    if end - at > 40 or not marks.is_only_marks(
        re.sub(r"(?i)\b(?:begin|start)\b", "", text[at:end])
    ):
        return None
    closer = CLOSING_COMMENT.search(text, end)
    return closer.end() if closer and marks.word_in(closer[0]) else None


def _is_marked(text: str, tag: re.Match[str], marks: Marks) -> bool:
    """Cleaning HTML strips its attributes, which would show what the GM's own styles hide."""
    attributes = tag["attributes"] or ""
    bare = re.sub(
        r"(?:alt|title|src|href)\s*=\s*(\"[^\"]*\"|'[^']*')|overflow(?:-[xy])?\s*:\s*hidden",
        "",
        attributes,
    )
    # A placeholder such as <hidden valley> is no element.
    is_own_element = marks.word_in(tag["tag"]) and f"</{tag['tag']}" in text
    if (
        is_own_element
        or INVISIBLE.search(bare)
        or any(map(marks.word_in, NAMING.findall(attributes)))
    ):
        return True
    summary = SUMMARY.match(text, tag.end()) if tag["tag"].lower() == "details" else None
    return bool(summary and marks.word_in(summary[1]))


def _paired_end(text: str, at: int, pair: str) -> int:
    depth = 1
    for found in re.compile(pair, re.IGNORECASE | re.MULTILINE).finditer(text, at):
        depth += 1 if found["open"] else -1
        if not depth:
            return found.end()
    return len(text)
