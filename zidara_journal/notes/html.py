"""A note's HTML: cleaning it, and reading it."""

import re
from functools import cache
from html import unescape
from typing import Any

ATTRIBUTES = r'((?:[^>"]|"[^"]*")*+)'
TAGS = re.compile(r"<[^>]*>")
BLOCK_ENDS = re.compile(r"</(?:p|h\d|li|td|th|div|summary)>|<br ?/?>")
OUR_CLASSES = {
    "gm-only",
    "comment",
    "footnotes",
    "footnotes-sep",
    "footnotes-list",
    "footnote-item",
}
OUR_CLASSES |= {"footnote-ref", "footnote-backref"}


@cache
def _cleaner() -> Any:
    import nh3

    from zidara_journal.notes.callouts import CLASSES
    from zidara_journal.notes.inline_rules import SCHEMES

    def kept(tag: str, name: str, value: str) -> str | None:
        if name == "class":
            ours = (
                c for c in value.split() if c in CLASSES | OUR_CLASSES or c.startswith("language-")
            )
            value = " ".join(ours)
        # With no angle bracket in any attribute, a pattern can tell where each tag starts.
        dropped = "<" in value or ">" in value or (name == "id" and value.startswith("zj-"))
        return None if dropped or not (value or name in ("open", "alt", "href")) else value

    return nh3.Cleaner(
        tags=(nh3.ALLOWED_TAGS | {"section", "tfoot"}) - {"area", "map", "nav", "header", "footer"},
        clean_content_tags={
            "script",
            "style",
            "template",
            "textarea",
            "title",
            "noscript",
            "iframe",
        },
        attributes={
            "*": {"class", "id", "style", "title", "lang", "dir"},
            "a": {"href"},
            "img": {"src", "alt", "width", "height"},
            "ol": {"start"},
            "details": {"open"},
            **{cell: {"colspan", "rowspan"} for cell in ("td", "th")},
        },
        attribute_filter=kept,
        filter_style_properties={"text-align", "font-style", "font-weight", "text-decoration"},
        url_schemes={"http", "https", "mailto", "tel", *SCHEMES},
        link_rel=None,
    )


def clean(html: str) -> str:
    cleaned: str = _cleaner().clean(html)
    return cleaned


def text_of(html: str) -> str:
    text = TAGS.sub("", BLOCK_ENDS.sub(" ", html)) if "<" in html else html
    return " ".join(unescape(text).split())


def part_of(html: str, anchor: str) -> str:
    """The section that a heading opens, or the block with an id."""
    start = re.search(rf'<(\w+)[^<>]* id="{re.escape(anchor)}"', html)
    if not start:
        return ""
    tag, rest, depth = start[1], html[start.start() :], 0
    if re.fullmatch(r"h\d", tag):
        end = re.compile(rf'<h[1-{tag[1]}][ >]|<hr class="footnotes').search(rest, 1)
        return clean(rest[: end.start()] if end else rest)
    for each in re.finditer(rf"<(/?){tag}\b[^>]*>", rest):
        depth += -1 if each[1] else 1
        if not depth:
            rest = rest[: each.end()]
            break
    return clean(f"<ul>{rest}</ul>" if tag == "li" else rest)
