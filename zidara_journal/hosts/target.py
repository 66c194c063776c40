"""What every place that a site is sent to has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from zidara_journal import disk
from zidara_journal.audience import TABLE
from zidara_journal.hosts.sizes import Host
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.site import output
from zidara_journal.site.contents import Contents, SiteFiles


class Target(ABC):
    # As it is shown and remembered: with no password or token.
    name: str
    # Where players find the site, if that follows from the name.
    address: str = ""
    # What is left to do, for them to get it.
    advice: str = ""
    # Earlier sites that can still be read there, and that `write` removes only if told to.
    earlier: Sequence[Contents] = ()
    erases_earlier = False
    # What `write` can't take back, for the GM to know first.
    caveat: str = ""
    # The host that will serve it, if that follows from the name.
    host: Host | None = None

    @abstractmethod
    def read(self) -> Contents:
        """The site that is there now. Refuses a place that holds what we didn't make."""

    @abstractmethod
    def write(self, files: SiteFiles, before: Contents) -> None:
        """Replaces the site that `read` gave, and refuses if another has taken its place."""

    def refusal(self, what: str, mend: str) -> CampaignError:
        return CampaignError(Problem(self.name, 0, what, mend))

    def changed_meanwhile(self) -> CampaignError:
        what = "What is there has changed since you were shown the news, so nothing was sent."
        return self.refusal(what, "Publish again.")

    def ours_among(self, names: Iterable[str], listing: bytes | None) -> set[str]:
        """Refuses any name that the site's own list of its files lacks."""
        edition, listed = TABLE.name, list[str]()
        if listing is not None:
            try:
                edition, listed = output.read_listing(listing)
            except ValueError:
                what = f"Its list of our files, {disk.OUTPUT_LIST}, is damaged."
                raise self.refusal(what, "Delete what is there, and publish again.") from None
        if edition != TABLE.name:
            what = "This holds the GM's edition, or one player's, with its secrets in the clear."
            raise self.refusal(what, "Delete it, above all if players can reach it.")
        ours = set(names) - {disk.OUTPUT_LIST}
        if others := ours - set(listed):
            what = f"This holds files that we didn't make, such as {min(others)}."
            raise self.refusal(what, "Nothing was sent. Move them away, or publish elsewhere.")
        return ours
