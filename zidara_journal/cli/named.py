"""Finding the note or the faction that was named on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import click

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import is_inside
from zidara_journal.cli.terminal import command_for, opened, say
from zidara_journal.downtime.dialogues.sheets import sheet_files
from zidara_journal.jobs.changes.notes import notes_of
from zidara_journal.problems import CampaignError, Problem, Refusal, nearest
from zidara_journal.text.names import flatten, fold, matches
from zidara_journal.wiki.pages import stem


class Named(NamedTuple):
    campaign: Campaign
    # A faction's id, or else a note's file.
    id: str
    file: str
    # Any further words.
    rest: tuple[str, ...]


def folder_and_names(words: tuple[str, ...], count: int) -> tuple[Path, tuple[str, ...]]:
    if len(words) not in (count, count + 1):
        raise click.UsageError(
            "Put a name that has spaces in quotes." if words[count:] else "A name is missing."
        )
    return Path(*words[:-count]), words[-count:]


@contextmanager
def named(words: tuple[str, ...], count: int) -> Iterator[Named]:
    """`words` are a name and the `count` less one that follow it, perhaps after a folder."""
    root, (name, *rest) = folder_and_names(words, count)
    with opened(root) as campaign:
        try:
            yield Named(campaign, *_meant_by(campaign, name), tuple(rest))
        except Refusal as refusal:
            raise CampaignError(Problem(name, 0, refusal.what, refusal.mend)) from None


def tell(campaign: Campaign, done: list[str]) -> None:
    say(done[0], bold=True)
    for remark in done[1:]:
        say(remark)
    say(f"To take it back: {command_for(campaign.root, 'revert')}")


def _meant_by(campaign: Campaign, name: str) -> tuple[str, str]:
    """Nothing is renamed or deleted on a guess, so a name that two things have is refused."""
    root, sides, notes = campaign.root, campaign.turn().board.sides(), notes_of(campaign)
    sheets = {sheet.file: id for id, sheet in sheet_files(campaign).items()}
    path = name.replace("\\", "/").strip("/")
    if path not in (*notes, *sheets) and len(name) < 240 and Path(name).is_file():
        whole = Path(name).resolve()
        path = whole.relative_to(root.resolve()).as_posix() if is_inside(root, str(whole)) else path
    if path in notes or path in sheets:
        return (sheets[path], "") if path in sheets else ("", path)
    endings = tuple(f"/{flatten(path)}{suffix}" for suffix in ("", ".md", ".markdown"))
    files = [file for file in notes if f"/{flatten(file)}".endswith(endings)]
    ids = matches(name, sides)
    if not (files or ids):
        files = [file for file in notes if fold(stem(file)) == fold(name)]
    if len(files) + len(ids) == 1:
        return (ids[0], "") if ids else ("", files[0])
    if files or ids:
        places = [*files, *(sides[id].file or sides[id].name for id in ids)]
        raise Refusal(f"This could mean {' or '.join(places)}.", "Give the whole path of one.")
    near = nearest(stem(path), [*map(stem, notes), *(side.name for side in sides.values())])
    mend = f"Did you mean “{near}”?" if near else "Give its name, or its path in the campaign."
    raise Refusal("There is no note or faction of this name.", mend)
