"""Refusing, quickly, a note that would take the parser or the cleaner minutes."""

import re

from zidara_journal import limits
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.files import line_at

TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)[^<>]*+>")
# These have no closing tag, or close themselves at the next one.
NEVER_NESTED = frozenset({"br", "hr", "img", "p", "li", "td", "th", "tr", "dd", "dt", "option"})
COUNTED = (
    ("|", limits.TABLE_CELLS, "table cells"),
    ("[^", limits.FOOTNOTES, "footnotes and references to them"),
    ("^[", limits.FOOTNOTES, "footnotes"),
)


def check_size(text: str) -> None:
    for sign, most, things in COUNTED:
        if len(text) > most and sign[-1] in text and text.count(sign) > most:
            at = len(sign.join(text.split(sign, most)[:most]))
            what = f"This note has over {most:,} {things}."
            raise CampaignError(Problem("", line_at(text, at), what, "Split it."))
    if "<" in text and text.count("<") > limits.HTML_DEPTH:
        _check_depth(text)


def _check_depth(text: str) -> None:
    depths: dict[str, int] = {}
    total = 0
    for tag in TAG.finditer(text):
        name = tag[2].lower()
        step = -1 if tag[1] else 1
        if name not in NEVER_NESTED and depths.get(name, 0) + step >= 0:
            depths[name] = depths.get(name, 0) + step
            total += step
        if total > limits.HTML_DEPTH:
            what = f"Over {limits.HTML_DEPTH:,} HTML tags are open here, one inside another."
            line = line_at(text, tag.start())
            raise CampaignError(Problem("", line, what, f"Close each <{name}> with </{name}>."))
