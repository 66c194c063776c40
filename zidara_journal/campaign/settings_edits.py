"""Changing settings in campaign.yaml, and leaving every other line as the GM typed it."""

from collections.abc import Mapping
from pathlib import Path
from textwrap import dedent, indent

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
        heading, *lines = top.source("settings") or [""]
        nested = Editable(dedent("\n".join(lines)), file, Settings.field_for)
        if nested.source(key):
            nested.set(key, value)
            margin = " " * (len(lines[-1]) - len(dedent("\n".join(lines)).split("\n")[-1]))
            old, new = "\n".join([heading, *lines, ""]), f"{heading}\n{indent(nested.text, margin)}"
            top = Editable(top.text.replace(old, new), file, Settings.field_for)
        else:
            top.set(key, value)
    return top.text
