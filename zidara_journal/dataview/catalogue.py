"""What a query is handed to read."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Protocol

from zidara_journal.dataview.values import Link, Page, Value


class Catalogue(Protocol):
    @property
    def pages(self) -> Mapping[Page, int]:
        """Each with its place in the order of their paths."""

    def check_listed(self, keys: Iterable[str]) -> None:
        """Raises a Refusal if any is one that a query may not read."""

    def property_of(self, page: Page, name: str) -> Value: ...

    def about_file(self, page: Page, name: str) -> Value: ...

    def marked_in(self, page: Page) -> tuple[str, ...]:
        """Its values that are to be tinted."""

    def link_to(self, page: Page) -> Link: ...

    def link_in(self, typed: str, page: Page | None) -> Link: ...

    def link_named(self, text: str) -> Link: ...

    def links_from(self, page: Page) -> Sequence[Link]: ...

    def linking_to(self, link: Link) -> Sequence[Page]: ...

    def in_folder(self, path: str) -> AbstractSet[Page]: ...

    def tagged(self, tag: str) -> AbstractSet[Page]: ...
