"""What a vault's own Quartz settings leave out of its site, and so probably out of ours."""

import re
from fnmatch import fnmatchcase
from itertools import combinations
from pathlib import Path

from zidara_journal.marks.mark import Mark

FILES = ("quartz.config.ts", "quartz.config.yaml")
# The list in brackets, or one pattern to a line.
PATTERNS = re.compile(
    r"ignorePatterns[\"']?\s*:\s*(\[.*?\](?![\w\"'*/])|(?:\s*- .*?\n)+)", re.DOTALL
)
PATTERN = re.compile(r"[\"'`]([^\"'`\n]+)[\"'`]|(?:^|[\[,]|- )\s*([^\s\"'`,\[\]/-][^\n,\[\]]*)")
PASSWORD_FIELD = re.compile(r"passwordField[\"']?\s*:\s*[\"']?([\w-]+)")


class Quartz:
    """It keeps the notes in content/, which is often the campaign itself."""

    def __init__(self, root: Path) -> None:
        homes = [root, root.resolve().parent] if root.resolve().name == "content" else [root]
        paths = (home / name for home in homes for name in FILES)
        text = "".join(f"{e.read_text('utf-8', errors='replace')}\n" for e in paths if e.is_file())
        found = (found for each in PATTERNS.findall(text) for found in PATTERN.findall(each))
        self._ignored = [(quoted or bare).strip() for quoted, bare in found]
        # The ids of the keys that lock a page, if it has its own name for `password`.
        self.locking_keys = [f"key {name}" for name in PASSWORD_FIELD.findall(text)]

    def marks_on(self, file: str) -> list[Mark]:
        parts = file.split("/") if self._ignored else []
        ends = range(len(parts) + 1)
        paths = ["/".join(parts[start:end]) for start, end in combinations(ends, 2)]
        return [
            Mark("ignored", pattern, False)
            for pattern in self._ignored
            if any(fnmatchcase(path, _bare(pattern)) for path in paths)
        ]


def _bare(pattern: str) -> str:
    return pattern.removeprefix("./").removeprefix("**/").removesuffix("/**").strip("/")
