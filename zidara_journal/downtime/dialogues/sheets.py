"""Adding a sheet, and editing one. An edit rewrites only the keys that changed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from zidara_journal import disk
from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign, load
from zidara_journal.campaign.file_edits import as_saved, with_front
from zidara_journal.campaign.folder import campaign_files, is_inside, is_note, spelled
from zidara_journal.campaign.sheets.sheet_files import (
    SheetFile,
    figures_in,
    front_of,
    read_front,
    read_sheet,
)
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues.orders import tried
from zidara_journal.downtime.dialogues.overruled import overruled
from zidara_journal.edition.sources import Sources
from zidara_journal.problems import CampaignError, Problem, Refusal, nearest
from zidara_journal.rules.board import PARTY, Board, evolve
from zidara_journal.rules.contract import NewSheet
from zidara_journal.rules.dialogues.asking import Asker, Dialogue, Written
from zidara_journal.rules.schemas.sheets import BaseSheet
from zidara_journal.rules.views.display import Sheet
from zidara_journal.text.files import read_text
from zidara_journal.text.names import fold, matches
from zidara_journal.text.slugs import Slugs, slug
from zidara_journal.text.yaml.fields import Typed, as_list
from zidara_journal.text.yaml.schema import read_as
from zidara_journal.text.yaml.writer import block, comment
from zidara_journal.wiki.index import Index
from zidara_journal.wiki.pages import stem


def sheet_files(campaign: Campaign) -> dict[str, SheetFile]:
    """By id. A faction that joined in play may have none."""
    return campaign.roster.by_id(campaign.turn().board)


def other_factions(board: Board, id: str = "") -> dict[str, str]:
    """All the words of each public faction, by its name, so that a roll can avoid them."""
    others = (each for each in board.active() if each.id != id and not each.concealed)
    return {
        e.name: " ".join((e.want, e.face, e.secret, *(i.name for _, i in e.items())))
        for e in others
    }


def sheet_dialogue(campaign: Campaign, id: str = "") -> Dialogue[NewSheet]:
    """For a new faction, or else for the sheet of `id`, whose result holds only what changed."""
    board, dialogues = campaign.turn().board, campaign.rules.dialogues().sheets
    file, schema, old = _file_of(campaign, id), _schema(campaign, id), {}
    if id:
        front = file.front.data if file else dialogues.BLANK_PARTY
        fields = {
            schema.field_for(key): each for key, each in front.items() if each not in (None, "")
        }
        old = fields | {"name": fields.get("name") or (file.name if file else board.party.name)}
        if id != PARTY:
            # A scene may have revealed it, or hidden it, since.
            old["hidden"] = "true" if board.side(id).hidden else "false"

    def dialogue(ask: Asker) -> NewSheet:
        ask, prose = evolve(ask.editing(old), settings=campaign.rule_settings), ""
        if id == PARTY:
            dialogues.ask_party(ask)
        else:
            prose = dialogues.ask_faction(ask, other_factions(board, id))
            ask.details.yes("hidden", "Hide the whole faction from players?")
        name = ask.values.get("name", "")
        if "name" in ask.changes and set(matches(name, board.sides())) - {id}:
            raise Refusal(f"There is already a faction called “{name}”.", at=("name",))
        read_as(schema, {k: v for k, v in ask.written.items() if k in schema.field_names()})
        sheet = NewSheet(ask.changes, prose)
        tried(lambda: _with_sheet(campaign, id, sheet))
        return sheet

    return dialogue


def preview(campaign: Campaign, id: str, sheet: NewSheet) -> Sheet:
    """As the GM would see it, were it saved."""
    changed, files = _with_sheet(campaign, id, sheet)
    board, file = changed.turn().board, next(iter(files))
    id = next(id for id, each in changed.roster.by_id(board).items() if each.file == file)
    return Sources(changed, board, GM).viewer.view(board, [id])[id]


def save_sheet(campaign: Campaign, id: str, sheet: NewSheet, note: str = "") -> Campaign:
    """A new faction may give stats to a `note`, which is left exactly as it is."""
    if note:
        sheet = NewSheet({**sheet.front, "note": note}, f"![](</{note}>)")
    root = campaign.root
    digests = {each.file: disk.digest(root / each.file) for each in sheet_files(campaign).values()}
    _, texts = _with_sheet(campaign, id, sheet)
    digests[campaign.plan.file] = campaign.plan_digest
    expected = {file: digests.get(file, "") for file in texts}
    disk.commit(root, {file: as_saved(root, file, text) for file, text in texts.items()}, expected)
    return load(root, campaign.history)


def sheet_text(sheet: NewSheet, notes: Mapping[str, str]) -> str:
    lines = ["---"]
    for key, value in sheet.front.items():
        lines += comment(notes[key]) if key in notes else ()
        lines += block({key: None if value in ([], {}) else value})
    return "\n".join([*lines, "---", sheet.prose, ""])


def answers_from(campaign: Campaign, note: str) -> dict[str, str]:
    """To start a form from, on which the GM sees them. Without that, a note's properties are private."""
    figures = figures_in(front_of(campaign.root, note))
    stats = ", ".join(f"{key[:1].upper()}{key[1:]}: {each}" for key, each in figures.items())
    return {"name": stem(note)} | ({"stats": stats} if stats else {})


