"""moved-notes.yaml: the addresses that pages had before they were renamed."""

import re
from collections.abc import Mapping
from pathlib import Path

from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.text.files import read_text
from zidara_journal.text.yaml.reader import read_yaml
from zidara_journal.text.yaml.writer import block, comment

FILE = "moved-notes.yaml"
ABOUT = """zidara keeps this file, so that players' bookmarks survive a rename.
Each old address leads to the note beside it. Delete a line to take that address off the site."""
ADDRESS = re.compile(r"(?:notes|factions)(?:/[^\s/\\.:<>\"|?*]{1,100})+\.html")


def read_moved(root: Path) -> dict[str, str]:
    """For each old address, the file whose page it was."""
    document = read_yaml(read_text(root, FILE) if (root / FILE).is_file() else "", FILE)
    for address, file in document.data.items():
        if not (ADDRESS.fullmatch(address) and isinstance(file, str)):
            mend = "Write it as “notes/ana.html: People/Anna.md”, or delete the line."
            refusal = Refusal("This isn't an old address and its note.", mend, (address,))
            raise CampaignError(document.problem(refusal))
    return document.data


def moved_text(moved: Mapping[str, str]) -> bytes | None:
    return "\n".join([*comment(ABOUT), *block(moved), ""]).encode() if moved else None
