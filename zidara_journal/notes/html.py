"""Cleaning a note's raw HTML."""

from functools import cache, lru_cache
from typing import Any

from zidara_journal.notes.builder import LINE

# Keeps a slot's place while the HTML around it is cleaned.
STAND_IN = "zj-slot"
OUR_CLASSES = {
    "gm-only",
    "for-some",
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

    @lru_cache(maxsize=1024)
    def kept(tag: str, name: str, value: str) -> str | None:
        if name == "class":
            ours = (
                c for c in value.split() if c in CLASSES | OUR_CLASSES or c.startswith("language-")
            )
            value = " ".join(ours)
        dropped = name == "id" and value.startswith("zj-")
        return None if dropped or not (value or name in ("open", "alt", "href")) else value

    return nh3.Cleaner(
        tags=(nh3.ALLOWED_TAGS | {"section", "tfoot", "audio", "video", "source", STAND_IN, LINE})
        - {"area", "map", "nav", "header", "footer"},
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
            STAND_IN: {"n"},
            "img": {"src", "alt", "width", "height"},
            "ol": {"start"},
            **{player: {"src", "width"} for player in ("audio", "video", "source")},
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
