"""The little Markdown that a value may hold: links and emphasis. Any HTML in it stays text."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from zidara_journal.notes.body import Body, Node
from zidara_journal.notes.builder import Builder
from zidara_journal.notes.inline_rules import wikilink
from zidara_journal.notes.tokens import build

NEW_LINE = re.compile(r"(?:\n|<br ?/?>)\s*")


def nodes_of(text: str) -> Sequence[Node]:
    return _body(text).nodes


def text_of(text: str) -> str:
    return _body(text).text


@lru_cache(maxsize=16384)
def _body(text: str) -> Body:
    parser, builder = _parser(), Builder(has_right_to_left=False)
    tokens = parser.parseInline(NEW_LINE.sub("  \n", text))
    build(parser, tokens, {"may_be_raw": False}, builder)
    return builder.body()


@cache
def _parser() -> MarkdownIt:
    rules = ["newline", "backticks", "emphasis", "strikethrough", "link", "image"]
    parser = MarkdownIt("zero").enable(rules).use(gfm_autolink_plugin)
    parser.inline.ruler.before("link", "wikilink", wikilink)
    return parser
