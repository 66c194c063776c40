"""Saving the GM's edit of one file. Whatever they didn't change stays as it was typed."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from zidara_journal import disk, limits
from zidara_journal.campaign.folder import EDITORS_DRAFTS, THEME, is_note
from zidara_journal.problems import Refusal
from zidara_journal.text.files import split_front
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.edits import Editable


def is_a_place_for(root: Path, file: str) -> bool:
    """Whether a path leads to the campaign's own files, by no link and no dot-folder."""
    parts = file.split("/")
    if any(not part or EDITORS_DRAFTS.search(part) or set(part) & set("\\:\0") for part in parts):
        return False
    paths = [root.joinpath(*parts[: n + 1]) for n in range(len(parts))]
    return not any(path.is_symlink() or (path / disk.OUTPUT_LIST).exists() for path in paths)


def is_editable(root: Path, file: str) -> bool:
    is_text = is_note(file) or PurePosixPath(file).suffix.lower() in (".yaml", ".yml")
    if not (is_text or file.startswith(f"{THEME}/")) or len(file) > 1000:
        return False
    path = root / file
    return (
        is_a_place_for(root, file) and path.is_file() and path.stat().st_size <= limits.FILE_BYTES
    )


def as_saved(root: Path, file: str, text: str) -> bytes:
    """A commit then gives it the line ends that the file has."""
    data = (text.replace("\r\n", "\n").removesuffix("\n") + "\n").encode(errors="replace")
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"This is over {limits.FILE_BYTES // 10**6} MB.", "Split it.")
    return data


def save(root: Path, file: str, text: str, digest: str, what: str = "") -> None:
    """`digest` is of the file that the edit was made to, and blank for a new one."""
    disk.commit(root, {file: as_saved(root, file, text)}, {file: digest}, what)


def with_front(
    text: str, file: str, changes: Mapping[str, object], field_for: Callable[[str], str] = key_form
) -> str:
    """None removes a key."""
    if not changes:
        return text
    parts = split_front(text, file)
    front = Editable(parts.front, file, field_for)
    for key, value in changes.items():
        front.set(key, value)
    if parts.body_line == 1:
        return f"---\n{front.text}---\n{text}" if front.text else text
    start = len("".join(text.splitlines(keepends=True)[: parts.front_line - 1]))
    return text[:start] + front.text + text[start + len(parts.front) :]


def with_body(text: str, file: str, body: str) -> str:
    head = text.removesuffix(split_front(text, file).body)
    return f"{head}\n{body}" if head and not head.endswith("\n") else head + body


def file_name(title: str) -> str:
    """Without what Windows forbids in a name, or what would end a wikilink to it."""
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*#^\[\]]', " ", title).split())[:100].strip(". ")
    return f"{name}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(?:com|lpt)\d", name) else name
