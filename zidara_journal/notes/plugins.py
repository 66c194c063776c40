"""What Obsidian's plugins draw can't be drawn here, so it is left out, with the husks it leaves."""

import re

from zidara_journal.notes.blocks import Block
from zidara_journal.notes.callouts import CALLOUT
from zidara_journal.notes.secrecy.fences import fences_in

PLUGIN_BLOCK = re.compile(
    r"dataview(js)?|leaflet|zoommap|meta-bind.*|base|button|tasks|query|chronos|compressed-json|mermaid|statblock"
)
CODE = r"(?<!`)`(?:(?:INPUT|VIEW|BUTTON)\[|\$=|encounter:|= ?(?:this\.|\[\[|\w+\())[^`\n]*`"
PLUGIN_CODE = re.compile(CODE)
# Dataview's “[key:: value]” and, on a line of its own, “key:: value”.
FIELD = re.compile(
    r"[\[(][\w *-]{1,40}::\s(?:\[\[[^\]\n]*\]\]|[^\])\n]){0,500}[\])]|^[*_]*\w[\w *-]{0,40}::(?:[ \t].*)?$",
    re.MULTILINE,
)
# A row that holds a label and a field, and nothing else.
FIELD_ROW = re.compile(rf"^[> \t]*\|? ?\*\*[^*|\n]+\*\*[ \t]*\|[ \t]*{CODE}[ \t|]*\n", re.MULTILINE)
# Obsidian takes a lone bar for a table's empty heading row.
LONE_BAR = re.compile(r"^([> \t]*+)\|[ \t]*\n(?=[> \t]*+(\|? *:?-[-:| \t]*)$)", re.MULTILINE)
WHOLE_CALLOUT = re.compile(r"^>[> \t]*+\[![^\n]*+(?:\n[ \t]*+\S[^\n]*+)*+", re.MULTILINE)
NEW_BLOCK = re.compile(r"\s*(?:#{1,6}\s|[-+*]\s|\d+[.)]\s|---|\*\*\*|```|~~~|<)")
ADMONITION = re.compile(
    r"^(`{3,9}|~{3,9})ad-([\w-]+)[ \t]*\n(.{0,20000}?)\n\1[ \t]*$", re.MULTILINE | re.DOTALL
)
BAR_IN_A_LINK = re.compile(r"(\[\[[^\[\]|\n\\]{1,500})\|(?=[^\[\]\n]{0,500}\]\])")
LABEL_ONLY = re.compile(r"\W*|[^\w]*[^:|\n]{0,40}[:|][^\w]*")
HUSKS = ("bullet_list", "ordered_list", "list_item", "tbody")
OPTION = re.compile("(?:title|collapse|icon|color):")


def admonitions_as_callouts(text: str) -> str:
    """That plugin's fences hold prose, with marks of its own, and not code."""

    def callout(found: re.Match[str]) -> str:
        title = re.search(r"(?m)^title:(.*)", found[3])
        # Each line keeps its place, so that messages name the right one.
        lines = (">" if OPTION.match(line) else f"> {line}" for line in found[3].split("\n"))
        return "\n".join([f"> [!{found[2]}]{title[1] if title else ''}", *lines, ""])

    return ADMONITION.sub(callout, text) if "ad-" in text else text


def as_obsidian_reads(text: str) -> str:
    """Forms can be most of a note, and it is quickest not to parse them at all."""
    if "`INPUT[" in text or "`VIEW[" in text:
        text = FIELD_ROW.sub("", text)
    if "[[" in text and "-|" in text.replace(" ", "").replace(":", ""):
        # In a table, a link's own bar would end its cell, and push a secret into the next column.
        text = "\n".join(map(_with_links_kept_whole, text.split("\n")))
    if "[!" in text:
        text = WHOLE_CALLOUT.sub(_with_every_line_quoted, text)
    if "|\n" not in text and "| \n" not in text:
        return text
    return LONE_BAR.sub(lambda row: f"{row[1]}{'| ' * len(re.findall('-+', row[2]))}|\n", text)


def _with_links_kept_whole(line: str) -> str:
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
    """The words in a note's queries and fields, among which are the properties that it shows."""
    if "`" not in text:
        return []
    queries = (text[each.start : each.end] for each in fences_in(text) if each.name == "dataview")
    code = " ".join((*queries, *PLUGIN_CODE.findall(text)))
    return sorted(set(re.findall(r"[\w-]+", code.casefold())))


def uses_plugins(root: Block) -> bool:
    return any(
        _is_plugin_block(block) or (block.kind == "inline" and _has_fields(block.text))
        for block in root.walk()
    )


def drop_plugins(parent: Block) -> None:
    kept: list[Block] = []
    for block in parent.children:
        if (
            block.kind == "blockquote"
            and len(block.children) == 1
            and _is_a_notice(block.children[0])
        ):
            kept.append(block)
            continue
        if block.inline and _has_fields(block.text):
            titled = block.kind == "heading" and PLUGIN_CODE.match(block.text.lstrip("*_"))
            lines = map(_without_fields, block.text.split("\n"))
            block.inline.content = "" if titled else "\n".join(filter(None, lines))
        elif not block.inline:
            drop_plugins(block)
        if not _is_husk(block):
            kept.append(block)
    while parent.kind == "blockquote" and len(kept) > 1 and CALLOUT.fullmatch(kept[-1].text):
        kept.pop()
    parent.children = _without_empty_sections(kept)


def _is_a_notice(block: Block) -> bool:
    """A callout that was written with only a title, and doesn't fold."""
    found = CALLOUT.fullmatch(block.text)
    return bool(
        found and found[3] and not found[2] and not _has_fields(block.text) and "|" not in found[1]
    )


def _is_plugin_block(block: Block) -> bool:
    return block.kind == "fence" and bool(PLUGIN_BLOCK.fullmatch(block.token.info.strip().lower()))


def _has_fields(text: str) -> bool:
    return ("`" in text and bool(PLUGIN_CODE.search(text))) or (
        "::" in text and bool(FIELD.search(text))
    )


def _without_fields(line: str) -> str:
    rest = FIELD.sub("", PLUGIN_CODE.sub("", line))
    return "" if rest != line and LABEL_ONLY.fullmatch(re.sub("<[^<>]*>", "", rest)) else rest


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
        after = next((each for each in reversed(kept[-2:]) if each.kind != "hr"), None)
        empty = after is None or (after.kind == "heading" and after.token.tag <= block.token.tag)
        if not (block.kind == "heading" and empty) and not (block.kind == "hr" and after is None):
            kept.append(block)
    return kept[::-1]
