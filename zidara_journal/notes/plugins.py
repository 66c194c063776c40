"""What Obsidian's plugins draw and we don't is left out, with the husks that it leaves."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zidara_journal.notes.blocks import Block
from zidara_journal.notes.builder import UNIT
from zidara_journal.notes.fields import (
    EXPRESSION,
    INLINE_FIELD,
    as_prose,
    field_slot,
    inline_field,
    keys_of,
)
from zidara_journal.text.exports import asides_as_callouts
from zidara_journal.text.fences import fences_in
from zidara_journal.text.names import key_form
from zidara_journal.text.obsidian import CALLOUT, is_a_plugins_fence

CODE = rf"`(?<!``)((?:(?:INPUT|VIEW|BUTTON)\[|\$=|encounter:|{EXPRESSION})[^`\n]*+)`"
PLUGIN_CODE = re.compile(CODE)
OWN_NAME = re.compile(r"[*_]*`= *this\.(?:file\.name|file\.link|title) *`")
PLAIN = re.compile(r"[\w '’()/&-]{1,40}")
FOLDED = re.compile(r"[ \t>]*\[![^\]\n]*\]-")
# A row that holds a label and a field, and nothing else.
FIELD_ROW = re.compile(
    rf"^[> \t]*+\|? ?\*\*([^*|\n]++)\*\*[ \t]*+\|[ \t]*+{CODE}[ \t|]*+\n", re.MULTILINE
)
# Obsidian takes a lone bar for a table's empty heading row.
LONE_BAR = re.compile(r"^([> \t]*+)\|[ \t]*\n(?=[> \t]*+(\|? *:?-[-:| \t]*)$)", re.MULTILINE)
MAY_HAVE_A_LONE_BAR = re.compile(r"\n[> \t]*+\|[ \t]*+\n")
WHOLE_CALLOUT = re.compile(r"^>[> \t]*+\[![^\n]*+(?:\n[ \t]*+\S[^\n]*+)*+", re.MULTILINE)
ABOVE_A_HEAD = re.compile(r"^([> \t]*>).*+\n(?=([> \t]*>) ?\[![^\[\]\n]*+\](?!\())", re.MULTILINE)
# Markdown would make one heading of the head and all down to the rule.
HEAD_OVER_A_RULE = re.compile(
    r"^([> \t]*>) ?\[!.*+\n(?=(?:\1 ?[^>\s].*+\n){0,20}?\1 ?(?:-{3,}|={3,}) *$)", re.MULTILINE
)
NEW_BLOCK = re.compile(r"\s*(?:#{1,6}\s|[-+*]\s|\d+[.)]\s|---|\*\*\*|```|~~~|<)")
ADMONITION = re.compile(
    r"^(`{3,9}|~{3,9})ad-([\w-]+)[ \t]*\n(.{0,20000}?)\n\1[ \t]*$", re.MULTILINE | re.DOTALL
)
BAR_IN_A_LINK = re.compile(r"(\[\[[^\[\]|\n\\]{1,500})\|(?=[^\[\]\n]{0,500}\]\])")
LABEL_ONLY = re.compile(r"\W*|[^\w]*[^:|\n]{0,40}[:|][^\w]*")
UNIT_AT_THE_END = re.compile(rf"(?:^ ?|(?<=\s\s)){UNIT}$")
# The Multi-Column plugin's. Its columns follow one another.
COLUMN_MARK = re.compile(
    r"(?m)^(?:---|===) *(?:(?:start|end|break|multi)-(?:multi-)?column|column-(?:end|break))\b.*"
)
HUSKS = ("bullet_list", "ordered_list", "list_item", "tbody")
OPTION = re.compile("(?:title|collapse|icon|color):")


class Shown(NamedTuple):
    # The properties that the note has and may show, and those that its text shows as plain values.
    keys: frozenset[str]
    viewed: frozenset[str]
    # The keys of the inline fields that may be shown.
    inline: frozenset[str]
    is_folded: bool = False


def admonitions_as_callouts(text: str) -> str:
    """That plugin's fences hold prose, with marks of its own, and not code."""

    def callout(found: re.Match[str]) -> str:
        title = re.search(r"(?m)^title:(.*)", found[3])
        # Each line keeps its place, so that messages name the right one.
        lines = (">" if OPTION.match(line) else f"> {line}" for line in found[3].split("\n"))
        return "\n".join([f"> [!{found[2]}]{title[1] if title else ''}", *lines, ""])

    return ADMONITION.sub(callout, text) if "ad-" in text else text


