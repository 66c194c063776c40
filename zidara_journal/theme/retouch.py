"""Changing HTML that a template has finished, token by token."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from html.parser import HTMLParser

from markupsafe import escape

from zidara_journal.notes.body import start_tag

NEVER_LINKED = frozenset(
    {"a", "code", "pre", "summary", "math", "figure", "b", "h1", "h2", "h3", "h4", "h5", "h6"}
)


class _Copier(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.written: list[str] = []

    def copy(self, html: str) -> str:
        self.feed(html)
        self.close()
        return "".join(self.written)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.written.append(self.get_starttag_text() or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.written.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self.written.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.written.append(data if self.cdata_elem else escape(data))

    def handle_decl(self, decl: str) -> None:
        self.written.append(f"<!{decl}>")


class _Readdresser(_Copier):
    def __init__(self, change: Callable[[str], str]) -> None:
        super().__init__()
        self.change = change

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._write(tag, attrs, ">")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._write(tag, attrs, "/>")

    def _write(self, tag: str, attrs: list[tuple[str, str | None]], end: str) -> None:
        old = {name: value or "" for name, value in attrs}
        new = old | {name: self.change(old[name]) for name in ("src", "href") if name in old}
        same = self.get_starttag_text() or ""
        self.written.append(same if new == old else start_tag(tag, new)[:-1] + end)


class _Linker(_Copier):
    def __init__(self, addresses: Mapping[str, str]) -> None:
        super().__init__()
        self.addresses, self.names = addresses, _any_of(tuple(addresses))
        self.linked: set[str] = set()
        self.shielded = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        super().handle_starttag(tag, attrs)
        if tag in NEVER_LINKED:
            self.shielded += 1

    def handle_endtag(self, tag: str) -> None:
        super().handle_endtag(tag)
        if tag in NEVER_LINKED:
            self.shielded -= 1
        elif tag == "p":
            self.linked.clear()

    def handle_data(self, data: str) -> None:
        done = 0
        for found in () if self.shielded else self.names.finditer(data):
            name = found[0].replace("’", "'")
            if name not in self.linked:
                self.linked.add(name)
                super().handle_data(data[done : found.start()])
                label, done = escape(found[0]), found.end()
                self.written.append(f'<a href="{escape(self.addresses[name])}">{label}</a>')
        super().handle_data(data[done:])


def with_addresses(html: str, change: Callable[[str], str]) -> str:
    return _Readdresser(change).copy(html)


def link_names(html: str, addresses: Mapping[str, str]) -> str:
    """Links the first mention of each name in each paragraph, outside links and code."""
    bare = {name.removeprefix("The ").replace("’", "'"): to for name, to in addresses.items()}
    bare.pop("", None)
    return _Linker(bare).copy(html) if bare else html


@lru_cache
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    any_name = "|".join(re.escape(name).replace("'", "['’]") for name in longest_first)
    return re.compile(rf"(?<![\w#])(?:{any_name})(?!\w)")
