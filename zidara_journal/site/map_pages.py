"""The campaign's main map: as it stands, and as it stood after each downtime."""

from functools import partial

from zidara_journal.records import reads
from zidara_journal.theme.renderer import Files, Renderer

NOW = "map.html"
# How many downtimes each way a page leads to, and how many handovers it lists.
NEARBY, MOST_HANDOVERS = 8, 20


def map_url(downtime: int | None) -> str:
    return NOW if downtime is None else f"map/{downtime:03}.html"


def map_pages(renderer: Renderer) -> Files:
    edition = renderer.edition
    if not edition.wiki.atlas.pinned:
        return {}
    main, *others = edition.wiki.atlas.pinned
    handovers = renderer.holdings.handovers(main)
    # A map on which nothing has changed hands is the same at every downtime.
    downtimes = range(len(edition.chapters) + 1 if handovers else 0)

    def page(downtime: int | None) -> bytes:
        reads("atlas")
        at = len(edition.chapters) if downtime is None else downtime
        return renderer.render(
            "site/atlas.html",
            map_url(downtime),
            map=main,
            others=others,
            downtime=downtime,
            chapter=edition.chapters[downtime - 1] if downtime else None,
            stops=[n for n in downtimes if not n or abs(n - at) <= NEARBY],
            handovers=[each for each in handovers if each.downtime <= at][-MOST_HANDOVERS:],
            turning={each.downtime for each in handovers},
            map_url=map_url,
            paper="",
        )

    return {map_url(downtime): partial(page, downtime) for downtime in (None, *downtimes)}
