"""Finding and reading the sheets: those in factions/, and the party's."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zidara_journal.campaign.excluded import NearMisses
from zidara_journal.campaign.folder import campaign_files, is_inside, is_note, spelled
from zidara_journal.campaign.settings import Settings
from zidara_journal.marks.files import whole
from zidara_journal.marks.files.quartz import ignored_by_quartz
from zidara_journal.marks.labels import Labels, Mark, words_in
from zidara_journal.problems import CampaignError, Problem, Refusal, nearest
from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet
from zidara_journal.text.files import read_text, split_front
from zidara_journal.text.names import flatten, fold, unlinked
from zidara_journal.text.yaml.fields import NO, YES, as_separated
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars
from zidara_journal.text.yaml.schema import checked


@dataclass(frozen=True)
class SheetFile:
    front: Document
    # None if it has mistakes, which have been reported.
    sheet: BaseSheet | None
    name: str
    body: str = ""
    body_line: int = 1
    # Why players may not see it, if they may not.
    hidden: str = ""
    marks: tuple[Mark, ...] = ()

    @property
    def file(self) -> str:
        return self.front.file


def read_faction_sheets(
    root: Path, settings: Settings, rules: AnyRuleset, problems: list[Problem]
) -> list[SheetFile]:
    sheets = []
    for file in filter(
        is_note, campaign_files(root, settings.exclude, spelled(root, settings.factions))
    ):
        text = None
        try:
            text = read_text(root, file)
            front = read_front(text, file)
        except CampaignError as error:
            if text is None or re.search(rf"(?im)^\W*{rules.stats[0]}\W*:", text):
                problems += error.problems
                sheets.append(_unreadable(file, text or ""))
            continue
        if _is_sheet(front, rules, problems):
            sheets.append(read_sheet(root, text, front, rules.faction_sheet, settings, problems))
    return sheets


def read_party_sheet(
    root: Path, settings: Settings, rules: AnyRuleset, problems: list[Problem]
) -> SheetFile | None:
    file = spelled(root, rules.party_file)
    if not (root / file).is_file() or not is_inside(root, file):
        return None
    try:
        text = read_text(root, file)
        front = read_front(text, file)
    except CampaignError as error:
        problems += error.problems
        return _unreadable(file, "")
    name = rules.empty_board.party.name
    return read_sheet(root, text, front, rules.party_sheet, settings, problems, name)


def why_note_is_hidden(root: Path, file: str, settings: Settings) -> str:
    if not is_inside(root, file):
        return "it is elsewhere"
    try:
        text = read_text(root, file)
        front = read_front(text, file)
    except CampaignError:
        return "it can't be read"
    if slip := whole.near_miss(front.data, settings.labels()):
        return f"“{slip[0]}” is close to a key that hides it"
    return settings.marks.why(_marks_on(root, text, front, settings), file)


def _marks_on(root: Path, text: str, front: Document, settings: Settings) -> list[Mark]:
    parts, labels = split_front(text, front.file), settings.labels()
    return [
        *whole.in_path(front.file, labels, ignored_by_quartz(root)),
        *NearMisses(settings.exclude).marks_on(front.file),
        *whole.in_front(front, labels),
        *whole.in_text(text, labels),
        *whole.in_body(parts.body, labels, parts.body_line),
    ]


def _is_only_its_name(mark: Mark, name: str, labels: Labels) -> bool:
    """A faction that is called the Hidden Hand is no more secret for its file's being so too."""
    is_name = mark.form in ("file", "title") and words_in(fold(mark.label)) == words_in(fold(name))
    return is_name and not mark.sure and not labels.is_a_warning(mark.label)


def front_of(root: Path, file: str) -> dict[str, Any]:
    """Empty for a note that can't be read."""
    try:
        return read_front(read_text(root, file), file).data
    except CampaignError:
        return {}


def read_front(text: str, file: str) -> Document:
    parts = split_front(text, file)
    return read_yaml(parts.front, file, parts.front_line)


