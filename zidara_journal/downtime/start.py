"""Starting a campaign."""

import secrets
from collections import Counter
from pathlib import Path, PurePosixPath
from random import Random

from zidara_journal import disk
from zidara_journal.campaign.folder import campaign_files, is_note, spelled
from zidara_journal.campaign.settings import FILE, FORMAT
from zidara_journal.campaign.sheets.sheet_files import front_of
from zidara_journal.downtime.dialogues.sheets import sheet_text
from zidara_journal.marks.files.whole import says_publish
from zidara_journal.media import is_media
from zidara_journal.rules.contract import AnyRuleset, NewSheet
from zidara_journal.rules.dialogues.asking import Asker
from zidara_journal.rules.grammar import series
from zidara_journal.text.obsidian import is_a_view
from zidara_journal.text.slugs import Slugs
from zidara_journal.text.yaml.fields import as_text
from zidara_journal.text.yaml.reader import scalars
from zidara_journal.text.yaml.writer import inline

# The ruleset that a new campaign has by default, and the one for a folder that has notes.
USUAL, FOR_NOTES = "zidara", "clocks"
PUBLISH = {
    "marked": "Only the notes that say “publish: true”",
    "all": "All that isn't marked as the GM's",
}
SETTINGS = """\
# This folder holds your secrets. Share only the site/ folder that “zidara build” makes.
format: {format}
title: {title}
rules: {rules}

# Generated dice follow from the seed, so keep it from your players.
seed: {seed}

# Which notes players get: “all” but those marked as the GM's, or only those “marked”
# with “publish: true”.
publish: {publish}

# Remove the # to use any of these.
#dice: table               # you roll every die yourself
#paper: letter             # for handouts; the default is a4
#accent: "#8a2b1e"         # the site's colour
#cover: images/city.jpg    # a picture for the home page and the book
#url: https://example.org/ # where the site is hosted, for the feed and for link previews
#exclude: [Scratch]        # folders and files that are never read
"""


MOST_KINDS = 5


def is_campaign(root: Path) -> bool:
    return (root / spelled(root, FILE)).exists()


def has_notes(root: Path) -> bool:
    return any(map(is_note, campaign_files(root, ())))


def not_read(root: Path) -> str:
    """What to say of a folder's files that we don't read. Blank if it has none."""
    is_ours = (is_note, is_a_view, is_media, lambda file: file.endswith((".yaml", ".yml")))
    files = [file for file in campaign_files(root, ()) if not any(test(file) for test in is_ours)]
    kinds = Counter(suffix for file in files if (suffix := PurePosixPath(file).suffix.lower()))
    first = {PurePosixPath(file).suffix.lower(): file for file in reversed(files)}
    said = [
        f"{count:,} {kind} files" if count > 1 else f"“{first[kind]}”"
        for kind, count in kinds.most_common(MOST_KINDS)
    ]
    said += ["others"] * (len(kinds) > MOST_KINDS)
    return (
        f"We don't read {series(said)}. Only Markdown becomes pages, so export your notes as that."
        if said
        else ""
    )


def suggested_publish(root: Path) -> str:
    """Blank where there are no notes to decide about."""
    if not (notes := list(filter(is_note, campaign_files(root, ())))):
        return ""
    return "marked" if any(says_publish(front_of(root, file)) for file in notes) else "all"


def new_campaign(
    root: Path,
    rules: AnyRuleset,
    factions: int = 0,
    seed: str = "",
    publish: str = "",
    title: str = "",
) -> list[str]:
    """Gives the files that it wrote. Among existing notes, it rolls nothing."""
    if is_campaign(root):
        return []
    seed, suggested = seed or secrets.token_hex(6), suggested_publish(root)
    name = root.resolve().name.replace("-", " ").replace("_", " ").strip()
    title = as_text(title) or (name.title() if name.islower() else name) or "Our campaign"
    words = {"title": inline(title), "seed": inline(seed), "publish": publish or suggested or "all"}
    files = {FILE: SETTINGS.format(format=FORMAT, rules=rules.name, **words)}
    dialogues, factions = rules.dialogues().sheets, 0 if suggested or not_read(root) else factions
    if not (root / spelled(root, rules.party_file)).exists():
        ask = Asker({}, seed)
        if factions:
            dialogues.ask_party(ask)
        party = NewSheet(dialogues.BLANK_PARTY | ask.written, "")
        files[rules.party_file] = sheet_text(party, dialogues.PARTY_NOTES)
    slugs = Slugs()
    for sheet in _rolled_board(rules, factions, seed):
        files[f"factions/{slugs.new(sheet.front['name'])}.md"] = sheet_text(
            sheet, dialogues.KEY_NOTES
        )
    root.mkdir(parents=True, exist_ok=True)
    disk.commit(
        root, {file: text.encode() for file, text in files.items()}, dict.fromkeys(files, "")
    )
    return list(files)


def _rolled_board(rules: AnyRuleset, count: int, seed: str) -> list[NewSheet]:
    dialogues, made = rules.dialogues().sheets, list[NewSheet]()
    for place in range(count):
        ask = Asker({}, f"{seed}/{place}")
        prose = dialogues.ask_faction(
            ask, {e.front["name"]: " ".join(scalars(e.front)) for e in made}
        )
        made.append(NewSheet(ask.written, prose))
    dialogues.relate(Random(seed), [each.front for each in made])
    return made