def as_obsidian_reads(text: str, keys: frozenset[str]) -> str:
    """Forms can be most of a note, and it is quickest not to parse their empty rows at all."""
    if "`INPUT[" in text or "`VIEW[" in text:
        text = FIELD_ROW.sub(lambda row: row[0] if _has_a_value(row[2], keys) else "", text)
    if "[[" in text and "-|" in text.replace(" ", "").replace(":", ""):
        # In a table, a link's own bar would end its cell, and push a secret into the next column.
        text = "\n".join(map(_with_links_kept_whole, text.split("\n")))
    if "--- " in text or "=== " in text:
        text = COLUMN_MARK.sub("", text)
    if "<aside>" in text:
        text = asides_as_callouts(text)
    if "[!" in text:
        text = WHOLE_CALLOUT.sub(_with_every_line_quoted, text)
        text = HEAD_OVER_A_RULE.sub(r"\g<0>\1\n", ABOVE_A_HEAD.sub(_with_the_callout_ended, text))
    if "|" not in text or not MAY_HAVE_A_LONE_BAR.search(f"\n{text}"):
        return text
    return LONE_BAR.sub(lambda row: f"{row[1]}{'| ' * len(re.findall('-+', row[2]))}|\n", text)


def _with_the_callout_ended(line: re.Match[str]) -> str:
    """A callout's head starts a new one, though no blank line is above it."""
    is_in_one = line[1].count(">") >= line[2].count(">")
    if not is_in_one or any(e.start < line.end() < e.end for e in fences_in(line.string)):
        return line[0]
    return f"{line[0]}{line[2][:-1]}\n"


def _with_links_kept_whole(line: str) -> str:
    if "[[" not in line:
        return line
    escaped, links = BAR_IN_A_LINK.subn(r"\1\\|", line)
    return escaped if line.count("|") > links else line


def _with_every_line_quoted(callout: re.Match[str]) -> str:
    """In Obsidian a callout runs on through lines that lack their >, even inside its code."""
    if callout[0].count("\n") == callout[0].count("\n>"):
        return callout[0]
    lines, lead, at = [], "", 0
    closed = [fence for fence in fences_in(callout[0])[::-1] if fence.sound]
    for line in callout[0].split("\n"):
        while closed and closed[-1].end <= at:
            closed.pop()
        in_code, at = bool(closed) and closed[-1].start < at, at + len(line) + 1
        if line.lstrip().startswith(">"):
            lead = line[: len(line) - len(line.lstrip("> \t"))].rstrip()
        elif lead and (in_code or not NEW_BLOCK.match(line)):
            line = f"{lead} {line}"
        else:
            lead = ""
        lines.append(line)
    return "\n".join(lines)


def displayed_in(text: str) -> list[str]:
    """The keys that a note's fields show."""
    return sorted({key for code in _codes_in(text) for key in _keys_in(code)})


@lru_cache(maxsize=1)
def _codes_in(text: str) -> set[str]:
    return set(PLUGIN_CODE.findall(text))


def key_labels_in(text: str, keys: frozenset[str]) -> list[tuple[str, str]]:
    """What the rows of a form call each of these keys. Its first name comes last."""
    may_be_named = not keys.isdisjoint(displayed_in(text))
    rows = FIELD_ROW.findall(text) if may_be_named and "`INPUT[" in text else []
    named = ((key, label.strip(": ")) for label, code in rows[::-1] for key in _keys_in(code))
    return [(key, label) for key, label in named if key in keys and PLAIN.fullmatch(label)]


def viewed_in(text: str) -> frozenset[str]:
    """The same, less those that only a field for editing shows."""
    codes = _codes_in(text) if "`INPUT[" in text else ()
    return frozenset(k for code in codes if not code.startswith("INPUT") for k in _keys_in(code))


@lru_cache(maxsize=4096)
def _keys_in(code: str) -> Sequence[str]:
    slot = field_slot(code)
    return keys_of(slot) if slot else []


