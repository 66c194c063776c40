"""TeX between dollar signs, as MathML."""

import re
from functools import cache
from typing import Any

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath.index import math_block_dollar

from zidara_journal.notes.body import Slot

# As in Obsidian, “$5 and $7” is money: a formula has no space inside its signs, and no digit after.
FORMULA = re.compile(
    r"\$\$(?P<display>(?:[^$\\]|\\.){1,4000}+)\$\$|\$(?!\s)(?P<inline>(?:[^$\\\n`]|\\.){1,1000}+)(?<!\s)\$(?!\d)",
    re.DOTALL,
)
# Between the signs of “$5 (or 3$)” and, after a digit, of “5$-10$”.
PRICES = re.compile(r"\d.*(?<![\\\w])[^\W\d_]{2,} \d[\d,.]*")
AFTER_A_PRICE = re.compile(r"[^\\^_].*\d")
_on_its_own_lines = math_block_dollar(allow_labels=False)
ELEMENTS = """math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle
    msub msubsup msup mtable mtd mtext mtr munder munderover"""
ATTRIBUTES = """accent columnalign columnspacing depth display displaystyle fence form height
    linethickness lspace mathvariant maxsize minsize movablelimits notation rowspacing rspace
    scriptlevel stretchy width"""


def formula(state: StateInline, silent: bool) -> bool:
    found = FORMULA.match(state.src, state.pos, state.posMax)
    if not found or _is_money(found):
        return False
    if not silent:
        slot = _slot(found["inline"], "inline") if found["inline"] else display(found["display"])
        state.push("slot", "", 0).meta["slot"] = slot
    state.pos = found.end()
    return True


def _is_money(found: re.Match[str]) -> bool:
    """Or a rating of prices, as in “$$ to $$$”."""
    text, (start, end) = found.string, found.span()
    before, after = text[max(start - 1, 0) : start], text[end : end + 1]
    if found["display"]:
        return "$" in (before, after)
    pattern = AFTER_A_PRICE if before.isdigit() else PRICES
    return bool(pattern.fullmatch(found["inline"]))


def block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The library's rule makes its token even when it is only asked whether a paragraph ends."""
    line = state.line
    is_found = _on_its_own_lines(state, start, end, silent)
    if is_found and silent:
        state.tokens.pop()
        state.line = line
    return is_found


def display(tex: str) -> Slot:
    return _slot(tex, "block")


def _slot(tex: str, setting: str) -> Slot:
    """It has no MathML if it can't be read."""
    from latex2mathml.converter import convert

    try:
        # The library knows this way of lining up by only one of its names.
        known = tex.strip().replace("{aligned}", "{split}")
        mathml = _cleaner().clean(convert(known, display=setting))
    except Exception:  # The library's errors have no base class, and some are Python's own.
        mathml = ""
    return Slot("math", {"tex": tex.strip(), "mathml": mathml})


@cache
def _cleaner() -> Any:
    """The library passes on whatever \\text and \\href hold."""
    import nh3

    return nh3.Cleaner(tags=set(ELEMENTS.split()), attributes={"*": set(ATTRIBUTES.split())})
