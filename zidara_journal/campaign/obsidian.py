"""The settings that Obsidian and its plugins keep in a vault."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from zidara_journal.campaign.folder import is_inside
from zidara_journal.problems import Refusal

FOLDER = ".obsidian"


def settings_in(root: Path, name: str) -> dict[str, Any]:
    """Empty if there is no such file."""
    file = f"{FOLDER}/{name}"
    if not (root / file).is_file() or not is_inside(root, file):
        return {}
    try:
        return dict(json.loads((root / file).read_bytes()))
    except (ValueError, TypeError, RecursionError, OSError):
        mend = "Open the vault in Obsidian, and change any setting, to save it again."
        raise Refusal(f"{file} can't be read.", mend) from None


def keeps_line_breaks(root: Path) -> bool:
    try:
        is_strict = settings_in(root, "app.json").get("strictLineBreaks")
    except Refusal:
        # Obsidian too falls back on its defaults.
        is_strict = False
    return (root / FOLDER).is_dir() and not is_strict


def home_pages(root: Path) -> list[str]:
    """The notes that the Homepage plugin opens. Its settings in another shape name none."""
    with suppress(Refusal, KeyError, TypeError, AttributeError):
        pages = settings_in(root, "plugins/homepage/data.json")["homepages"]
        return [str(page["value"]) for page in pages.values()]
    return []


def enabled_snippets(root: Path) -> list[str]:
    """The text of each. If we can't tell which are enabled, all may be."""
    paths = sorted((root / FOLDER / "snippets").glob("*.css"))
    try:
        names = settings_in(root, "appearance.json").get("enabledCssSnippets") if paths else []
    except Refusal:
        names = [path.stem for path in paths]
    enabled = (path for path in paths if isinstance(names, list) and path.stem in names)
    return [path.read_text("utf-8-sig", errors="replace") for path in enabled if path.is_file()]
