"""Renaming a faction, and taking one off the board."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import with_front
from zidara_journal.campaign.sheets.sheet_files import read_front
from zidara_journal.campaign.sheets.undone_sheets import first_played
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues.sheets import save_sheet, sheet_files
from zidara_journal.jobs.changes.draft import TrialChange
from zidara_journal.jobs.changes.following import followed, pointed_at
from zidara_journal.jobs.changes.notes import notes_of, withhold_links
from zidara_journal.jobs.changes.references import Reference
from zidara_journal.jobs.changes.seen import Seen, seen_in
from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.contract import NewSheet
from zidara_journal.text.names import fold, last_name, matches
from zidara_journal.text.yaml.edits import Editable
from zidara_journal.text.yaml.fields import as_separated, as_text

# Under these keys, a faction's name is only the GM's words.
WORDS = (
    "name",
    "title",
    "aliases",
    "tags",
    "face",
    "want",
    "secret",
    "why",
    "world",
    "remind",
    "cover",
)
ID = re.compile(r"\bf[0-9]+\b")
IsIt = Callable[[Any], bool]


def has_history(campaign: Campaign, id: str) -> bool:
    """Whether an entry knows it, even one that has been undone."""
    return (
        id in first_played(campaign.recorded_board, campaign.number, campaign.undone).last.factions
    )


def rename_faction(campaign: Campaign, id: str, name: str) -> list[str]:
    """Renames a faction wherever it is named. Gives what was done."""
    before, name = seen_in(campaign), as_text(name)
    side, sheet = before.board.side(id), sheet_files(campaign).get(id)
    if not name or name == side.name:
        raise Refusal(
            "That is its name already." if name else "It needs a name.", "Type a new one."
        )
    if set(matches(name, before.board.sides())) - {id}:
        raise Refusal(f"There is already a faction called “{name}”.", "Choose another name.")
    what = f"Renamed {side.name} to {name}"
    with disk.action(what):
        if not sheet or sheet.name != side.name:
            stage.put(campaign, "scenes", {"faction": side.name, "rename": name})
            return [f"{what}.", "It got its name in play, so this is a scene in the plan."]
        save_sheet(campaign, id, NewSheet({"name": name}, ""))
        draft, can_be_linked = TrialChange(before), not set(name) & set('[]|#"/\\')
        follow = pointed_at(
            before,
            sheet.file,
            lambda typed: name if fold(last_name(typed)) == fold(side.name) else None,
        )
        notes = set(notes_of(campaign))

        def in_prose(each: Reference, file: str) -> str | None:
            """In the game's own values, a link may be part of a tag's name."""
            is_free = each.form == "wiki" and (file in notes or not each.in_yaml)
            return follow(each, file) if is_free and can_be_linked else None

        draft.put_all(followed(before, in_prose))
        return [f"{what}.", *draft.commit(what, draft.tried())]


def remove_faction(campaign: Campaign, id: str) -> list[str]:
    """Removes a faction.

    Gives what was done. One that the journal knows leaves the board, and keeps its past.
    """
    draft = TrialChange(seen_in(campaign))
    board, sheet, stays = (
        draft.before.board,
        sheet_files(campaign).get(id),
        has_history(campaign, id),
    )
    side = board.side(id)
    if id == PARTY:
        raise Refusal(f"{side.name} can't be removed.", "To keep it from players, hide its sheet.")
    if stays and id not in campaign.recorded_board.factions:
        what = f"{side.name} joins in a {campaign.rules.round} that has been undone."
        raise Refusal(what, "Resolve that again first.")
    if stays and not sheet:
        mend = "To take it off the board, record its end there."
        raise Refusal(f"{side.name} is in the journal, and has no sheet to remove.", mend)

    def is_it(value: Any) -> bool:
        return isinstance(value, str) and matches(value, board.factions) == [id]

    if sheet:
        if not stays and draft.before.pages[sheet.file].hidden:
            withhold_links(draft, sheet.file)
        draft.move(sheet.file, None)
    _take_out_of_the_plan(draft, is_it, side.name if stays else "")
    if not stays:
        _take_out_of_the_sheets(draft, is_it)
    after = draft.tried()
    if stays and side.concealed and not after.board.side(id).concealed:
        what = f"Only its sheet or the plan hides {side.name}, so players would see it again."
        raise Refusal(what, f"Remove it after this {campaign.rules.round} is written.")
    _keep_the_others_dice(draft, after, id)
    what = f"Took {side.name} off the board" if stays else f"Removed {side.name}"
    fate = "No entry knew of it, so it leaves no trace."
    if stays:
        seen = "Players don't know of it." if side.hidden else "Players will read that it has left."
        fate = f"It is in the journal, so it keeps its page and its past. {seen}"
    return [f"{what}.", fate, *draft.commit(what, after)]


def _take_out_of_the_plan(draft: TrialChange, is_it: IsIt, leaving: str) -> None:
    campaign = draft.before.campaign
    file, data = campaign.plan.file, campaign.plan.document.data
    plan = Editable(draft.text(file), file, campaign.rules.plan.field_for)
    dropped = 0
    for key, value in ((plan.field_for(key), each) for key, each in data.items()):
        if key in (*WORDS, *stage.SAVED_ANSWERS, "left"):
            continue
        if not (isinstance(value, list) and any(isinstance(each, dict) for each in value)):
            if (rest := None if _is_about(value, is_it) else _without(value, is_it)) != value:
                plan.set(key, rest)
            continue
        items = [each for each in value if each not in (None, "")]
        for index, item in reversed(list(enumerate(items))):
            rest = None if _is_about(item, is_it) else _without(item, is_it)
            if rest != item:
                plan.replace(key, index, rest)
                dropped += rest is None
    if leaving:
        plan.set("downtime", campaign.number)
        plan.set("left", [*campaign.plan.plan.left, leaving])
    if plan.text != campaign.plan.text and (dropped or plan.lines):
        draft.put(file, plan.text)
    if dropped:
        draft.remarks.append("The plan's orders and scenes that named it went with it.")


def _take_out_of_the_sheets(draft: TrialChange, is_it: IsIt) -> None:
    campaign = draft.before.campaign
    for sheet in filter(None, (*campaign.roster.factions, campaign.roster.party)):
        if sheet.file not in draft.moves:
            text = draft.text(sheet.file)
            data = read_front(text, sheet.file).data
            rest = _without(data, is_it) or {}
            if changes := {key: rest.get(key) for key in data if rest.get(key) != data[key]}:
                draft.put(sheet.file, with_front(text, sheet.file, changes, field_for=str))
    tally = campaign.tally
    hidden = tuple(label for label in tally.hidden if not is_it(label.partition(" / ")[0]))
    if hidden != tally.hidden:
        draft.put(tally.file, evolve(tally, hidden=hidden).text())


def _is_about(item: Any, is_it: IsIt) -> bool:
    """Whether an order or a scene is by it, against it, or its joining."""
    if not isinstance(item, dict):
        return False
    joins = item.get("join")
    named = [each for key, each in item.items() if fold(key) not in WORDS]
    return any(map(is_it, [*named, joins.get("name") if isinstance(joins, dict) else None]))


def _without(value: Any, is_it: IsIt) -> Any:
    """None, if nothing is left of it."""
    if isinstance(value, dict):
        # What a project would take, it would take from its target.
        gone = ("take",) if is_it(value.get("target")) else ()
        rest = {
            key: each if fold(key) in WORDS else _without(each, is_it)
            for key, each in value.items()
            if not is_it(key) and key not in gone
        }
        kept = {key: each for key, each in rest.items() if each is not None or value[key] is None}
        return kept or (None if value else value)
    if isinstance(value, list):
        items = [
            rest for each in value if (rest := _without(each, is_it)) is not None or each is None
        ]
        return items or (None if value else value)
    parts = as_separated(value)
    others = [each for each in parts if not (is_it(each) or is_it(each.rpartition(":")[0]))]
    return None if is_it(value) else value if others == parts else ", ".join(others) or None


def _keep_the_others_dice(draft: TrialChange, after: Seen, gone: str) -> None:
    """Saved answers name factions by id, and those that no entry knows move up into the gap."""
    campaign = draft.before.campaign
    now = {side.name: id for id, side in after.board.factions.items()}
    ids = {id: now.get(side.name, id) for id, side in draft.before.board.factions.items()}

    def renumbered(text: str) -> str:
        return ID.sub(lambda id: ids.get(id[0], id[0]), text)

    answers: Mapping[str, str] = campaign.plan.plan.answers
    kept = {
        renumbered(key): renumbered(each)
        for key, each in answers.items()
        if gone not in ID.findall(f"{key} {each}")
    }
    if kept != answers:
        plan = Editable(draft.text(campaign.plan.file), campaign.plan.file)
        plan.set("answers", kept or None)
        draft.put(campaign.plan.file, plan.text)
