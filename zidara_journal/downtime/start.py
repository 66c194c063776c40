"""Starting a campaign, and adding a faction to one."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from random import Random

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.folder import campaign_files, is_inside, is_note, spelled
from zidara_journal.campaign.secrecy.marks import says_publish
from zidara_journal.campaign.settings import FILE, FORMAT
from zidara_journal.campaign.sheet_files import front_of
from zidara_journal.campaign.yaml_writer import block, comment, inline
from zidara_journal.edition.wiki.index import Index
from zidara_journal.edition.wiki.pages import stem
from zidara_journal.notes.slugs import Slugs, slug
from zidara_journal.problems import CampaignError, Problem, nearest
from zidara_journal.rules.contract import AnyRuleset, Asker, Defaults, NewSheet
from zidara_journal.rules.names import lookup
from zidara_journal.rules.viewer import Viewer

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


def sheet_text(sheet: NewSheet, notes: Mapping[str, str]) -> bytes:
    lines = ["---"]
    for key, value in sheet.front.items():
        lines += [
            *(comment(notes[key]) if key in notes else ()),
            *block({key: None if value in ([], {}) else value}),
        ]
    return "\n".join([*lines, "---", sheet.prose, ""]).encode()


def new_campaign(
    root: Path, rules: AnyRuleset, count: int, seed: str, ask: Asker, publish: str
) -> list[str]:
    """Gives the files that it wrote. Among existing notes, it rolls nothing."""
    notes = list(filter(is_note, campaign_files(root, ())))
    if (root / spelled(root, FILE)).exists():
        return []
    seed = seed or secrets.token_hex(6)
    random, guide = Random(seed), rules.guide()
    if notes and not publish:
        marked = any(says_publish(front_of(root, file)) for file in notes)
        publish = ask.pick(
            "Which of your notes may players read?", PUBLISH, "marked" if marked else "all"
        )
    name = root.resolve().name.replace("-", " ").replace("_", " ").strip()
    title = name.title() if name.islower() else name
    words = {
        "title": inline(title or "Our campaign"),
        "seed": inline(seed),
        "publish": publish or "all",
    }
    files = {FILE: SETTINGS.format(format=FORMAT, rules=rules.name, **words).encode()}
    if not (root / spelled(root, rules.party_file)).exists():
        files[rules.party_file] = sheet_text(
            guide.new_party(random, blank=bool(notes)), guide.PARTY_NOTES
        )
    slugs, made = Slugs(), list[NewSheet]()
    for _ in range(0 if notes else count):
        made.append(guide.new_faction(random, Defaults(), [each.front for each in made], ""))
    for sheet in guide.related(random, made):
        files[f"factions/{slugs.new(sheet.front['name'])}.md"] = sheet_text(sheet, guide.KEY_NOTES)
    root.mkdir(parents=True, exist_ok=True)
    disk.commit(root, files, dict.fromkeys(files, ""))
    return list(files)


def add_faction(campaign: Campaign, ask: Asker, name: str, note: str) -> tuple[str, str]:
    """Gives the new faction's name and its file. A `note` is left exactly as it is."""
    root, rules, board = campaign.root, campaign.rules, campaign.turn().board
    if note:
        note = _find_note(campaign, note)
        front = front_of(root, note)
        titles = [front.get(key) for key in ("name", "title")]
        name = name or next((each for each in titles if each and isinstance(each, str)), stem(note))
    viewer = Viewer(board, gm=True, settings=campaign.rule_settings)
    others = [rules.as_json(board, each.id, viewer) for each in board.active() if not each.hidden]
    random = Random(f"{campaign.seed}/{len(board.factions)}")
    sheet = rules.guide().new_faction(random, ask, others, name)
    name = sheet.front["name"]
    if lookup(name, board.sides()):
        what = f"There is already a faction called “{name}”."
        raise CampaignError(
            Problem(campaign.settings.factions, 0, what, "Give another with --name.")
        )
    if note:
        sheet = NewSheet({**sheet.front, "note": note}, f"![](</{note}>)")
    folder = spelled(root, campaign.settings.factions)
    taken = [slug(path.stem) for path in (root / folder).glob("*")]
    taken += [slug(stem(seen.file)) for seen in board.sheets.values()]
    file = f"{folder}/{Slugs(*taken).new(name, 'faction')}.md"
    disk.commit(root, {file: sheet_text(sheet, rules.guide().KEY_NOTES)}, {file: ""})
    return name, file


def _find_note(campaign: Campaign, note: str) -> str:
    """By its path from here, or as a wikilink would find it."""
    root = campaign.root
    sheets = {sheet.file for sheet in campaign.roster.factions}
    notes = [
        f for f in campaign_files(root, campaign.settings.exclude) if is_note(f) and f not in sheets
    ]
    if Path(note).is_file() and is_inside(root, str(Path(note).resolve())):
        note = Path(note).resolve().relative_to(root.resolve()).as_posix()
    found = Index(notes, {}).find(note, "")
    if not found:
        near = nearest(stem(note), map(stem, notes))
        mend = f"Did you mean “{near}”?" if near else "Give the path of a note in the campaign."
        raise CampaignError(Problem(note, 0, "There is no such note.", mend))
    return found
