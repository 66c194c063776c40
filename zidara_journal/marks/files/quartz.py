"""What a vault's own Quartz settings leave out of its site, and so probably out of ours."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from zidara_journal.marks.labels import Mark

FILES = ("quartz.config.ts", "quartz.config.yaml")
# The list in brackets, or one pattern to a line.
PATTERNS = re.compile(
    r"ignorePatterns[\"']?\s*:\s*(\[.*?\](?![\w\"'*/])|(?:\s*- .*?\n)+)", re.DOTALL
)
PATTERN = re.compile(r"[\"'`]([^\"'`\n]+)[\"'`]|(?:^|[\[,]|- )\s*([^\s\"'`,\[\]/-][^\n,\[\]]*)")


def ignored_by_quartz(root: Path) -> list[str]:
    """Quartz keeps the notes in content/, which is often the campaign itself."""
    homes = [root, root.resolve().parent] if root.resolve().name == "content" else [root]
    texts = (
        path.read_text("utf-8", errors="replace")
        for path in (home / name for home in homes for name in FILES)
        if path.is_file()
    )
    lists = (found for text in texts for found in PATTERNS.findall(text + "\n"))
    return [(quoted or bare).strip() for each in lists for quoted, bare in PATTERN.findall(each)]


def quartz_marks(file: str, patterns: Sequence[str]) -> list[Mark]:
    parts = file.split("/") if patterns else []
    paths = ["/".join(parts[a:b]) for a in range(len(parts)) for b in range(a + 1, len(parts) + 1)]
    return [
        Mark("ignored", pattern, False)
        for pattern in patterns
        if any(fnmatchcase(path, _bare(pattern)) for path in paths)
    ]


def _bare(pattern: str) -> str:
    return pattern.removeprefix("./").removeprefix("**/").removesuffix("/**").strip("/")
