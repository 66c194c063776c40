"""Markdown as a body. Whatever is hidden has been cut from the text by now."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from zidara_journal.notes import fields, inline_rules, mathematics
from zidara_journal.notes.blocks import Block, tokens_of, tree_of
from zidara_journal.notes.body import Body, Slot
from zidara_journal.notes.builder import LINE, Builder
from zidara_journal.notes.callouts import dress
from zidara_journal.notes.maps.typed import MAP_FENCES
from zidara_journal.notes.plugins import (
    Shown,
    as_obsidian_reads,
    drop_plugins,
    uses_plugins,
    viewed_in,
)
from zidara_journal.notes.properties import Properties
from zidara_journal.notes.tokens import build, slot_token
from zidara_journal.notes.views.bases import BASE_VIEW
from zidara_journal.text.obsidian import is_a_plugins_fence, language_of

# The fences that are slots, by name, and the readers that may make a slot of a span of code.
FENCES: dict[str, Callable[[str], Slot]] = {
    "math": mathematics.display,
    "dataview": fields.query_slot,
    "dataviewjs": fields.script_slot,
    "datacards": fields.cards_slot,
    BASE_VIEW: fields.view_slot,
    "meta-bind": fields.block_field_slot,
}
CODE_SPANS: tuple[Callable[[str], Slot | None], ...] = (fields.field_slot,)

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdcf\ufe70-\ufefc]")
CALLOUT_OR_TASK = re.compile(r"\[(?:!|.\][ \t])")
BREAKS = ("softbreak", "hardbreak")


def as_body(
    text: str,
    breaks: bool,
    keys: frozenset[str],
    properties: Properties,
    maps: Callable[[str], Slot],
) -> Body:
    """`keys` are all that the note has, and `properties` those in its text."""
    inline = frozenset(key for key, _ in properties.inline)
    env = {
        "fences": FENCES | dict.fromkeys(MAP_FENCES, maps),
        "fields": Shown(keys, viewed_in(text), inline.union(properties.marked_keys)),
        "forms": "`INPUT[" in text or "`VIEW[" in text,
        "breaks": breaks,
        "may_be_raw": "<" in text or "^" in text,
    }
    text = as_obsidian_reads(text, keys)
    has_addresses = "://" in text or "www." in text
    parser = _parser(has_addresses, "^" in text, "$" in text)
    builder = Builder(has_right_to_left=not text.isascii() and bool(RIGHT_TO_LEFT.search(text)))
    build(parser, parser.parse(text, env), env, builder)
    return builder.body()


@cache
def _parser(autolinks: bool, footnotes: bool, formulas: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 50}).enable(["table", "strikethrough"])
    if footnotes:
        parser.use(footnote_plugin)
        parser.add_render_rule("footnote_caption", _footnote_number)
    if autolinks:
        parser.use(gfm_autolink_plugin)
    for name, rule in inline_rules.RULES.items():
        parser.inline.ruler.before("link", name, rule)
    parser.inline.ruler.before("backticks", "dice", inline_rules.dice)
    parser.inline.ruler.before("emphasis", "unspaced_bold", inline_rules.unspaced_bold)
    if formulas:
        parser.inline.ruler.before("link", "formula", mathematics.formula)
        parser.block.ruler.before("fence", "math", mathematics.block, {"alt": ["paragraph"]})
    parser.core.ruler.after("block", "obsidian", _as_obsidian_shows)
    parser.core.ruler.after("inline", "lines", _lines)
    parser.core.ruler.push("slots", _inline_slots)
    return parser


def _footnote_number(renderer: object, tokens: list[Token], place: int, *rest: object) -> str:
    """The plugin would number a second use of one “[1:1]”."""
    return f"[{tokens[place].meta['id'] + 1}]"


def _as_obsidian_shows(state: StateCore) -> None:
    for place, token in enumerate(state.tokens):
        if token.type == "fence" and (read := state.env["fences"].get(language_of(token.info))):
            state.tokens[place] = slot_token(read(token.content), block=True)
        elif token.type == "fence" and is_a_plugins_fence(token.info) and token.content.strip():
            state.tokens[place] = slot_token(fields.left_out(language_of(token.info)), block=True)
        elif token.type == "math_block":
            state.tokens[place] = slot_token(mathematics.display(token.content), block=True)
    may_use_plugins = "`" in state.src or "::" in state.src
    needs_dressing = "^" in state.src or CALLOUT_OR_TASK.search(state.src)
    if not (state.env["forms"] or may_use_plugins or needs_dressing):
        return
    root = tree_of(state.tokens)
    if state.env["forms"] or (may_use_plugins and uses_plugins(root)):
        drop_plugins(root, state.env["fields"])
    if needs_dressing:
        dress(root)
        _leave_room_in_the_infobox(root)
    state.tokens = tokens_of(root.children, [])


def _leave_room_in_the_infobox(root: Block) -> None:
    """For the properties that the note doesn't show itself."""
    depth = 0
    for block in root.children:
        # The GM's edition wraps a hidden passage in raw HTML.
        depth += block.text.count("<div") - block.text.count("</div")
        if not depth and "infobox" in str(block.token.attrGet("class")):
            block.children.append(Block(slot_token(Slot("infobox", {}), block=True)))
            return


def _inline_slots(state: StateCore) -> None:
    for token in state.tokens if "`" in state.src or "::" in state.src or "$" in state.src else ():
        if token.children and "`" in token.content:
            token.children = [_code_as_slot(child) for child in token.children]
        if token.children and "\n" in token.content:
            token.children = _in_lines(token.children)


def _code_as_slot(token: Token) -> Token:
    slots = (read(token.content) for read in CODE_SPANS if token.type == "code_inline")
    slot = next(filter(None, slots), None)
    return slot_token(slot) if slot else token


def _in_lines(tokens: list[Token]) -> list[Token]:
    """Groups each line that has a slot, so that it can be left out by itself."""
    if not any(token.type == "slot" for token in tokens):
        return tokens
    lines: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        lines[-1].append(token)
        depth += token.nesting
        if token.type in BREAKS and not depth:
            lines.append([])
    grouped = []
    for line in lines:
        has_slot = any(token.type == "slot" for token in line)
        is_whole = not any(token.type == "html_inline" for token in line) or _is_closed(line)
        opener, closer = Token("line_open", LINE, 1), Token("line_close", LINE, -1)
        grouped += [opener, *line, closer] if has_slot and is_whole else line
    return grouped


def _is_closed(line: list[Token]) -> bool:
    tags = [token.content for token in line if token.type == "html_inline"]
    ends = sum(tag.startswith("</") for tag in tags)
    return 2 * ends == sum(not tag.startswith(("<br", "<img")) for tag in tags)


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
