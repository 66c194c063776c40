"""Words that make a mark only together, such as “not”, “players” and “know”.

Each word of a phrase is one letter here, so that a combination reads as a pattern.
"""

import re
from collections.abc import Collection, Sequence

from zidara_journal.marks.words import FILLERS, LIKE

# What a combination reads as. No word has an underscore.
NOT_FOR_PLAYERS = f"{LIKE}not_for_players"
GM, HIDDEN, ONWARD = f"{LIKE}gm", f"{LIKE}hidden", f"{LIKE}onward"
NOTES = frozenset({*FILLERS, f"{LIKE}note", f"{LIKE}only"})
GLUE = frozenset({f"{LIKE}glue", f"{LIKE}for", f"{LIKE}from"})
LETTERS = {
    **dict.fromkeys((*NOTES, *GLUE, ONWARD), ""),
    f"{LIKE}players": "p",
    f"{LIKE}show": "s",
    f"{LIKE}not": "n",
    f"{LIKE}from": "f",
    f"{LIKE}unaware": "u",
    f"{LIKE}stop": "x",
    **dict.fromkeys((f"{LIKE}keep", f"{LIKE}closed"), "k"),
    **dict.fromkeys(("secret", "hidden", "private"), "k"),
    **dict.fromkeys((f"{LIKE}secret", HIDDEN, f"{LIKE}private"), "k"),
}
ANY_OTHER = "w"
# “Players don't know”, “unbeknownst to the party”, “kept from the players”. These count in prose.
TELLING = re.compile(r"(?=[psn]*p)(?=[psn]*s)(?=[psn]*n)[psn]|up|pu|kfp|fpk|px")
# “Not for players”, “hide for players”, “stop reading”.
ABOUT_PLAYERS = re.compile(rf"{TELLING.pattern}|np|kp|x")
# “Do not share”, “players: no”. Prose says these all the time, so only a short label counts.
SHORT, MOST_OTHERS = re.compile("ns|sn|pn"), 2
# Words that are marks alone, and what each then reads as.
ALONE = {f"{LIKE}title": GM, f"{LIKE}office": GM, f"{LIKE}closed": HIDDEN}
COMBINING = frozenset({*(word for word, letter in LETTERS.items() if letter), *ALONE})


def combined(words: list[str], marking: Collection[str]) -> list[str]:
    """A phrase's words, with any combination as one. `marking` are those that are marks already."""
    if COMBINING.isdisjoint(words):
        return words
    shape = _shape(words)
    is_short = shape.count(ANY_OTHER) <= MOST_OTHERS
    if ABOUT_PLAYERS.search(shape) or (is_short and SHORT.search(shape)):
        rest = [word for word in words if word in (*marking, ONWARD) or word not in LETTERS]
        return [*rest, NOT_FOR_PLAYERS, *[ONWARD] * ("x" in shape)]
    says_no_more = all(word in (*ALONE, *marking) or not LETTERS.get(word, 1) for word in words)
    if says_no_more and not GLUE.issuperset(words):
        has_a_cue = not {*NOTES, f"{LIKE}for", f"{LIKE}closed"}.isdisjoint(words)
        found = [
            ALONE.get(word, word) if has_a_cue or "office" not in word else word for word in words
        ]
        return words if found == words else [word for word in found if word not in GLUE]
    # As in “Storyteller's notes on the docks”.
    following = [*words[1:], ""]
    return [
        GM if ALONE.get(word) == GM and after in ("note", "only", "eye") else word
        for word, after in zip(words, following, strict=True)
    ]


def tells(words: Sequence[str]) -> bool:
    """Whether a clause of prose says that players don't know, or that it isn't for them."""
    shape = _shape(words)
    return bool(TELLING.search(shape)) or shape == "np"


def may_combine(hints: Collection[str]) -> bool:
    """Whether text in which these are hinted at may hold a combination."""
    letters = {LETTERS.get(hint) for hint in hints}
    return ("n" in letters and not letters.isdisjoint("ps")) or (
        "p" in letters and not letters.isdisjoint("ku")
    )


def _shape(words: Sequence[str]) -> str:
    return "".join(LETTERS.get(word, ANY_OTHER) for word in words)
