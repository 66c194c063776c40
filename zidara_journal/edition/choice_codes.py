"""The code that ends a player's line. templates/assets/choose.js writes it, and this reads it.

After “ZD-” come an announcement, a player and the second at which they chose, then each pick,
then a checksum. The time tells a later line from an earlier one that someone has quoted.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

# Crockford's, which has no letter that can be taken for a digit.
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
MARK = "ZD-"
# How many digits each part has.
ANNOUNCEMENT = PLAYER = CHECKSUM = 3
TIME = PICK = 6
HEAD = ANNOUNCEMENT + PLAYER + TIME
# A chat may break a line anywhere, mark its pieces as quoted, and set or escape its dashes.
NOISE = re.compile(r"[\s>\\\-\u00ad\u200b-\u200f\u2010-\u2015\u2060]|&gt;")
BREAK = r"[\s>\\]{0,9}"
IN_A_CHAT = re.compile(
    rf"\[{BREAK}Z{BREAK}D{BREAK}[-\u2010-\u2015](?P<whole>[^\[\]]{{0,300}})\]|\bZD-(?P<bare>[\w-]*)",
    re.IGNORECASE,
)
LONGEST_NAME = 40
LONGEST_QUOTE = 120


class Pick(NamedTuple):
    item: str
    # Whether the player pays with slots of their own.
    own: bool

    def __str__(self) -> str:
        return self.item[:-1] + DIGITS[DIGITS.index(self.item[-1]) + self.own]


class Code(NamedTuple):
    announcement: str
    player: str
    time: str
    picks: tuple[Pick, ...]

    def __str__(self) -> str:
        parts = [self.announcement + self.player, self.time, *map(str, self.picks)]
        return MARK + "-".join([*parts, short_hash("".join(parts), CHECKSUM)])


class Sighting(NamedTuple):
    # As it was typed, but for whatever no code holds.
    text: str
    # None if it is damaged.
    code: Code | None
    # The name that its line opens with. Blank if there is none, or the code is another's.
    name: str
    # How its line starts, which is all that tells whose a damaged one is.
    opening: str


def digits_of(number: int, count: int) -> str:
    return "".join(DIGITS[(number >> 5 * place) % 32] for place in reversed(range(count)))


def short_hash(text: str, count: int) -> str:
    return digits_of(crc32(text.encode(errors="replace")), count)


def item_id(offer_id: str) -> str:
    """An even number, so that a pick can add 1 for the player's own slots."""
    return digits_of(int(offer_id, 16) * 2, PICK)


def player_id(name: str) -> str:
    """Only letters and digits count, since a chat may change the rest."""
    return short_hash("".join(filter(str.isalnum, name.lower())), PLAYER)


def codes_in(chat: str) -> Iterator[Sighting]:
    start = 0
    for found in IN_A_CHAT.finditer(chat):
        typed = found["whole"] or found["bare"] or ""
        code = _read(NOISE.sub("", typed).upper())
        before = chat[start : found.start()]
        name = _name_in(before, code.player) if code else ""
        shown = str(code) if code else MARK + re.sub(r"[^0-9A-Za-z-]", "", typed)[:60]
        yield Sighting(shown, code, name, _opening(before))
        start = found.end()


def _opening(before: str) -> str:
    lines = before.strip().splitlines() or [""]
    # A long line may have been wrapped.
    first = max((place for place, line in enumerate(lines) if " chooses" in line), default=-1)
    words = "".join(filter(str.isprintable, " ".join(" ".join(lines[first:]).split())))
    return words if len(words) <= LONGEST_QUOTE else f"{words[:LONGEST_QUOTE]}…"


def _read(digits: str) -> Code | None:
    body, checksum = digits[:-CHECKSUM], digits[-CHECKSUM:]
    is_whole = len(body) >= HEAD and not (len(body) - HEAD) % PICK and set(body) <= set(DIGITS)
    if not is_whole or checksum != short_hash(body, CHECKSUM):
        return None
    picks = []
    for start in range(HEAD, len(body), PICK):
        last = DIGITS.index(body[start + PICK - 1])
        item = body[start : start + PICK - 1] + DIGITS[last - last % 2]
        picks.append(Pick(item, own=last % 2 == 1))
    player, time = body[ANNOUNCEMENT : HEAD - TIME], body[HEAD - TIME : HEAD]
    return Code(body[:ANNOUNCEMENT], player, time, tuple(dict.fromkeys(picks)))


def _name_in(before: str, player: str) -> str:
    """Each chat puts its own names and times first, so the code says where the name starts."""
    for words in reversed(re.split(r"\schooses\b", before)[:-1]):
        end = " ".join(re.sub(r"\n[> ]*", " ", words).split())[-LONGEST_NAME:]
        for word in reversed(list(re.finditer(r"\w+", end))):
            name = "".join(filter(str.isprintable, end[word.start() :]))
            if player_id(name) == player:
                return name
    return ""
