"""From markdown-it's tokens to a body: directly, or by way of the cleaner if any is raw HTML."""

from collections.abc import Iterator
from html import escape
from html.parser import HTMLParser
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from zidara_journal.notes.body import Slot
from zidara_journal.notes.builder import Builder
from zidara_journal.notes.html import STAND_IN, clean

VOID = frozenset({"br", "hr", "img", "col", "wbr"})
PLAYERS = ("audio", "video", "source")
RAW = ("html_", "footnote_")


def slot_token(slot: Slot, block: bool = False) -> Token:
    return Token("slot", "", 0, meta={"slot": slot}, block=block)


def build(parser: MarkdownIt, tokens: list[Token], env: dict[str, Any], into: Builder) -> None:
    may_be_raw = env["may_be_raw"]
    if not (may_be_raw and any(token.type.startswith(RAW) for token in _all(tokens))):
        _blocks(tokens, into)
        return
    slots: dict[str, Slot] = {}
    for token in (token for token in _all(tokens) if token.type == "slot"):
        number = str(len(slots))
        slots[number] = token.meta["slot"]
        token.type, token.content = "html_inline", f'<{STAND_IN} n="{number}"></{STAND_IN}>'
    reader = _Reader(into, slots)
    reader.feed(clean(parser.renderer.render(tokens, parser.options, env)))
    reader.close()


def _all(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def _blocks(tokens: list[Token], into: Builder) -> None:
    for place, token in enumerate(tokens):
        if token.type == "inline":
            _inline(token.children or [], into)
        elif token.hidden:
            into.words.append(" ")
        elif token.nesting > 0:
            into.open(token.tag, _attributes(token))
            following = tokens[place + 1]
            if following.type != "inline" and not following.hidden:
                into.parts.append("\n")
        elif token.nesting:
            into.close()
            into.parts.append("\n")
        elif token.type == "slot":
            # With no line of its own, one that draws nothing leaves no trace.
            into.slot(token.meta["slot"])
        else:
            _other_block(token, into)
            into.parts.append("\n")


def _other_block(token: Token, into: Builder) -> None:
    if token.type == "hr":
        into.void("hr", {})
    else:
        language = unescapeAll(token.info).split()[:1]
        into.open("pre", {})
        into.open("code", {"class": f"language-{language[0]}"} if language else {})
        into.text(token.content)
        into.close()
        into.close()


def _inline(tokens: list[Token], into: Builder) -> None:
    for token in tokens:
        kind = token.type
        if kind == "text":
            into.text(token.content)
        elif token.nesting > 0:
            into.open(token.tag, _attributes(token))
        elif token.nesting:
            into.close()
        elif kind == "softbreak":
            into.markup("\n")
        elif kind == "hardbreak":
            into.markup("<br />\n")
        elif kind == "image":
            alt = "".join(each.content for each in token.children or ())
            into.void("img", _attributes(token) | {"alt": alt})
        elif kind == "slot":
            into.slot(token.meta["slot"])
        else:
            into.markup(f"<code>{escape(token.content, quote=False)}</code>", token.content)


def _attributes(token: Token) -> dict[str, str]:
    return {name: str(value) for name, value in token.attrs.items()} if token.attrs else {}


class _Reader(HTMLParser):
    """Reads what the cleaner wrote, in which every element is closed, and in order."""

    def __init__(self, into: Builder, slots: dict[str, Slot]) -> None:
        super().__init__()
        self.into, self.slots = into, slots
        self.in_player = self.wants_file = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag in PLAYERS:
            # It is drawn as any embed is, from the first file that it names.
            self.wants_file = self.wants_file or tag != "source"
            self.in_player = self.in_player or tag != "source"
            if self.wants_file and "src" in attributes:
                self.wants_file = False
                self.into.void("img", attributes)
        elif self.in_player:
            return
        elif tag in VOID:
            self.into.void(tag, attributes)
        elif tag != STAND_IN:
            self.into.open(tag, attributes)
        elif slot := self.slots.pop(attributes.get("n", ""), None):
            self.into.slot(slot)

    def handle_endtag(self, tag: str) -> None:
        if tag in PLAYERS:
            self.in_player = self.wants_file = False
        elif tag not in VOID and tag != STAND_IN and not self.in_player:
            self.into.close()

    def handle_data(self, data: str) -> None:
        # A player's words are for browsers that have none.
        if not self.in_player:
            self.into.text(data)
