"""“She” or “he”, for a member or for a faction that is one person. Anyone else is “they”."""

import re
from functools import lru_cache

from zidara_journal.rules.views.articles import NOUNS

TITLES = {
    "she": """abbess aunt auntie baroness countess dame dowager duchess empress granny lady madam
        madame miss mistress mother mrs ms princess queen sister widow""",
    "he": """abbot baron brother count duke earl emperor father friar king lord mister mr prince sir
        uncle""",
}
BY_TITLE = {title: pronoun for pronoun, titles in TITLES.items() for title in titles.split()}
BY_WORD = {"she": "she", "her": "she", "he": "he", "him": "he", "his": "he"}
BY_FACE = {"herself": "she", "himself": "he"}
# Each form of “they”, for a woman and for a man.
FORMS = {
    "they": ("she", "he"),
    "them": ("her", "him"),
    "their": ("her", "his"),
    "themselves": ("herself", "himself"),
}
THEY = re.compile(rf"\b({'|'.join(FORMS)})\b")


@lru_cache(maxsize=1024)
def pronoun_of(name: str, typed: str = "", face: str = "") -> str:
    """By the GM's word for it, or else by a title. A given name tells us nothing."""
    if typed:
        return BY_WORD.get(re.split(r"\W", typed.lower())[0], "")
    return BY_FACE.get(face.lower().rstrip(".")) or _by_title(name)


def _by_title(name: str) -> str:
    """“Lady Voss” and “The Ash Queen” are people, but not “King Street Runners” or “The Duke’s Men”."""
    words = name.partition(" of ")[0].lower().replace(".", "").split() or [""]
    if re.search(r"['’]s\b|\band\b|&", name) or not NOUNS.isdisjoint(words):
        return ""
    if words[0] == "the":
        return BY_TITLE.get(words[-1], "")
    return "" if words[2:] and re.search("[^s]s$", words[-1]) else BY_TITLE.get(words[0], "")


def key_for(name: str) -> str:
    """Where a beat's names hold someone's pronoun."""
    return f"pronoun of {name}"


def in_person(text: str, pronoun: str) -> str:
    """`text` says “they” of someone."""
    return THEY.sub(lambda they: FORMS[they[1]][pronoun == "he"], text) if pronoun else text
