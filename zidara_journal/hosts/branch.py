"""A branch of a git repository, which holds the site as one commit on top of anyone else's."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from zidara_journal import disk
from zidara_journal.audience import TABLE
from zidara_journal.hosts.commits import below_ours, site_in, without_ours
from zidara_journal.hosts.forges import Forge
from zidara_journal.hosts.git import Entry, GitError, Scratch
from zidara_journal.hosts.target import Target
from zidara_journal.hosts.tokens import sign_in_for
from zidara_journal.problems import CampaignError
from zidara_journal.site import output
from zidara_journal.site.contents import Contents, SiteFiles, is_text

# What a host adds to a new repository, or for a domain of one's own.
KEPT = re.compile(r"(?i:(readme|licen[cs]e|copying)(\.(md|markdown|txt|rst))?)|CNAME|\.domains")
# What git may say, and what that means.
CAUSES = (
    (
        r"protected branch|force.push|non-fast-forward",
        "The host doesn't let this branch be replaced.",
        "In the repository's settings, allow force pushes to it.",
    ),
    (
        r"authentication failed|could not read (username|password)|permission (to .* )?denied"
        r"|access denied|error: 40[13]|host key verification",
        "Your git sign-in was refused, or there is none.",
        "Make a token at the host that may write to the repository, and give it at the desk, under Publish.",
    ),
    (
        r"not found|does not (exist|appear to be a git repository)",
        "There is no such repository, or your sign-in can't see it.",
        "Make the repository first, and copy its address from the host.",
    ),
    (
        r"could not resolve|failed to connect|connection (refused|timed out)|unreachable",
        "The host can't be reached.",
        "Check the address, and that you are online.",
    ),
)
LINES_QUOTED = 3
PUSHED_BY_HAND = (
    "A commit of your own there holds an earlier site. We keep your commits, so whatever that site "
    "showed can still be read in the branch's history. To be rid of it, delete the branch first."
)


@dataclass
class Tip:
    """The branch as it was last read."""

    commit: str = ""
    kept: dict[str, Entry] = field(default_factory=dict)


class Branch(Target):
    def __init__(self, name: str, url: str, branch: str, forge: Forge, may_ask: bool) -> None:
        """`url` may hold a password. With `may_ask`, git may ask for one at the terminal."""
        self.name, self._url, self.branch = name, url, branch
        self.forge, self.may_ask, self.address = forge, may_ask, forge.address
        self.host, self._tip = forge.host, Tip()

    def read(self) -> Contents:
        with self._scratch() as git:
            branches = git.branches(self._url)
            self.branch = self.branch or self._usual_branch(git, branches)
            self.advice = self.forge.advice.format(branch=self.branch)
            if self.branch not in branches:
                self._tip = Tip()
                return Contents()
            commit = git.fetch(self._url, self.branch)
            tree = git.tree(commit)
            kept = {name: entry for name, entry in tree.items() if KEPT.fullmatch(name)}
            [listing] = (
                git.contents([tree[disk.OUTPUT_LIST].id]) if disk.OUTPUT_LIST in tree else [None]
            )
            # Anyone's .nojekyll is as good as ours.
            ours = self.ours_among(tree.keys() - kept.keys() - {".nojekyll"}, listing)
            site = self._contents(git, commit, ours)
            self._look_below(git, commit)
        self._tip = Tip(commit, kept)
        if "CNAME" in kept or ".domains" in kept:
            self.address = ""
        return site

    def _look_below(self, git: Scratch, tip: str) -> None:
        below = below_ours(git.history(self._url, self.branch, tip))
        ours = [each.id for each in below if each.is_ours]
        self.earlier = [self._contents(git, id, site_in(git, id)) for id in ours]
        # Those that come before any of ours are never touched.
        untouched = list(takewhile(lambda each: not each.is_ours, below))
        by_hand = untouched and git.run("rev-list", "-1", untouched[-1].id, "--", disk.OUTPUT_LIST)
        self.caveat = PUSHED_BY_HAND if by_hand else ""

    def _contents(self, git: Scratch, commit: str, names: Iterable[str]) -> Contents:
        tree, ours = git.tree(commit), set(names) - {*dict(self.forge.files), disk.OUTPUT_LIST}
        pages = list(filter(is_text, ours))
        texts = git.contents(tree[name].id for name in pages)
        return Contents(
            {name: tree[name].id for name in ours}, dict(zip(pages, texts, strict=True))
        )

    def write(self, files: SiteFiles, before: Contents) -> None:
        whole = {**files, **dict(self.forge.files)}
        whole[disk.OUTPUT_LIST] = output.listing_of(TABLE, whole)
        with self._scratch() as git:
            # With the old commit at hand, only the files that differ are uploaded.
            if self._tip.commit and git.fetch(self._url, self.branch) != self._tip.commit:
                raise self.changed_meanwhile()
            git.commit(whole, self._tip.kept, self._parent(git))
            git.push(self._url, self.branch, self._tip.commit)

    def _parent(self, git: Scratch) -> str:
        tip = self._tip.commit
        below = below_ours(git.history(self._url, self.branch, tip)) if tip else []
        if not below:
            return ""
        return without_ours(git, below) if self.erases_earlier else below[-1].id

    def _usual_branch(self, git: Scratch, branches: dict[str, str]) -> str:
        if self.forge.branch in branches:
            return self.forge.branch
        default = git.default_branch(self._url)
        # A site that was pushed there by hand is the one that players read.
        if default in branches and self.forge.branch:
            is_ours = disk.OUTPUT_LIST in git.tree(git.fetch(self._url, default))
            return default if is_ours else self.forge.branch
        return self.forge.branch or default

    @contextmanager
    def _scratch(self) -> Iterator[Scratch]:
        if not shutil.which("git"):
            mend = "Install it from git-scm.com, or publish to a .zip."
            raise self.refusal("Publishing there needs git, which isn't on this computer.", mend)
        with TemporaryDirectory(prefix="zidara-", ignore_cleanup_errors=True) as folder:
            try:
                yield Scratch(Path(folder), self.may_ask, sign_in_for(self._url))
            except GitError as error:
                raise self._explained(str(error)) from None

    def _explained(self, said: str) -> CampaignError:
        if "stale info" in said:
            return self.changed_meanwhile()
        stays = "Any site that was there is still up."
        for pattern, what, mend in CAUSES:
            if re.search(pattern, said, re.IGNORECASE):
                return self.refusal(f"{what} {stays}", mend)
        lines = [" ".join(line.split()) for line in self._without_sign_in(said).splitlines()]
        quoted = [line for line in lines if line and not line.startswith(("To ", "hint:"))]
        return self.refusal(f"Git failed. {stays}", f"It said: {' / '.join(quoted[:LINES_QUOTED])}")

    def _without_sign_in(self, said: str) -> str:
        sign_in = re.match(r"\w+://(.*)@", self._url)
        for secret in filter(None, re.split("[:@/#?]", sign_in[1]) if sign_in else ()):
            said = said if secret in self.name else said.replace(secret, "…")
        return re.sub(r"(?<=://)\S*@", "", said)
