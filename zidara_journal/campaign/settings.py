"""campaign.yaml."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from zidara_journal.campaign.marks import WORDS, Marks
from zidara_journal.problems import Refusal
from zidara_journal.rules.typed import Separated, Text, Typed, as_number, as_text, one_of

FILE = "campaign.yaml"
FORMAT = 1
THEME = "zidara-theme"


def _known_format(value: Any) -> int:
    number = as_number(value)
    if number > FORMAT:
        what = f"This is format {number}, and this zidara reads up to format {FORMAT}."
        raise Refusal(what, "Upgrade zidara-journal.")
    if number < 1:
        raise Refusal(f"There is no format {number}.", f"Write “format: {FORMAT}”.")
    return number


def _colour(value: Any) -> str:
    digits = as_text(value).removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise Refusal(f"“{as_text(value)}” isn't a colour.", 'Write one such as "#8a2b1e".')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _address(value: Any) -> str:
    address = as_text(value)
    if not re.fullmatch(r"https?://[^\s<>\"]+", address):
        raise Refusal(f"“{address}” isn't a web address.", "Start it with https://.")
    return address.rstrip("/") + "/"


def _inner_folder(value: Any) -> str:
    parts = as_text(value).replace("\\", "/").removeprefix("./").strip("/").split("/")
    if any(not part or part.startswith(".") or ":" in part for part in parts):
        what = f"“{as_text(value)}” isn't a folder inside the campaign."
        raise Refusal(what, "Give a name such as “factions” or “World/Factions”.")
    return "/".join(parts)


Format = Annotated[int, BeforeValidator(_known_format)]
Colour = Annotated[str, BeforeValidator(_colour)]
Folder = Annotated[str, BeforeValidator(_inner_folder)]


@dataclass(frozen=True, kw_only=True)
class Settings(Typed):
    format: Format = FORMAT
    title: Text = "Our campaign"
    rules: Text = "zidara"
    seed: Text = ""
    dice: Annotated[str, one_of("a way to roll", ("generated", "table"))] = "generated"
    entries: Annotated[str, one_of("a kind of entry", ("markdown", "yaml"))] = "markdown"
    factions: Folder = "factions"
    journal: Folder = "journal"
    exclude: Separated[Text] = ()
    # Left blank, this is “marked” as soon as any note says “publish: true”.
    publish: Annotated[str, one_of("a way to publish", ("all", "marked"))] = ""
    secret_words: Separated[Text] = WORDS
    properties: Separated[Text] = ()
    description: Text = ""
    url: Annotated[str, BeforeValidator(_address)] = ""
    language: Text = "en"
    accent: Colour = ""
    cover: Text = ""
    paper: Annotated[str, one_of("a paper size", ("a4", "letter"))] = "a4"

    def marks(self) -> Marks:
        return Marks(self.secret_words)


def spelled(root: Path, name: str) -> str:
    """`name` as it is really spelled in `root`: in any case, and with .yml for .yaml."""
    found = ""
    for part in name.split("/"):
        wanted = {part.casefold(), part.casefold().replace(".yaml", ".yml")}
        folder = root / found
        here = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
        same = [each for each in here if each.casefold() in wanted]
        found += "/" * bool(found) + (same[0] if same and part not in same else part)
    return found
