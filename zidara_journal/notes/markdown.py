"""Markdown as HTML. Whatever is hidden has been cut from the text by now."""

import re
from functools import cache
from html import escape, unescape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from zidara_journal.notes import inline_rules
from zidara_journal.notes.blocks import tokens_of, tree_of
from zidara_journal.notes.callouts import dress
from zidara_journal.notes.html import clean, text_of
from zidara_journal.notes.plugins import (
    as_obsidian_reads,
    drop_plugins,
    uses_plugins,
)
from zidara_journal.notes.slugs import Slugs
from zidara_journal.rules.names import last_name

PATH_AS_LABEL = re.compile(r'(<a href="(?:labelled:)?([^":]*)"[^<>]*>)([^<>/]*+/[^<>]*)(?=</a>)')
HEADING = re.compile(r"<h([1-6])>((?:[^<]++|<(?!/?h[1-6]))*+)</h\1>")


def as_html(text: str, breaks: bool = False) -> str:
    env = {"forms": "`INPUT[" in text or "`VIEW[" in text, "breaks": breaks}
    text = as_obsidian_reads(text)
    parser = _parser(autolinks="://" in text or "www." in text)
    html = parser.renderer.render(parser.parse(text, env), parser.options, env)
    anchors = Slugs()
    html = HEADING.sub(
        lambda h: f'<h{h[1]} id="{anchors.new(text_of(h[2]), "section")}">{h[2]}</h{h[1]}>', html
    )
    # Markdown's own output is safe, so only a note with raw HTML in it needs cleaning.
    html = clean(html) if "<" in text else html
    return PATH_AS_LABEL.sub(_without_the_path, html)


def _without_the_path(link: re.Match[str]) -> str:
    """A label that spells out its link's path may be spelling out a secret folder."""
    folder = unquote(unescape(link[2])).rpartition("/")[0].lstrip("./")
    label = unescape(link[3])
    return link[1] + escape(last_name(label)) if folder and folder in unquote(label) else link[0]


@cache
def _parser(autolinks: bool) -> MarkdownIt:
    """Looking for bare addresses is slow, so only a note that may hold one gets that rule."""
    parser = MarkdownIt("commonmark", {"maxNesting": 50}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin)
    if autolinks:
        parser.use(gfm_autolink_plugin)
    for name, rule in inline_rules.RULES.items():
        parser.inline.ruler.before("link", name, rule)
    parser.core.ruler.after("block", "obsidian", _as_obsidian_shows)
    parser.core.ruler.after("inline", "lines", _lines)
    return parser


def _as_obsidian_shows(state: StateCore) -> None:
    root = tree_of(state.tokens)
    if state.env["forms"] or (("`" in state.src or "::" in state.src) and uses_plugins(root)):
        drop_plugins(root)
    if "[" in state.src or "^" in state.src:
        dress(root)
    state.tokens = tokens_of(root.children, [])


def _lines(state: StateCore) -> None:
    """Obsidian keeps each line break. Elsewhere one is kept before a bold label, as in a stat block."""
    for token in state.tokens:
        if token.children and "\n" in token.content:
            for place, child in enumerate(token.children):
                if child.type == "softbreak" and (
                    state.env["breaks"] or _is_label(token.children, place)
                ):
                    child.type = "hardbreak"


def _is_label(tokens: list[Token], after: int) -> bool:
    following = [each for each in tokens[after + 1 : after + 7] if each.content or each.nesting]
    said = "".join(each.content for each in following[:4])
    return bool(following) and following[0].type == "strong_open" and ":" in said[:40]
