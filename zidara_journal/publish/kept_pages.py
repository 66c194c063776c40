"""Pages that a rebuild needn't render again.

Such a page's template is given only plain values, and the page is kept under a digest of them all.
So none can be stale: a template that reaches for anything else fails, and an object that could
lead anywhere else can't be digested.
"""

import marshal
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup
from msgspec import to_builtins

from zidara_journal.cache import key_of
from zidara_journal.publish import theme
from zidara_journal.publish.renderer import Renderer, place_of

# What site/base.html needs, beside the look, of all that other pages are given.
FRAME = ("gm", "menu", "has_feed", "has_tags")
# What a page is given is as large as the page, so only this many are held at once.
AT_ONCE = 2000


class PlainPage(NamedTuple):
    template: str
    url: str
    values: Mapping[str, object]

    def render(self, renderer: Renderer) -> bytes:
        # A campaign's own templates are promised the board and more.
        given = renderer.context if renderer.edition.theme else _frame(renderer)
        html = renderer.theme.render(
            self.template, **{**given, **place_of(self.url), **self.values}
        )
        return html.encode(errors="replace")


def render_changed(renderer: Renderer, pages: Iterable[PlainPage]) -> dict[str, bytes]:
    """The others come from the cache."""
    if renderer.edition.theme:
        return {page.url: page.render(renderer) for page in pages}
    cache = renderer.edition.cache
    site = key_of("page", theme.fingerprint(), _as_bytes(_frame(renderer)))
    made: dict[str, bytes] = {}
    waiting = iter(pages)
    while batch := {key_of(site, _as_bytes(page)): page for page in islice(waiting, AT_ONCE)}:
        kept = cache.remember_each({key: partial(e.render, renderer) for key, e in batch.items()})
        made |= {page.url: kept[key] for key, page in batch.items()}
    return made


def _frame(renderer: Renderer) -> dict[str, object]:
    look = renderer.edition.look._replace(cover=None)
    return {name: renderer.context[name] for name in FRAME} | {"look": look}


def _as_bytes(values: object) -> bytes:
    # In this version of the format, equal values give equal bytes.
    return marshal.dumps(to_builtins(values, enc_hook=_as_plain), 2)


def _as_plain(value: object) -> object:
    if isinstance(value, Markup):
        return {"html": str(value)}
    raise TypeError(f"A kept page can't be given a {type(value).__name__}.")
