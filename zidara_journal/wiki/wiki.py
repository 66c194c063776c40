"""One audience's wiki: its pages and links, with the queries and the maps that stand on them."""

from collections.abc import Sequence
from functools import cached_property

from zidara_journal.audience import Audience
from zidara_journal.records import Records, unrecorded
from zidara_journal.wiki.access import Access
from zidara_journal.wiki.catalogue import Catalogue
from zidara_journal.wiki.links import Links
from zidara_journal.wiki.maps.atlas import Atlas
from zidara_journal.wiki.pages import Page
from zidara_journal.wiki.queries import Queries


class Wiki(Links):
    def __init__(
        self,
        pages: list[Page],
        media: list[str],
        audience: Audience,
        access: Access,
        records: Records,
        properties: Sequence[str],
    ) -> None:
        super().__init__(pages, media, audience, access, records)
        self.catalogue = Catalogue(self, properties)
        self.queries = Queries(self.catalogue)
        records.know("maps", lambda file: self.atlas.faces_for(file))
        records.know("atlas", lambda _: [each.face for each in self.atlas.maps])

    @cached_property
    def atlas(self) -> Atlas:
        return unrecorded(Atlas, self.catalogue)
