"""Finding a GM's campaigns: those near where the desk was started, and those it has opened."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zidara_journal.cache import cache_folder
from zidara_journal.campaign.folder import spelled
from zidara_journal.campaign.settings import FILE, read_settings
from zidara_journal.problems import CampaignError

MOST_FOLDERS = 200
MOST_REMEMBERED = 20
OPENED = "campaigns.json"


class Found(NamedTuple):
    root: Path
    title: str


def home_of(folder: Path) -> Path:
    """Where new campaigns go. One inside another would be published as that one's notes."""
    holders = [each for each in (folder, *folder.parents) if is_a_campaign(each)]
    return holders[-1].parent if holders else folder


def known(home: Path) -> list[Found]:
    """The last to be opened comes first."""
    roots = dict.fromkeys([*filter(is_a_campaign, _opened()), *campaigns_in(home)])
    return [Found(root, _title_of(root)) for root in roots]


def last_opened() -> Path | None:
    return next(filter(is_a_campaign, _opened()), None)


def campaigns_in(top: Path) -> Iterator[Path]:
    """Two folders deep, since `top` may be a home folder, with all that it holds."""
    for folder in folders_in(top):
        yield from filter(is_a_campaign, (folder, *folders_in(folder)))


def remember(root: Path) -> None:
    roots = list(dict.fromkeys(map(str, (root, *_opened()))))[:MOST_REMEMBERED]
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        (cache_folder() / OPENED).write_text(json.dumps(roots), "ascii")


def is_a_campaign(folder: Path) -> bool:
    try:
        return (folder / spelled(folder, FILE)).is_file()
    except OSError:
        return False


def folders_in(parent: Path) -> list[Path]:
    try:
        with os.scandir(parent) as entries:
            names = [e.name for e in entries if e.is_dir(follow_symlinks=False)]
    except OSError:
        return []
    return [parent / name for name in sorted(names) if name[0] != "."][:MOST_FOLDERS]


def _opened() -> list[Path]:
    try:
        return list(map(Path, json.loads((cache_folder() / OPENED).read_bytes())))
    except (OSError, ValueError, TypeError):
        return []


def _title_of(root: Path) -> str:
    try:
        return read_settings(root)[0].title
    except (CampaignError, OSError):
        return root.name
