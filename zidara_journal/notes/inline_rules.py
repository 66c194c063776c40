"""Obsidian's inline marks: wikilinks, embeds, tags and highlights.

Links stay unresolved here, under schemes of our own, so that a parsed note depends on no other.
"""

import re
from urllib.parse import quote

from markdown_it.rules_inline import StateInline

from zidara_journal.marks.files.whole import TAG_LETTER
from zidara_journal.text.links import WIKILINK
from zidara_journal.text.names import last_name

# A wikilink with no label, one with a label, an embed, and a tag.
SCHEMES = ("wiki", "labelled", "embed", "tag")
SPACED_LINK = re.compile(
    r"(!?)\[([^\[\]\n]{0,500})\]\(([^\s<>()\"][^\n<>()\"]{0,500}\.[a-zA-Z]\w{1,7}(?:#[^\n()\"]*)?)\)"
)
# After [[brackets]], this makes them the label of an ordinary link.
ADDRESS = re.compile(r"\([^\s()]{0,500}[/.#]\w")
TAG = re.compile(rf"#({TAG_LETTER}{{1,100}})")
BEFORE_A_TAG = re.compile(r"(?:^|\s)([*_~=]*)\Z")
# The Dice Roller plugin's: what to roll, and then any options.
DICE = re.compile(r"`dice(?:[+-]|-mod)?:\s*(\[\[[^`\[\]]+\]\]|[^`|\n]+)[^`\n]*`")
UNSPACED_BOLD = re.compile(
    r"\*\*([「『（【《][^*\n]{0,200}|[^*\n\s，、。：][^*\n]{0,200}[：。、！？」』）】》])\*\*"
)
HIGHLIGHT = re.compile(r"==(?![\s=])(.{1,2000}?)(?<![\s=])==", re.DOTALL)


def wikilink(state: StateInline, silent: bool) -> bool:
    found = WIKILINK.match(state.src, state.pos, state.posMax)
    if not (found and found["target"]) or "\n" in found[0] or ADDRESS.match(state.src, found.end()):
        return False
    embeds, target, label = (
        found[0][0] == "!",
        found["target"].strip(),
        (found["label"] or "").strip(),
    )
    if not silent and embeds:
        _image(state, f"embed:{quote(target)}", label)
    elif not silent:
        scheme = "labelled" if label and label != target else "wiki"
        _link(
            state, f"{scheme}:{quote(target)}", label if scheme == "labelled" else last_name(target)
        )
    state.pos = found.end()
    return True


def spaced_link(state: StateInline, silent: bool) -> bool:
    """CommonMark allows no space in a link's path, but people type them."""
    found = SPACED_LINK.match(state.src, state.pos, state.posMax)
    if not found or " " not in found[3] or ":" in found[3]:
        return False
    if not silent:
        (_image if found[1] else _link)(state, state.md.normalizeLink(found[3]), found[2])
    state.pos = found.end()
    return True


def tag(state: StateInline, silent: bool) -> bool:
    found = TAG.match(state.src, state.pos, state.posMax)
    before = found and BEFORE_A_TAG.search(state.src[max(state.pos - 9, 0) : state.pos])
    if not (found and before):
        return False
    name = found[1].rstrip("_") if "_" in before[1] else found[1]
    if name.isdigit() or not name.strip("/"):
        return False
    if not silent:
        _link(state, f"tag:{quote(name)}", f"#{name}")
    state.pos += len(name) + 1
    return True


def dice(state: StateInline, silent: bool) -> bool:
    """A page can't roll, so it says what to roll: the dice, or the note that has the table."""
    found = DICE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent and (table := WIKILINK.match(found[1])):
        target = table["target"].replace("#^", "^").replace("^", "#^")
        _link(state, f"wiki:{quote(target)}", last_name(target))
    elif not silent:
        state.push("text", "", 0).content = found[1].strip()
    state.pos = found.end()
    return True


def highlight(state: StateInline, silent: bool) -> bool:
    return not silent and _wrap(state, HIGHLIGHT, "mark")


def unspaced_bold(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space outside bold that ends in punctuation. Japanese and Chinese have none."""
    return not silent and state.src[state.pos] == "*" and _wrap(state, UNSPACED_BOLD, "strong")


def _wrap(state: StateInline, pattern: re.Pattern[str], tag: str) -> bool:
    if not (found := pattern.match(state.src, state.pos, state.posMax)):
        return False
    end = state.posMax
    state.pos, state.posMax = found.span(1)
    state.push(f"{tag}_open", tag, 1)
    state.md.inline.tokenize(state)
    state.push(f"{tag}_close", tag, -1)
    state.pos, state.posMax = found.end(), end
    return True


def _image(state: StateInline, src: str, label: str) -> None:
    token = state.push("image", "img", 0)
    token.attrs = {"src": src, "alt": ""}
    token.children = [token.copy(type="text", tag="", content=label, attrs={})]


def _link(state: StateInline, href: str, label: str) -> None:
    if not state.linkLevel:
        state.push("link_open", "a", 1).attrs = {"href": href}
    state.push("text", "", 0).content = label
    if not state.linkLevel:
        state.push("link_close", "a", -1)


RULES = {
    "wikilink": wikilink,
    "spaced_link": spaced_link,
    "tag": tag,
    "highlight": highlight,
}
