"""Obsidian's blocks: callouts, task lists and block ids."""

import re

from zidara_journal.notes.blocks import Block, element, text_block
from zidara_journal.text.obsidian import CALLOUT, CARD, EVENT, VIEW, for_title, is_a_for_callout
from zidara_journal.text.slugs import slug

FAMILIES = {
    "infobox": ("infobox",),
    "quote": ("quote", "cite", "recite", "read", "readaloud", "read-aloud"),
    "warning": ("warning", "caution", "attention", "danger", "error", "failure", "fail", "bug"),
    "event": (EVENT,),
    "statblock": (CARD,),
    "view": (VIEW,),
    "tip": ("tip", "hint", "important", "success", "check", "done"),
}
CLASSES = {"callout", "callout-title", "task", "done", "dropped", *FAMILIES}
# The ITS theme's kinds that only lay out what is in them, and its words for having no title.
UNTITLED = (
    *("infobox", "column", "columns", "blank", "multi-column", "aside", "caption", "captions"),
    *("cards", "checks", "grid", "kanban", "kith", "masonry", "statblocks", "table", "timeline"),
    *(EVENT, CARD, VIEW),
)
NO_TITLE = re.compile(r"\bno-t(?:itle)?\b")
TASK = re.compile(r"\[(.)\][ \t]+")
# Any other sign, such as “/” for half done, leaves a task open.
TASK_CLASSES = {"x": "task done", "X": "task done", "-": "task dropped"}
BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)$")


def dress(parent: Block, quote: Block | None = None) -> None:
    """`quote` is the outermost quote or callout that ends where `parent` does."""
    kept: list[Block] = []
    for block in parent.children:
        ending = quote if block is parent.children[-1] else None
        if block.kind in ("paragraph", "heading") and (found := _block_id(block)):
            if kept and not block.text and not kept[-1].closer:
                # Code and slots have no tag of their own that could take it.
                kept[-1] = element("div", "div", [kept[-1]])
            # Alone on its line, an id names the block above it.
            named = parent if block.token.hidden else block if block.text or not kept else kept[-1]
            (ending or named).token.attrSet("id", f"block-{found.lower()}")
            if not block.text:
                continue
        elif block.kind == "table":
            _table_id(block)
        elif block.children and not block.inline:
            first = block.children[0]
            if block.kind == "blockquote" and first.kind == "paragraph":
                _callout(block, first)
            elif block.kind == "list_item" and first.kind == "paragraph":
                _task(block, first)
            dress(block, ending or (block if block.kind == "blockquote" else None))
        kept.append(block)
    parent.children = kept


def _table_id(table: Block) -> None:
    """An id on the line under a table has been read as its last row."""
    rows = table.children[-1].children
    found = BLOCK_ID.fullmatch("".join(cell.text for cell in rows[-1].children))
    if found and table.children[-1].kind == "tbody":
        rows.pop()
        table.token.attrSet("id", f"block-{found[1].lower()}")


def _block_id(paragraph: Block) -> str | None:
    found = BLOCK_ID.search(paragraph.text[-80:]) if "^" in paragraph.text else None
    if found and paragraph.inline:
        paragraph.inline.content = paragraph.text[: -len(found[0])].rstrip()
    return found[1] if found else None


def _callout(quote: Block, first: Block) -> None:
    found = CALLOUT.match(first.text)
    if not (found and first.inline and quote.closer):
        return
    kind, _, extra = found[1].strip().partition("|")
    family = next((name for name, kinds in FAMILIES.items() if slug(kind) in kinds), "")
    fold = found[2]
    untitled = fold != "-" and (
        bool(NO_TITLE.search(extra)) or (slug(kind) in UNTITLED and not found[3])
    )
    fold = "" if untitled else fold
    quote.token.tag = quote.closer.tag = "details" if fold else "div"
    quote.token.attrSet("class", f"callout {family}".strip())
    if fold == "+":
        quote.token.attrSet("open", "")
    first.inline.content = first.text[found.end() :].strip()
    body = quote.children[not first.text :]
    title = re.sub("^#{1,6} +", "", found[3]) or kind.replace("-", " ").capitalize() or "Note"
    title = for_title(found[3], extra) if is_a_for_callout(kind) else title
    heading = text_block(title, "summary" if fold else "p", "callout-title")
    quote.children = body if untitled else [heading, *body]


def _task(item: Block, first: Block) -> None:
    if (found := TASK.match(first.text)) and first.inline:
        first.inline.content = first.text[found.end() :]
        item.token.attrJoin("class", TASK_CLASSES.get(found[1], "task"))