def find_note(campaign: Campaign, note: str) -> tuple[str, str]:
    """Its file and its name. It is found by its path from here, or as a wikilink would find it."""
    root, sheets = campaign.root, {sheet.file for sheet in campaign.roster.factions}
    files = campaign_files(root, campaign.settings.exclude)
    notes = [file for file in files if is_note(file) and file not in sheets]
    if Path(note).is_file() and is_inside(root, str(Path(note).resolve())):
        note = Path(note).resolve().relative_to(root.resolve()).as_posix()
    if not (found := Index(notes, {}).find(note, "")):
        near = nearest(stem(note), map(stem, notes))
        mend = f"Did you mean “{near}”?" if near else "Give the path of a note in the campaign."
        raise CampaignError(Problem(note, 0, "There is no such note.", mend))
    titles = map(front_of(root, found).get, ("name", "title"))
    return found, next((each for each in titles if each and isinstance(each, str)), stem(found))


def _schema(campaign: Campaign, id: str) -> type[BaseSheet]:
    return campaign.rules.party_sheet if id == PARTY else campaign.rules.faction_sheet


def _file_of(campaign: Campaign, id: str) -> SheetFile | None:
    file = sheet_files(campaign).get(id) if id else None
    if not file and id not in ("", PARTY):
        what = "This faction joined in play, and has no sheet."
        raise CampaignError(
            Problem(campaign.settings.factions, 0, what, "Record a scene to change it.")
        )
    return file


def _with_sheet(campaign: Campaign, id: str, sheet: NewSheet) -> tuple[Campaign, dict[str, str]]:
    """The campaign as it would be, and the texts to write, of which the sheet's own is first.

    Where play has the last word on a value, as a scene in the plan does, a scene sets it.
    """
    changed, texts = _with_text(campaign, id, sheet)
    if not (_file_of(campaign, id) and (found := overruled(campaign, changed, id, sheet.front))):
        return changed, texts
    rest = {key: each for key, each in sheet.front.items() if key not in found}
    changed, texts = _with_text(campaign, id, NewSheet(rest, sheet.prose))
    for scene in found.values():
        before = changed.turn().board
        added = stage.with_item(changed, "scenes", {"faction": before.side(id).name} | scene, None)
        if added.turn().board != before:
            changed, texts[added.plan.file] = added, added.plan.text
    return changed, texts