def _has_a_value(code: str, keys: frozenset[str]) -> bool:
    """An inline query may make something of a key that has none."""
    return bool(field_slot(code)) and (code.startswith("=") or keys.issuperset(_keys_in(code)))


def uses_plugins(root: Block) -> bool:
    return any(
        _is_plugin_block(block) or (block.kind == "inline" and _has_fields(block.text))
        for block in root.walk()
    )


def drop_plugins(parent: Block, shown: Shown) -> None:
    kept: list[Block] = []
    for block in parent.children:
        inline, children = block.inline, block.children
        if block.kind == "blockquote" and len(children) == 1 and _is_a_notice(children[0]):
            kept.append(block)
            continue
        if inline and _has_fields(inline.content):
            lines = (_with_values_only(line, shown) for line in inline.content.split("\n"))
            inline.content = "" if _repeats_the_title(block) else "\n".join(filter(None, lines))
        elif children and not inline:
            is_folded = FOLDED.match(children[0].text)
            drop_plugins(block, shown._replace(is_folded=True) if is_folded else shown)
        if not _is_husk(block):
            kept.append(block)
    while parent.kind == "blockquote" and len(kept) > 1 and CALLOUT.fullmatch(kept[-1].text):
        kept.pop()
    parent.children = _without_empty_sections(kept)


def _repeats_the_title(block: Block) -> bool:
    if block.kind != "heading" or not OWN_NAME.match(block.text):
        return False
    return block.token.tag == "h1" or _is_only_a_label(PLUGIN_CODE.sub("", block.text))


def _is_a_notice(block: Block) -> bool:
    """A callout that was written with only a title, and doesn't fold."""
    found = CALLOUT.fullmatch(block.text)
    return bool(
        found and found[3] and not found[2] and not _has_fields(block.text) and "|" not in found[1]
    )


def _is_plugin_block(block: Block) -> bool:
    return block.kind == "fence" and is_a_plugins_fence(block.token.info)


@lru_cache(maxsize=4096)
def _has_fields(text: str) -> bool:
    return ("`" in text and bool(PLUGIN_CODE.search(text))) or (
        "::" in text and not all(each["code"] for each in INLINE_FIELD.finditer(text))
    )


@lru_cache(maxsize=4096)
def _with_values_only(line: str, shown: Shown) -> str:
    """Without its fields that have nothing to show, or that are part of a form for editing."""

    def inline(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        return as_prose(found) if key_form(inline_field(found)[0]) in shown.inline else ""

    def code(found: re.Match[str]) -> str:
        is_repeat = shown.is_folded or shown.viewed.intersection(_keys_in(found[1]))
        is_form = found[1].startswith("INPUT") and is_repeat and stands_alone
        return found[0] if _has_a_value(found[1], shown.keys) and not is_form else ""

    stands_alone = _is_only_a_label(PLUGIN_CODE.sub("", line))
    rest = PLUGIN_CODE.sub(code, INLINE_FIELD.sub(inline, line) if "::" in line else line)
    is_emptied = rest != line and "`" not in rest
    return "" if is_emptied and _is_only_a_label(UNIT_AT_THE_END.sub("", rest)) else rest


def _is_only_a_label(text: str) -> bool:
    return bool(LABEL_ONLY.fullmatch(re.sub("<[^<>]*>", "", text)))


def _is_husk(block: Block) -> bool:
    kind, children = block.kind, block.children
    if kind in ("paragraph", "heading"):
        return not block.text.strip()
    if kind == "blockquote":
        return all(child.inline and CALLOUT.fullmatch(child.text) for child in children)
    if kind == "tr":
        return children[0].kind == "td" and not any(cell.text for cell in children[1:] or children)
    if kind == "table":
        return len(children) < 2
    return _is_plugin_block(block) or (kind in HUSKS and not children)


def _without_empty_sections(blocks: list[Block]) -> list[Block]:
    kept: list[Block] = []
    for block in reversed(blocks):
        if block.kind not in ("heading", "hr") or not _opens_nothing(block, kept[-2:]):
            kept.append(block)
    return kept[::-1]


def _opens_nothing(block: Block, following: list[Block]) -> bool:
    """`following` has the nearest last."""
    after = next((each for each in reversed(following) if each.kind != "hr"), None)
    if after is None:
        return True
    return block.kind == after.kind == "heading" and after.token.tag <= block.token.tag
