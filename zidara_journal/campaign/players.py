"""The players, as the settings name them, and their keys."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import field
from pathlib import Path
from typing import Annotated, Any, ClassVar

from zidara_journal import disk
from zidara_journal.audience import GM, TABLE, Audience
from zidara_journal.campaign.folder import only_one
from zidara_journal.marks.players import EVERYONE, THE_GM, PlayerNames, Players
from zidara_journal.problems import Refusal, suggest
from zidara_journal.text.files import read_text
from zidara_journal.text.names import fold
from zidara_journal.text.slugs import Slugs
from zidara_journal.text.yaml.fields import (
    Many,
    Name,
    Pairs,
    Separated,
    Typed,
    as_separated,
    as_text,
    schema,
)
from zidara_journal.text.yaml.reader import read_yaml
from zidara_journal.text.yaml.schema import checked
from zidara_journal.text.yaml.writer import block

KEYS_FILE = "player-keys.yaml"
KEY_BYTES = 16
ABOUT = """\
# Each key opens one player's secrets. Keep this file with the campaign, and don't share it.
# “names” has every name that has meant a player, so that what was for one who left stays hidden."""


@schema
class Player(Typed):
    SPELLINGS: ClassVar = {
        "player": "name",
        "character": "member",
        "plays": "member",
        "alias": "aliases",
    }

    name: Name
    # Whom they play.
    member: Name = ""
    aliases: Separated[Name] = ()

    @classmethod
    def tidy(cls, value: Any) -> Any:
        """“Mags: Wren” and “Mags (Wren)” give a player and whom they play."""
        fields = super().tidy(value)
        name = fields.get("name") if isinstance(fields, dict) and len(fields) == 1 else None
        found = re.fullmatch(r"(.+?)(?:: (.+)| \((.+)\))", name) if isinstance(name, str) else None
        return {"name": found[1], "member": found[2] or found[3]} if found else fields

    def names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.name, self.member, *self.aliases)))


def as_players(value: object) -> list[Any]:
    if isinstance(value, dict) and "name" not in map(Player.field_for, value):
        return [{"name": name, "member": member} for name, member in value.items()]
    return as_separated(value)


def clash_among(players: Sequence[Player]) -> Refusal | None:
    """A name that could mean two of them would give one the other's secrets."""
    whose: dict[str, int] = {}
    for place, player in enumerate(players):
        for name in player.names():
            if whose.setdefault(fold(name), place) != place:
                what = f"“{name}” could mean two of the players."
                return Refusal(what, "Give each a name of their own.", ("players", place))
            if not re.search(r"[^\W_]", name) or fold(name) in EVERYONE | THE_GM:
                what = f"“{name}” can't be a player's name."
                return Refusal(what, "Give another, or leave it out.", ("players", place))
    return None


def audiences_of(players: Sequence[Player]) -> list[Audience]:
    slugs = Slugs()
    return [Audience(f"for-{slugs.new(each.name, 'player')}", each.name) for each in players]


def audience_for(players: Sequence[Player], gm: bool = False, typed: str = "") -> Audience:
    """The player who goes by that name, or with none, the GM or the table."""
    if not typed:
        return GM if gm else TABLE
    if gm:
        raise Refusal(
            "This would be the GM's, so it can't be one player's.", "Choose one.", ("player",)
        )
    name = Players(tuple(each.names() for each in players)).called(typed)
    if found := next((each for each in audiences_of(players) if each.player == name), None):
        return found
    names = [each.name for each in players]
    mend = (
        suggest(typed, names)
        if names
        else "Name them under Settings, or as “players” in campaign.yaml."
    )
    raise Refusal(f"There is no player called “{typed}”.", mend, ("player",))


def _key(value: object) -> bytes:
    if not re.fullmatch(f"[0-9a-f]{{{2 * KEY_BYTES}}}", as_text(value)):
        mend = "Restore this file, or delete the line and send that player a new link."
        raise Refusal("This key is damaged.", mend)
    return bytes.fromhex(as_text(value))


@schema
class Keys(Typed):
    keys: Pairs[Annotated[bytes, _key]] = field(default_factory=dict)
    names: Many[Name] = ()

    def of(self, player: Player) -> bytes | None:
        """A player who is renamed keeps their key, if they keep the old name as an alias."""
        known = {fold(name): key for name, key in self.keys.items()}
        return next(
            filter(None, (known.get(fold(e)) for e in (player.name, *player.aliases))), None
        )


def read_keys(root: Path) -> Keys:
    file = only_one(root, KEYS_FILE)
    return (
        checked(Keys, read_yaml(read_text(root, file), file)) if (root / file).is_file() else Keys()
    )


def names_of(players: Sequence[Player], keys: Keys) -> PlayerNames:
    now = {fold(name) for player in players for name in player.names()}
    former = [name for name in (*keys.keys, *keys.names) if fold(name) not in now]
    return (*(player.names() for player in players), *[("", *former)] * bool(former))


def keys_for(root: Path, players: Sequence[Player], renewed: str = "") -> dict[str, bytes]:
    """Each player's key. It makes those that are lacking, and drops those of any who have left.

    No earlier key is kept among the changes, so none can come back.
    """
    with disk.locked(root / KEYS_FILE):
        old = read_keys(root)
        keys = {
            each.name: (each.name != renewed and old.of(each)) or secrets.token_bytes(KEY_BYTES)
            for each in players
        }
        names = dict.fromkeys(
            [*old.names, *old.keys, *(e for each in players for e in each.names())]
        )
        if keys != old.keys or len(names) > len(old.names):
            stored = {"keys": {name: key.hex() for name, key in keys.items()}, "names": list(names)}
            disk.overwrite(
                root / only_one(root, KEYS_FILE), "\n".join([ABOUT, *block(stored), ""]).encode()
            )
    return keys
