"""campaign.yaml."""

import re
from dataclasses import field
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from zidara_journal.campaign.calendar_settings import CalendarSettings, Reckoning, from_calendarium
from zidara_journal.campaign.folder import only_one
from zidara_journal.campaign.players import Player, as_players, clash_among
from zidara_journal.marks.answers import Answers
from zidara_journal.marks.words import WORDS
from zidara_journal.problems import CampaignError, Problem, Refusal, nearest, suggest
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rules.schemas.sheets import Colour
from zidara_journal.rulesets import load_ruleset, ruleset_names
from zidara_journal.text.files import read_text
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import (
    Flag,
    Separated,
    Text,
    Typed,
    as_number,
    as_text,
    one_of,
    schema,
)
from zidara_journal.text.yaml.reader import Document, read_yaml
from zidara_journal.text.yaml.schema import checked

FILE = "campaign.yaml"
FORMAT = 1
SPELLED_OUT = {"zi'dara": "zidara", "zi’dara": "zidara"}
T = TypeVar("T", bound=Typed)


def known_format(value: object) -> int:
    number = as_number(value)
    if number > FORMAT:
        what = f"This is format {number}, and this zidara reads up to format {FORMAT}."
        raise Refusal(what, "Upgrade zidara-journal.")
    if number < 1:
        raise Refusal(f"There is no format {number}.", f"Write “format: {FORMAT}”.")
    return number


def _address(value: object) -> str:
    address = as_text(value)
    if not re.fullmatch(r"https?://[^\s<>\"]+", address):
        raise Refusal(f"“{address}” isn't a web address.", "Start it with https://.")
    return address.rstrip("/") + "/"


def _inner_folder(value: object) -> str:
    parts = as_text(value).replace("\\", "/").removeprefix("./").strip("/").split("/")
    if any(not part or part.startswith(".") or ":" in part for part in parts):
        what = f"“{as_text(value)}” isn't a folder inside the campaign."
        raise Refusal(what, "Give a name such as “factions” or “World/Factions”.")
    return "/".join(parts)


Format = Annotated[int, known_format]
Folder = Annotated[str, _inner_folder]


@schema
class Settings(Typed):
    SPELLINGS: ClassVar = {"name": "title", "address": "url", "excludes": "exclude"}

    format: Format = FORMAT
    title: Text = "Our campaign"
    rules: Annotated[str, one_of("a ruleset", ruleset_names(), SPELLED_OUT)] = "zidara"
    seed: Text = ""
    dice: Annotated[str, one_of("a way to roll", ("generated", "table"))] = "generated"
    entries: Annotated[str, one_of("a kind of entry", ("markdown", "yaml"))] = "markdown"
    factions: Folder = "factions"
    journal: Folder = "journal"
    exclude: Separated[Text] = ()
    # Left blank, this is “marked” as soon as any note says “publish: true”.
    publish: Annotated[str, one_of("a way to publish", ("all", "marked"))] = ""
    secret_words: Separated[Text] = WORDS
    marks: Answers = field(default_factory=Answers)
    properties: Separated[Text] = ()
    description: Text = ""
    url: Annotated[str, _address] = ""
    publish_to: Text = ""
    language: Text = "en"
    accent: Colour = ""
    cover: Text = ""
    paper: Annotated[str, one_of("a paper size", ("a4", "letter"))] = "a4"
    calendar: CalendarSettings | None = None
    players: Annotated[tuple[Player, ...], as_players] = ()
    # Whether strangers get nothing.
    locked: Flag = False


class AllSettings(NamedTuple):
    shared: Settings
    rules: AnyRuleset
    of_the_rules: Any
    reckoning: Reckoning | None
    warnings: list[Problem]
    document: Document


def read_settings(root: Path) -> AllSettings:
    file = only_one(root, FILE)
    if not (root / file).is_file():
        above = next((each for each in root.resolve().parents if (each / FILE).is_file()), None)
        mend = (
            f"Run this in {above}." if above else "Give its folder, or start one with “zidara new”."
        )
        raise CampaignError(Problem(str(root / FILE), 0, "There is no campaign here.", mend))
    document = read_yaml(read_text(root, file), file)
    # Settings may stand at the top, or together under “settings”.
    top = {key: each for key, each in document.data.items() if key_form(key) != "settings"}
    nested = next((each for key, each in document.data.items() if key not in top), None) or {}
    if not isinstance(nested, dict) or set(map(key_form, top)) & set(map(key_form, nested)):
        mend = "Give each setting once, as “key: value”."
        raise CampaignError(document.problem(Refusal("These can't be read.", mend, ("settings",))))
    typed = top | nested
    problems: list[Problem] = []

    def part(kind: type[T]) -> T:
        own = {
            key: each for key, each in typed.items() if kind.field_for(key) in kind.field_names()
        }
        try:
            return checked(kind, document, own)
        except CampaignError as error:
            problems.extend(error.problems)
            return kind()

    settings = part(Settings)
    if clash := clash_among(settings.players):
        problems.append(document.problem(clash))
    rules = load_ruleset(settings.rules)
    sound = not problems
    rule_settings = part(rules.settings)
    try:
        rules = rules.under(rule_settings)
    except Refusal as unusable:
        problems.append(document.problem(unusable))
    own, warnings = settings.calendar, list[Problem]()
    reckoning = None if own and own.months else from_calendarium(root, warnings)
    try:
        reckoning = own.reckoning(reckoning) if own else reckoning
    except Refusal as unusable:
        problems.append(document.problem(unusable.under("calendar")))
    names = [*Settings.field_names(), *rules.settings.field_names()]
    known = set(names)
    for key in typed:
        if known.isdisjoint(each.field_for(key) for each in (Settings, rules.settings)) and (
            sound or nearest(key, names)
        ):
            refusal = Refusal(f"“{key}” isn't a setting.", suggest(key, names), (key,))
            problems.append(document.problem(refusal))
    if problems:
        raise CampaignError(*sorted(problems))
    return AllSettings(settings, rules, rule_settings, reckoning, warnings, document)
