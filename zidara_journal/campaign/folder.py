"""Which files in the campaign folder are read at all."""

import os
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from zidara_journal.disk import OUTPUT_LIST
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.text.names import flatten

THEME = "zidara-theme"
NOTE_TEMPLATES = re.compile(r"(?:[\W\d_]*|z+[\W_]+|(?:note|obsidian)[\W_])template[sr]?")
EDITORS_DRAFTS = re.compile(r"^[.#]|^~\$|~$|\.(?:sw[a-p]|tmp|bak|orig)$")
NOT_AT_THE_TOP = (THEME, "site-gm", "node_modules")


def is_note(file: str) -> bool:
    return file.casefold().endswith((".md", ".markdown"))


def is_inside(root: Path, file: str) -> bool:
    return Path(os.path.realpath(root / file)).is_relative_to(os.path.realpath(root))


def spelled(root: Path, name: str) -> str:
    """`name` as it is really spelled in `root`: in any case, and with .yml for .yaml."""
    found = ""
    for part in name.split("/"):
        wanted = {part.casefold(), part.casefold().replace(".yaml", ".yml")}
        folder = root / found
        here = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
        same = [each for each in here if each.casefold() in wanted]
        spelling = same[0] if same and part not in same else part
        found = f"{found}/{spelling}" if found else spelling
    return found


def only_one(root: Path, name: str) -> str:
    """The spelling of a YAML file at the top, which may not be there twice or be a link out."""
    file, other = spelled(root, name), name.replace(".yaml", ".yml")
    if file != other and (root / other).exists():
        raise CampaignError(Problem(other, 1, f"{file} is here too.", "Keep one of the two."))
    if not is_inside(root, file):
        what = "This is a link that leads out of the campaign."
        raise CampaignError(Problem(file, 1, what, "Put the file itself here."))
    return file


def campaign_files(root: Path, exclude: Iterable[str], under: str = "") -> list[str]:
    """The files that may be read, as sorted paths from `root`, with / between their parts.

    Symbolic links are never followed: one could lead out of the campaign, or give a hidden file
    a public name.
    """
    return sorted(_walk(root, f"{under}/" if under else "", exclude_patterns(exclude)))


def exclude_patterns(exclude: Iterable[str]) -> list[str]:
    return [flatten(each).replace("\\", "/").removeprefix("./").strip("/") for each in exclude]


def _walk(root: Path, prefix: str, patterns: list[str]) -> Iterator[str]:
    if not (root / prefix).is_dir() or not is_inside(root, prefix):
        return
    with os.scandir(root / prefix) as listing:
        entries = list(listing)
    if prefix and any(entry.name == OUTPUT_LIST for entry in entries):
        return
    for entry in entries:
        path = prefix + entry.name
        if EDITORS_DRAFTS.search(entry.name) or (patterns and is_excluded(path, patterns)):
            continue
        if entry.is_file(follow_symlinks=False):
            yield path
        elif entry.is_dir(follow_symlinks=False):
            name = entry.name.casefold()
            if not NOTE_TEMPLATES.fullmatch(name) and path.casefold() not in NOT_AT_THE_TOP:
                yield from _walk(root, f"{path}/", patterns)


def is_excluded(path: str, patterns: list[str]) -> bool:
    whole = flatten(path)
    forms = {whole, whole.rsplit("/", 1)[-1]}
    forms |= {form.removesuffix(".md") for form in forms}
    return any(matches(forms, each) for each in patterns)


def matches(names: Iterable[str], pattern: str) -> bool:
    """As in .gitignore, “**/” may stand for no folder at all."""
    spellings = {pattern, pattern.removeprefix("**/")}
    return any(name == each or fnmatchcase(name, each) for name in names for each in spellings)
