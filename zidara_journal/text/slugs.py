"""Names for files and anchors that are valid everywhere, in any script."""

import re
import unicodedata
from functools import lru_cache

from zidara_journal.text.names import flatten

RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")
LONGEST = 48


@lru_cache(maxsize=65536)
def slug(name: str) -> str:
    text = unicodedata.normalize("NFC", flatten(name)).replace("'", "")
    if text.isascii():
        return re.sub(r"[^a-z0-9]+", "-", text).strip("-")
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return "-".join("".join(kept).split())


def tag_key(name: str) -> str:
    """Tags that differ only by case, or by a space for a hyphen, are one."""
    levels = unicodedata.normalize("NFC", name).casefold().replace("\ufe0f", "").split("/")
    return "/".join("-".join(level.split()) for level in levels if level.strip())


class Slugs:
    """Hands out slugs that differ from each other even where case is ignored."""

    def __init__(self, *taken: str) -> None:
        self.taken = dict.fromkeys(taken, 1)

    def new(self, name: str, blank: str = "page") -> str:
        wanted = slug(name)[:LONGEST].strip("-") or blank
        wanted += "-" + blank if RESERVED_ON_WINDOWS.fullmatch(wanted) else ""
        free = wanted
        while free in self.taken:
            self.taken[wanted] += 1
            free = f"{wanted}-{self.taken[wanted]}"
        self.taken[free] = 1
        return free
