"""Finding and reading the sheets: those in factions/, and the party's."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zidara_journal.campaign.folder import campaign_files, is_inside, is_note, spelled
from zidara_journal.campaign.remarked import remarked
from zidara_journal.campaign.vault import Vault
from zidara_journal.marks.files import whole
from zidara_journal.marks.files.keys import slip_for
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.plain import marks_in_words, without_marks
from zidara_journal.marks.remarks import remarks_in
from zidara_journal.marks.words import words_in
from zidara_journal.problems import CampaignError, Problem, Refusal, nearest
from zidara_journal.rules.board import evolve
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.schemas.sheets import BaseFactionSheet, BaseSheet
from zidara_journal.text.files import read_text, split_front
from zidara_journal.text.names import flatten, fold, key_form, unlinked
from zidara_journal.text.yaml.fields import NO, YES, as_separated
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars
from zidara_journal.text.yaml.schema import checked

# A stat, as most games write one.
FIGURE = re.compile(r"[+-]?d?[0-9]{1,2}|[IVX]{1,4}")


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
    # The marks on all of it, and those of the comments that hide a part of it.
    marks: tuple[Mark, ...] = ()
    parts: tuple[Mark, ...] = ()

    @property
    def file(self) -> str:
        return self.front.file


def read_faction_sheets(
    vault: Vault, rules: AnyRuleset, problems: list[Problem]
) -> list[SheetFile]:
    root, settings, sheets = vault.root, vault.settings, []
    passed_over: list[Problem] = []
    for file in filter(
        is_note, campaign_files(root, settings.exclude, spelled(root, settings.factions))
    ):
        text = None
        try:
            text = read_text(root, file)
            front = read_front(text, file)
        except CampaignError as error:
            if text is None or re.search(
                rf"(?im)^\W*(?:{'|'.join(rules.sheet_keys[0])})\W*:", text
            ):
                problems += error.problems
                sheets.append(_unreadable(file, text or ""))
            continue
        if _is_sheet(front, rules, passed_over):
            sheets.append(read_sheet(vault, text, front, rules.faction_sheet, problems))
    given_stats = {vars(each.sheet)["note"] for each in sheets if each.sheet}
    problems += [each for each in passed_over if each.file not in given_stats]
    return sheets


def read_party_sheet(vault: Vault, rules: AnyRuleset, problems: list[Problem]) -> SheetFile | None:
    root = vault.root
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
    return read_sheet(vault, text, front, rules.party_sheet, problems, name)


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


def figures_in(front: dict[str, Any]) -> dict[str, str]:
    """Its properties that look like a game's stats."""
    return {
        k: each for k, each in front.items() if isinstance(each, str) and FIGURE.fullmatch(each)
    }


def _is_sheet(front: Document, rules: AnyRuleset, problems: list[Problem]) -> bool:
    keys = {rules.faction_sheet.field_for(key) for key in front.data}
    surest, *others = rules.sheet_keys
    found = [not keys.isdisjoint(each) for each in rules.sheet_keys]
    is_a_slip = others and nearest(surest[0], keys, 0.8)
    figures = figures_in(front.data)
    if all(found[1:]) and (found[0] or is_a_slip):
        own = [
            e
            for e in figures
            if rules.faction_sheet.field_for(e) not in rules.faction_sheet.field_names()
        ]
        if own and "stats" in surest and "stats" not in keys:
            what = f"This sheet has no stats, and “{own[0]}” is read as a property of your own."
            mend = f"To make it a stat, write “stats: {{{own[0]}: {figures[own[0]]}}}”."
            problems.append(front.problem(Refusal(what, mend, (own[0],)), warning=True))
        return True
    needs = " and ".join(f"“{each[0]}”" for each in rules.sheet_keys)
    mend = f"A sheet needs {'both ' if others else ''}{needs}."
    if any(found):
        what = "This is read as a note, not as a faction's sheet."
    elif len(figures) > 1 or not keys.isdisjoint(("stats", "clocks", "tier")):
        what = (
            f"This looks like a sheet of another game than “{rules.name}”, so it is read as a note."
        )
        mend += " To make it a faction, press “Make this a faction” in its editor, or use “zidara add --from”."
    else:
        return False
    problems.append(front.problem(Refusal(what, mend), warning=True))
    return False


def read_sheet(
    vault: Vault,
    text: str,
    front: Document,
    schema: type[BaseSheet],
    problems: list[Problem],
    default_name: str = "",
) -> SheetFile:
    fields = schema.field_names()
    known = {key: each for key, each in front.data.items() if schema.field_for(key) in fields}
    by_field = {schema.field_for(key): each for key, each in front.data.items()}
    named = next((name for key in ("name", "title") for name in scalars(by_field.get(key))), "")
    name = unlinked(named) or default_name or Path(front.file).stem
    labels = vault.labels
    problems += _slips(front, schema, labels)
    if not (YES | NO).isdisjoint(map(flatten, scalars(by_field.get("secret")))):
        known = {key: each for key, each in known.items() if schema.field_for(key) != "secret"}
    sheet = None
    try:
        sheet = checked(schema, front, known)
        sheet = evolve(sheet, name=sheet.name or name)
    except CampaignError as error:
        problems += error.problems
    parts, file = split_front(text, front.file), front.file
    known_keys = vault.listed.union(map(key_form, known))
    own = whole.in_file(evolve(front, data=_marking(front.data, schema)), parts, labels, known_keys)
    found = [e for e in (*vault.in_place(file), *own) if not _is_only_its_name(e, named, labels)]
    # With no name left for players, there is nothing to call it.
    marks = marks_in_words(named, labels, frozenset())
    found += [] if without_marks(named, labels, frozenset()).strip() else marks
    on_parts: list[Mark] = []
    if sheet:
        remarks = [e for e in remarks_in(front, labels) if e.mark not in own]
        sheet, on_parts, on_the_rest = remarked(sheet, remarks, vault.answers, file)
        found += on_the_rest
    hidden = vault.answers.why(found, file)
    note = sheet.note if isinstance(sheet, BaseFactionSheet) else ""
    if note and (why := vault.verdicts().why_marked(note)):
        hidden = hidden or f"its note, {note}, is hidden: {why}"
    name = sheet.name if sheet else name
    return SheetFile(
        front, sheet, name, parts.body, parts.body_line, hidden, tuple(found), tuple(on_parts)
    )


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
            slip = slip_for(key, list(scalars(front.data[key])), labels)
            meant = slip or nearest(field, lacking, 0.75)
            if meant and meant[0] == field[:1]:
                mend = f"Did you mean “{meant}”? If it is a key of your own, give it another name."
                problems.append(
                    front.problem(Refusal(f"“{key}” isn't a key that we know.", mend, (key,)))
                )
    return problems
