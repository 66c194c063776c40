"""A branch's history: our commits, which a publish replaces, and anyone else's, which it keeps."""

from collections.abc import Sequence
from contextlib import suppress

from zidara_journal import disk
from zidara_journal.hosts.git import Commit, Scratch
from zidara_journal.site import output


def below_ours(history: Sequence[Commit]) -> list[Commit]:
    """The history without our commits at its end. The next site stands on the last of these."""
    kept = list(history)
    while kept and kept[-1].is_ours:
        kept.pop()
    return kept


def without_ours(git: Scratch, history: Sequence[Commit]) -> str:
    """Gives the last commit of a history that has only the others' commits.

    One that stands on a site of ours holds that site too, so it is made again without it.
    """
    now: dict[str, list[str]] = {}
    for commit in history:
        parents = list(dict.fromkeys(id for each in commit.parents for id in now[each]))
        if commit.is_ours:
            now[commit.id] = parents
        elif parents == commit.parents:
            now[commit.id] = [commit.id]
        else:
            now[commit.id] = [git.copy(commit.id, parents, site_in(git, commit.id))]
    return now[history[-1].id][0]


def site_in(git: Scratch, commit: str) -> set[str]:
    """The files that a commit's own list calls ours, and that list."""
    tree = git.tree(commit)
    if disk.OUTPUT_LIST in tree:
        with suppress(ValueError):
            listing = output.read_listing(*git.contents([tree[disk.OUTPUT_LIST].id]))
            return tree.keys() & {*listing.files, disk.OUTPUT_LIST}
    return set()