def _unreadable(file: str, text: str) -> SheetFile:
    named = re.search(r"(?im)^name *: *[\"']?(.*?)[\"']? *$", text)
    return SheetFile(Document(file, {}), None, named[1] if named else Path(file).stem)


def _is_sheet(front: Document, rules: AnyRuleset, problems: list[Problem]) -> bool:
    keys = {rules.faction_sheet.field_for(key) for key in front.data}
    first, *others = rules.stats
    has_other = not keys.isdisjoint(others)
    if has_other and (first in keys or nearest(first, keys, 0.8)):
        return True
    if has_other or first in keys:
        what = "This is read as a note, not as a faction's sheet."
        mend = f"A sheet needs both “{first}” and “{others[0]}”."
        problems.append(front.problem(Refusal(what, mend), warning=True))
    return False


def read_sheet(
    root: Path,
    text: str,
    front: Document,
    schema: type[BaseSheet],
    settings: Settings,
    problems: list[Problem],
    default_name: str = "",
) -> SheetFile:
    fields = schema.field_names()
    known = {key: each for key, each in front.data.items() if schema.field_for(key) in fields}
    by_field = {schema.field_for(key): each for key, each in front.data.items()}
    named = next((name for key in ("name", "title") for name in scalars(by_field.get(key))), "")
    name = unlinked(named) or default_name or Path(front.file).stem
    labels = settings.labels()
    problems += _slips(front, schema, labels)
    if not (YES | NO).isdisjoint(map(flatten, scalars(by_field.get("secret")))):
        known = {key: each for key, each in known.items() if schema.field_for(key) != "secret"}
    sheet = None
    try:
        sheet = checked(schema, front, known)
        sheet = evolve(sheet, name=sheet.name or name)
    except CampaignError as error:
        problems += error.problems
    found = _marks_on(root, text, evolve(front, data=_marking(front.data, schema)), settings)
    found = [mark for mark in found if not _is_only_its_name(mark, named, labels)]
    hidden = settings.marks.why(found, front.file)
    note = sheet.note if isinstance(sheet, BaseFactionSheet) else ""
    if note and (why := why_note_is_hidden(root, note, settings)):
        hidden = hidden or f"its note, {note}, is hidden: {why}"
    parts = split_front(text, front.file)
    name = sheet.name if sheet else name
    return SheetFile(front, sheet, name, parts.body, parts.body_line, hidden, tuple(found))


def _marking(front: dict[str, Any], schema: type[BaseSheet]) -> dict[str, Any]:
    """The front matter less what only looks like a mark: the Secret, and a tag like “Secret Police”."""
    marking = dict(front)
    for key, value in front.items():
        field = schema.field_for(key)
        if field == "secret":
            marking[key] = [each for each in scalars(value) if flatten(each) in YES]
        elif field == "secrecy" and field in schema.field_names():
            del marking[key]
        elif field == "tags":
            tags = [tag for tag in as_separated(value) if isinstance(tag, str)]
            marking[key] = [tag for tag in tags if " " not in tag or "only" in words_in(tag)]
    return marking


def _slips(front: Document, schema: type[BaseSheet], labels: Labels) -> list[Problem]:
    """A sheet may hold keys of the GM's own, but not a near miss of one that it lacks."""
    typed = {schema.field_for(key): key for key in front.data}
    # “Notes” and “queen” are likelier to be the GM's own keys than slips for these.
    lacking = [name for name in schema.field_names() if name not in (*typed, "note", "queue")]
    problems = []
    for field, key in typed.items():
        if field not in schema.field_names():
            slip = whole.near_miss({key: front.data[key]}, labels)
            meant = slip[1] if slip else nearest(field, lacking, 0.75)
            if meant and meant[0] == field[:1]:
                mend = f"Did you mean “{meant}”? If it is a key of your own, give it another name."
                problems.append(
                    front.problem(Refusal(f"“{key}” isn't a key that we know.", mend, (key,)))
                )
    return problems
