"""Publishing, in two steps: what would go out, for the GM to see, and then sending just that."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from zidara_journal.audience import TABLE
from zidara_journal.cache import Cache
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.settings import FILE as SETTINGS_FILE
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.downtime.unhiding import note_what_is_published
from zidara_journal.edition.edition import Edition
from zidara_journal.hosts import target_for
from zidara_journal.hosts.sizes import where_it_fits
from zidara_journal.hosts.target import Target
from zidara_journal.jobs.build import InTheClear, Rendered, render_site
from zidara_journal.jobs.news import News, is_anything_withdrawn, news_of, own_news
from zidara_journal.media.making import Progress, quietly
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.review.answering import keep_only_marked
from zidara_journal.review.doubts import Doubt, doubts_of
from zidara_journal.review.labels import labels_of
from zidara_journal.review.withheld import hidden_names
from zidara_journal.site.contents import Contents, digest, size_of
from zidara_journal.site.sealed.bundle import is_sealed
from zidara_journal.site.sealed.overlay import as_opened, is_locked
from zidara_journal.text.names import fold, mentions
from zidara_journal.wiki.pages import Page

REMADE = (
    "Commits that aren't ours stand there on an earlier site, which shows what is now withdrawn. "
    "They will be made again without that site, with the same authors, dates, messages and files."
)
UNLOCKED = "The site that is there is locked, and this one isn't. Anyone with its address will be able to read it."


class NotAsShownError(CampaignError):
    def __init__(self, place: str) -> None:
        what = "Something has changed since you were shown the news, so nothing was sent."
        super().__init__(Problem(place, 0, what, "Publish again."))


@dataclass(frozen=True)
class Publication:
    target: Target
    site: Rendered
    # What is at the target, and what would take its place.
    before: Contents
    after: Contents

    @cached_property
    def news(self) -> News:
        """For the whole table."""
        table, (before, after) = self.site.clear[""], self._opened
        hidden_in, labels = _finder_of_hidden_names(table), labels_of(table.sources)
        files = _own_files(table.edition, after[""])
        return news_of(before[""], after[""], hidden_in, files, labels, table.edition.cache)

    @cached_property
    def own_news(self) -> dict[str, News]:
        """For each player who has any, beyond the table's."""
        (before, after), found = self._opened, {}
        for name, own in ((name, self.site.clear[name]) for name in self.site.keys):
            sites = (before[""], before[name]), (after[""], after[name])
            files = _own_files(own.edition, after[name])
            found[name] = own_news(*sites, _finder_of_hidden_names(own), files, own.edition.cache)
        return {name: news for name, news in found.items() if news.added or news.withdrawn}

    @cached_property
    def _opened(self) -> tuple[dict[str, Contents], dict[str, Contents]]:
        return as_opened(self.before, self.site.keys), as_opened(self.after, self.site.keys)

    @property
    def size(self) -> str:
        """With the hosts that it fits."""
        return where_it_fits(list(map(size_of, self.site.files.values())), self.target.host)

    @property
    def caveats(self) -> list[str]:
        """What the GM should know of the target before they agree."""
        unlocks = is_locked(self.before) and not is_locked(self.after)
        said = UNLOCKED * unlocks, self.target.caveat, REMADE * self.target.erases_earlier
        return [each for each in said if each]

    @cached_property
    def doubts(self) -> list[Doubt]:
        """The questions that are still open. What they are about is withheld."""
        return doubts_of(self.site.sources)

    @property
    def withheld_recaps(self) -> list[Page]:
        """Those that the GM has edited, and of which players get the draft instead."""
        entries = {played.entry.file for played in self.site.sources.campaign.history}
        return [page for page in self.site.sources.pages if page.hidden and page.file in entries]

    @property
    def fingerprint(self) -> str:
        """Differs if the target, what is there, or any byte to be sent does."""
        parts = (self.target.name, self.before.fingerprint, self.after.fingerprint)
        return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()

    @property
    def is_first(self) -> bool:
        return not self.before.digests

    @property
    def is_current(self) -> bool:
        return self.before.digests == self.after.digests

    def still_holds(self, campaign: Campaign, pdf: bool = True) -> bool:
        """Whether the campaign, as it is now, makes the very same site."""
        return Contents.of(render_site(campaign, pdf=pdf).files) == self.after