def _with_text(campaign: Campaign, id: str, sheet: NewSheet) -> tuple[Campaign, dict[str, str]]:
    old, dialogues = _file_of(campaign, id), campaign.rules.dialogues().sheets
    if old:
        file, text = old.file, _edited(campaign, old, sheet.front)
        if old.hidden and "hidden" not in sheet.front and not _read(campaign, file, text).hidden:
            # Its mark was in a value that has been reworded.
            text = _edited(campaign, old, sheet.front | {"hidden": True})
    elif id == PARTY:
        file = spelled(campaign.root, campaign.rules.party_file)
        text = sheet_text(NewSheet(dialogues.BLANK_PARTY | sheet.front, ""), dialogues.PARTY_NOTES)
    else:
        file, text = (
            _new_file(campaign, sheet.front["name"]),
            sheet_text(sheet, dialogues.KEY_NOTES),
        )
    texts, plan = {file: text}, dict[str, object]()
    name, recorded = sheet.front.get("name"), campaign.recorded_board.sides().get(id)
    if old and name and not (recorded and fold(old.name) in map(fold, recorded.names())):
        # The journal never knew the old name, so whatever uses it must take the new one.
        for other in (each for each in campaign.roster.factions if each.file != file):
            if changes := _renamed_keys(_schema(campaign, ""), other.front.data, old.name, name):
                texts[other.file] = _edited(campaign, other, changes)
        plan = _renamed_keys(campaign.rules.plan, campaign.plan.document.data, old.name, name)
    for was, now in _reworded(_schema(campaign, id), old, sheet.front) if old else ():
        plan |= _renamed_keys(campaign.rules.plan, campaign.plan.document.data | plan, was, now)
    read = {file: _read(campaign, file, text) for file, text in texts.items()}
    party = read.pop(file) if id == PARTY else campaign.roster.party
    factions = list(({each.file: each for each in campaign.roster.factions} | read).values())
    campaign = replace(campaign, roster=replace(campaign.roster, factions=factions, party=party))
    if plan:
        campaign = stage.with_keys(campaign, plan)
        texts[campaign.plan.file] = campaign.plan.text
    campaign.turn()
    return campaign, texts


def _reworded(schema: type[Typed], old: SheetFile, changes: Written) -> Iterator[tuple[str, str]]:
    """The old and the new name of each row, such as an agenda, that the plan may speak of."""

    def names(rows: object) -> list[str]:
        return [e.get("name", "") if isinstance(e, dict) else e for e in as_list(rows)]

    for key, rows in old.front.data.items():
        if isinstance(new := changes.get(schema.field_for(key)), list):
            was, now = names(rows), names(new)
            yield from (
                (a, b) for a, b in zip(was, now, strict=False) if a not in now and b not in was
            )


def _renamed_keys(schema: type[Typed], data: Written, old: str, new: str) -> Written:
    def renamed(value: object) -> object:
        if isinstance(value, dict):
            return {renamed(key): renamed(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(renamed, value))
        return new if value == old else value

    return {schema.field_for(key): renamed(e) for key, e in data.items() if renamed(e) != e}


def _edited(campaign: Campaign, sheet: SheetFile, changes: Written) -> str:
    text = read_text(campaign.root, sheet.file)
    if read_front(text, sheet.file).data != sheet.front.data:
        what = "This has changed since it was shown, so nothing was written."
        raise CampaignError(Problem(sheet.file, 0, what, "Look it over, and try again."))
    return with_front(text, sheet.file, changes, _schema_of(campaign, sheet.file).field_for)


def _schema_of(campaign: Campaign, file: str) -> type[BaseSheet]:
    is_party = file.casefold() == campaign.rules.party_file
    return _schema(campaign, PARTY if is_party else "")


def _read(campaign: Campaign, file: str, text: str) -> SheetFile:
    problems: list[Problem] = []
    front, schema = read_front(text, file), _schema_of(campaign, file)
    name = campaign.rules.empty_board.party.name if schema is campaign.rules.party_sheet else ""
    sheet = read_sheet(campaign.vault, text, front, schema, problems, name)
    if errors := [each for each in problems if not each.warning]:
        raise CampaignError(*errors)
    return sheet


def _new_file(campaign: Campaign, name: str) -> str:
    folder = spelled(campaign.root, campaign.settings.factions)
    taken = [slug(path.stem) for path in (campaign.root / folder).glob("*")]
    taken += [slug(stem(seen.file)) for seen in campaign.recorded_board.sheets.values()]
    return f"{folder}/{Slugs(*taken).new(name, 'faction')}.md"
