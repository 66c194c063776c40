"""A note's body, parsed once for one audience. Whatever is hidden is gone before any HTML exists."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape, unescape
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from zidara_journal.campaign.marks import Marks
from zidara_journal.notes import inline_rules
from zidara_journal.notes.blocks import Block, tokens_of, tree_of
from zidara_journal.notes.callouts import dress
from zidara_journal.notes.comments import hidden_spans
from zidara_journal.notes.html import clean, text_of
from zidara_journal.notes.plugins import (
    admonitions_as_callouts,
    as_obsidian_reads,
    drop_plugins,
    uses_plugins,
)
from zidara_journal.notes.secrets import GM_ONLY, Secrets
from zidara_journal.notes.slugs import Slugs
from zidara_journal.rules.names import last_name

# In the GM's edition, a comment's number stands in for it while the note is parsed.
KEPT_COMMENT = re.compile("\ufdd0([0-9]+)\ufdd1")
PATH_AS_LABEL = re.compile(r'(<a href="(?:labelled:)?([^":]*)"[^<>]*>)([^<>/]*+/[^<>]*)(?=</a>)')
HEADING = re.compile(r"<h([1-6])>((?:[^<]++|<(?!/?h[1-6]))*+)</h\1>")


class Parsed(NamedTuple):
    html: str
    # The line, counted from 0, and the reason for each hidden part.
    hidden: list[tuple[int, str]]


def parse(body: str, marks: Marks, gm: bool = False, breaks: bool = False) -> Parsed:
    text = admonitions_as_callouts(re.sub("[\ufdd0\ufdd1]", "", body))
    text, comments, hidden = _set_comments_aside(text, marks, gm)
    text = as_obsidian_reads(text)
    secrets = Secrets(marks, keep=gm)
    env = {"secrets": secrets, "forms": "`INPUT[" in body or "`VIEW[" in body, "breaks": breaks}
    parser = _parser(autolinks="://" in text or "www." in text)
    html = parser.renderer.render(parser.parse(text, env), parser.options, env)
    if comments:
        html = re.sub("<[^<>]*>", lambda tag: KEPT_COMMENT.sub("", tag[0]), html)
        html = KEPT_COMMENT.sub(lambda found: _shown(comments, int(found[1])), html)
    anchors = Slugs()
    html = HEADING.sub(
        lambda h: f'<h{h[1]} id="{anchors.new(text_of(h[2]), "section")}">{h[2]}</h{h[1]}>', html
    )
    # Markdown's own output is safe, so only a note with raw HTML in it needs cleaning.
    html = clean(html) if "<" in text or comments else html
    html = PATH_AS_LABEL.sub(_without_the_path, html)
    return Parsed(html, hidden + list(_by_line_of(body, text, secrets.found)))


def _set_comments_aside(
    body: str, marks: Marks, gm: bool
) -> tuple[str, list[str], list[tuple[int, str]]]:
    pieces, comments, hidden, at, line = [], list[str](), [], 0, 0
    for start, end in hidden_spans(body, marks):
        line += body.count("\n", at, start)
        hidden.append((line, "a comment that runs to the end" if end == len(body) else "a comment"))
        pieces.append(body[at:start])
        on_a_heading = body.startswith("#", body.rfind("\n", 0, start) + 1)
        if on_a_heading and end - start < 40 and marks.is_only_marks(body[start:end]):
            pieces.append(f"({marks.word_in(body[start:end])})")
        elif gm:
            pieces.append(f"\ufdd0{len(comments)}\ufdd1")
            comments.append(body[start:end])
        elif body[start - 1 : start] in ("", "\n") and (
            rest := re.match(r"[ \t]*\n", body[end : end + 80])
        ):
            # A blank line in its place would end a hidden callout that goes on below it.
            end += rest.end()
        line += body.count("\n", start, end)
        at = end
    return "".join([*pieces, body[at:]]), comments, hidden


def _by_line_of(body: str, parsed: str, found: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Lines were taken out before parsing, so each part is looked for again in the note itself."""
    written, read, at = body.split("\n"), parsed.split("\n"), 0
    for line, why in sorted(found):
        at = max(at, line)
        nearby = written[at : at + len(written) - len(read) + 1]
        at += nearby.index(read[line]) if read[line : line + 1] and read[line] in nearby else 0
        yield at, why


def _without_the_path(link: re.Match[str]) -> str:
    """A label that spells out its link's path may be spelling out a secret folder."""
    folder = unquote(unescape(link[2])).rpartition("/")[0].lstrip("./")
    label = unescape(link[3])
    return link[1] + escape(last_name(label)) if folder and folder in unquote(label) else link[0]


def _shown(comments: list[str], number: int) -> str:
    said = re.sub(r"^(?:%%|<!--)|(?:%%|-->)$", "", "".join(comments[number : number + 1])).strip()
    return f'<span class="{GM_ONLY} comment">{escape(said)}</span>' if said else ""


@cache
def _parser(autolinks: bool) -> MarkdownIt:
    """Looking for bare addresses is slow, so only a note that may hold one gets that rule."""
    parser = MarkdownIt("commonmark", {"maxNesting": 50, "inline_definitions": True}).enable(
        ["table", "strikethrough"]
    )
    parser.use(footnote_plugin)
    if autolinks:
        parser.use(gfm_autolink_plugin)
    for name, rule in inline_rules.RULES.items():
        parser.inline.ruler.before("link", name, rule)
    parser.core.ruler.after("block", "sift", _sift)
    parser.core.ruler.after("inline", "lines", _lines)
    return parser


def _sift(state: StateCore) -> None:
    root, secrets = tree_of(state.tokens), state.env["secrets"]
    secrets.sift(root)
    _forget_definitions(state, secrets.removed)
    if state.env["forms"] or (("`" in state.src or "::" in state.src) and uses_plugins(root)):
        drop_plugins(root)
    if "[" in state.src or "^" in state.src:
        dress(root)
    state.tokens = [token for token in tokens_of(root.children, []) if token.type != "definition"]


def _forget_definitions(state: StateCore, removed: list[Block]) -> None:
    """A link or a footnote that is defined in a hidden part means nothing outside it."""
    for block in (each for top in removed for each in top.walk()):
        if block.kind == "footnote_reference":
            for token in state.tokens:
                token.content = token.content.replace(f"[^{block.token.meta['label']}]", "")
        elif block.kind == "definition":
            state.env["references"].pop(block.token.meta["id"], None)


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
