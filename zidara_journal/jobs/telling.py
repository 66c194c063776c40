"""Giving the whole table what was for some of the players."""

import re
from itertools import takewhile

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import save, with_front
from zidara_journal.campaign.sheets.sheet_files import read_front
from zidara_journal.downtime import stage
from zidara_journal.edition.edition import Known
from zidara_journal.marks.files.keys import of_key
from zidara_journal.marks.labels import Labels
from zidara_journal.problems import Refusal
from zidara_journal.text.files import read_text
from zidara_journal.text.names import key_form
from zidara_journal.text.obsidian import CALLOUT, is_a_for_callout

# What is left of a label once its names have given way to this.
NAMES = "\0"
LABEL = rf"(?i:(?:only |just )?(?:for )?{NAMES}(?: eyes)?(?: only| alone)?)"
WITHOUT_IT = (
    # A pin's key, on a line of its own or among others.
    rf"(?m)^ +for: *[\[\"']*{NAMES}[\]\"']* *\n|, *for: *[\[\"']*{NAMES}[\]\"']*",
    rf" ?[*_]*\({LABEL}\)[*_]*",
    rf"[*_]*{LABEL}[*_]* ?[:—–-][*_]* *(?=\S)",
)


def can_be_told(known: Known) -> bool:
    return bool(known.scene) or bool(known.file and known.is_typed)


def tell_everyone(campaign: Campaign, known: Known) -> None:
    """It records a scene that reveals it, or takes the mark out of its file."""
    if known.scene:
        stage.put(campaign, "scenes", dict(known.scene))
        return
    root, file, labels = campaign.root, known.file, campaign.vault.labels
    digest, text = disk.digest(root / file), read_text(root, file)
    new = _without_label(text, known, labels) if known.line else _without_key(text, file, labels)
    if new == text:
        what = (
            f"We can't take this mark out of {file}. It may be in its name, its folder's or a tag."
        )
        raise Refusal(what, "Rename it, move it or edit it.")
    save(root, file, new, digest)


def _without_key(text: str, file: str, labels: Labels) -> str:
    front = read_front(text, file).data
    keys = (key for key, value in front.items() if key_form(key) not in ("tag", "tags", "title"))
    marking = [key for key in keys if any(e.readers for e in of_key(key, front[key], labels))]
    return with_front(text, file, dict.fromkeys(map(key_form, marking)))


def _without_label(text: str, known: Known, labels: Labels) -> str:
    lines = text.splitlines(keepends=True)
    above, rest = "".join(lines[: known.line - 1]), lines[known.line - 1 :]
    below = "".join(rest)
    if not (span := labels.players.span_in(below, known.label)):
        return text
    below = below[: span[0]] + NAMES + below[span[1] :]
    if re.match(r"> ?\[!", below) and _opens_a_for(below):
        return above + _unquoted(below.splitlines(keepends=True))
    for pattern in WITHOUT_IT:
        if NAMES not in (without := re.sub(pattern, "", below, count=1)):
            return above + without
    return above + re.sub(rf"{NAMES}(?: eyes)?(?: only| alone)?", "everyone", below)


def _opens_a_for(line: str) -> bool:
    found = CALLOUT.match(line)
    return bool(found and is_a_for_callout(found[1].partition("|")[0]))


def _unquoted(lines: list[str]) -> str:
    """What its title said beside the names stays, as a bold line."""
    title = re.sub(r"^(?: only| eyes)*\W*", "", lines[0].partition(NAMES)[2]).strip()
    inside = list(takewhile(lambda line: line[0] == ">" and not _opens_a_for(line), lines[1:]))
    body = [re.sub(r"^> ?", "", line) for line in inside]
    return "".join([f"**{title}**\n\n" if title else "", *body, *lines[1 + len(inside) :]])