def prepare(
    campaign: Campaign,
    to: str = "",
    pdf: bool = True,
    progress: Progress = quietly,
    base: Path | None = None,
    may_ask: bool = False,
) -> Publication:
    """Works out what a publish would send.

    Writes nothing but new players' keys. A relative path in `to` starts at `base`, or else at the campaign.

    With `may_ask`, git may ask for a password at the terminal.
    """
    if not to.strip():
        to, base = campaign.settings.publish_to, None
    if not to:
        mend = "Give a git URL, a .zip or a folder, as in: zidara publish --to site.zip"
        raise CampaignError(Problem("publish", 0, "There is nowhere to publish to yet.", mend))
    target = target_for(to, campaign.root, base or campaign.root, may_ask)
    before = target.read()
    site = render_site(campaign, TABLE, pdf, progress)
    after, cache = Contents.of(site.files), site.edition.cache
    target.erases_earlier = any(_shows_more(each, after, cache) for each in target.earlier)
    return Publication(target, site, before, after)


def send(campaign: Campaign, publication: Publication, remember: bool = True) -> None:
    target, site = publication.target, publication.site
    for name, data in site.files.items():
        if isinstance(data, Path) and digest(data) != publication.after.digests[name]:
            raise NotAsShownError(str(data))
    note_what_is_published(campaign)
    target.write(site.files, publication.before)
    try:
        keep_only_marked(site.sources)
        if remember and campaign.settings.publish_to != target.name:
            save_settings(campaign.root, {"publish_to": target.name})
    except (CampaignError, OSError):
        what = "The site is published, but this file couldn't be changed to remember where."
        raise CampaignError(Problem(SETTINGS_FILE, 0, what, "Give the target again.")) from None


def send_as_shown(
    campaign: Campaign, to: str, fingerprint: str, pdf: bool = True, remember: bool = True
) -> Publication:
    """Publishes, if the site is still the one that was shown.

    For a caller that has kept nothing but the fingerprint of what the GM saw.
    """
    publication = prepare(campaign, to, pdf)
    if publication.fingerprint != fingerprint:
        raise NotAsShownError(publication.target.name)
    send(campaign, publication, remember)
    return publication


def _shows_more(earlier: Contents, now: Contents, cache: Cache) -> bool:
    """A sealed file that has been replaced may open with a key that has been withdrawn."""
    if any(is_sealed(path) and now.digests.get(path) != e for path, e in earlier.digests.items()):
        return True
    return is_anything_withdrawn(as_opened(earlier, {})[""], as_opened(now, {})[""], cache)


def _own_files(edition: Edition, site: Contents) -> dict[str, str]:
    """The campaign's file for each address that has one."""
    files = {url: asset.file for asset in edition.survey.assets() for url in asset.urls}
    return files | {url: url for url in edition.theme_files if url not in {*files, *site.pages}}


def _finder_of_hidden_names(site: InTheClear) -> Callable[[str], list[str]]:
    names = hidden_names(site.sources, site.edition)
    public = {fold(page.title) for page in site.edition.wiki.pages.values()}
    notes = {page.title for page in site.sources.pages if page.hidden and not page.url}
    titles = sorted(title for title in notes if fold(title) not in public)

    def hidden_in(text: str) -> list[str]:
        # A title of one word, such as “Plans”, is a name only as it is written.
        likely = [title for title in titles if " " in title or title in text]
        return mentions(text, dict.fromkeys([*names, *likely]))

    return hidden_in
