"""Giving a wiki its access to the campaign's folder, for one audience."""

from collections.abc import Callable

from zidara_journal.audience import Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.edition.saved_markers import SavedMarkers
from zidara_journal.marks.answers import EVERY_NOTE
from zidara_journal.marks.spans.spans import without_spans
from zidara_journal.media import Asset, asset_of
from zidara_journal.media.marked import marks_in
from zidara_journal.problems import Refusal
from zidara_journal.records import digest_of
from zidara_journal.text.files import line_with
from zidara_journal.wiki.access import Access
from zidara_journal.wiki.index import Index


def access_for(
    campaign: Campaign,
    audience: Audience,
    is_withheld: Callable[[str, str], bool],
    withheld: Index,
    markers: SavedMarkers,
) -> Access:
    """Each part is a plain function, since a method or a partial would lead back to its object."""
    root, labels, answers = campaign.root, campaign.vault.labels, campaign.settings.marks
    shown = digest_of(answers.shown_in(EVERY_NOTE))

    def asset(file: str, detailed: bool, report: Callable[[Refusal], None]) -> Asset | None:
        found = asset_of(root, file, campaign.cache, detailed, report=report)
        is_marked = answers.standing(marks_in(found, labels), file)
        return found if audience.may_know(not is_marked) else None

    return Access(
        asset=asset,
        is_withheld=lambda target, source: is_withheld(target, source),
        withheld_stamp=lambda key: digest_of((withheld.filed_under(key), shown)),
        shows_link_to=lambda name: answers.shows_link_to(name),
        unmarked=lambda text: text if audience.is_gm else without_spans(text, labels),
        saved_markers=lambda *map: list(markers.on(*map)),
        line_of=lambda file, words: line_with(root, file, words),
    )
