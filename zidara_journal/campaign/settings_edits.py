"""Changing settings in campaign.yaml, and leaving every other line as the GM typed it."""

from collections.abc import Mapping
from pathlib import Path

from zidara_journal import disk
from zidara_journal.campaign.folder import only_one
from zidara_journal.campaign.settings import FILE, Settings
from zidara_journal.text.files import read_text
from zidara_journal.text.yaml.edits import Editable


def save_settings(root: Path, changes: Mapping[str, object]) -> None:
    """None removes a setting."""
    file = only_one(root, FILE)
    was = disk.digest(root / file)
    disk.commit(
        root, {file: with_settings(read_text(root, file), file, changes).encode()}, {file: was}
    )


def with_settings(text: str, file: str, changes: Mapping[str, object]) -> str:
    top = Editable(text, file, Settings.field_for)
    for key, value in changes.items():
        # A setting may stand under “settings”, and is then changed where it stands.
        nested = top.get("settings") or {}
        if typed := next((each for each in nested if Settings.field_for(each) == key), None):
            changed = {
                k: v for k, v in (nested | {typed: value}).items() if k != typed or v is not None
            }
            top.set("settings", changed or None)
        else:
            top.set(key, value)
    return top.text
