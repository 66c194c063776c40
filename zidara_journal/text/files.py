"""A campaign's text files: reading one, and parting its front matter from its body."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from zidara_journal import limits
from zidara_journal.problems import CampaignError, Problem

CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
CONFLICT = re.compile(r"^<{7}(?: .*)?$", re.MULTILINE)
# People drop a dash, and editors turn three into a long one. A rule of exactly three opens
# front matter whatever follows; a damaged one does so only above a key.
OPENING = re.compile(r"\s*(?:---[ \t]*\n|(?:-{2,}|[—–]-?)[ \t]*\n(?=\s*[\w\"'-][^\n]*:))")
CLOSING = re.compile(r"^(?:-{2,}|[—–]-?|\.\.\.)[ \t]*$\n?", re.MULTILINE)


class Parts(NamedTuple):
    front: str
    front_line: int
    body: str
    body_line: int


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def read_text(root: Path, file: str) -> str:
    return decoded(read_bytes(root, file), file)


def read_bytes(root: Path, file: str) -> bytes:
    try:
        with open(f"{root}/{file}", "rb", buffering=0) as opened:  # noqa: PTH123 (quicker for 10,000)
            if os.fstat(opened.fileno()).st_size <= limits.FILE_BYTES:
                return opened.read()
        what, mend = (
            f"This file is over {limits.FILE_BYTES // 10**6} MB.",
            "Split it, or exclude it.",
        )
    except OSError as error:
        what, mend = f"This file can't be read: {error.strerror}.", "Check it."
    raise CampaignError(Problem(file, 1, what, mend))


def decoded(data: bytes, file: str) -> str:
    def refuse(line: int, what: str, mend: str) -> CampaignError:
        return CampaignError(Problem(file, line, what, mend))

    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refuse(line, "This file isn't UTF-8 text.", "Save it again as UTF-8.") from None
    text = CONTROLS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    text = text.replace("\u2028", " ").replace("\u2029", " ")
    if "\n>>>>>>>" in text and (conflict := CONFLICT.search(text)):
        what = "A merge conflict was left in this file."
        mend = "Keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines."
        raise refuse(line_at(text, conflict.start()), what, mend)
    return text


def split_front(text: str, file: str) -> Parts:
    opening = OPENING.match(text)
    if not opening:
        if re.match(r"\s*\+\+\+[ \t]*\n", text):
            mend = "Write it as “key: value” lines between two lines of ---."
            raise CampaignError(Problem(file, 1, "This front matter is TOML.", mend))
        return Parts("", 1, text, 1)
    first = line_at(text, opening.end())
    closing = CLOSING.search(text, opening.end())
    if not closing:
        mend = "End it with a line of three dashes: ---."
        raise CampaignError(Problem(file, first - 1, "The front matter is never closed.", mend))
    front = text[opening.end() : closing.start()]
    return Parts(front, first, text[closing.end() :], line_at(text, closing.end()))


def line_with(root: Path, file: str, words: str) -> int:
    """The first line of a file that has these words, as they are or as a link spells them."""
    path = root / file
    text = path.read_text("utf-8", errors="replace").casefold() if path.is_file() else ""
    wanted = words.casefold()
    text = text if wanted in text else unquote(text).casefold()
    return text.count("\n", 0, max(text.find(wanted), 0)) + 1
