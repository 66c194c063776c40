"""A side's name in a sentence, with the “the” that its GM left off."""

import re
from functools import lru_cache

from zidara_journal.rules.grammar import mid

# A name that is built on one of these, or on its plural, is that of a body of people.
BODIES = """academy alliance army assembly band bank brigade brotherhood cabal cartel church circle
    coalition college company conclave consortium council court coven crew crown cult empire
    enclave faith family fellowship fleet gang garrison guard guild horde inquisition institute
    kingdom league legion lodge militia ministry mob navy network order party police rebellion
    republic resistance senate sisterhood society syndicate temple tribe union university watch"""
PLURALS = """bandits blades boys brethren brothers children cloaks crows daughters dogs druids elders
    hands harpers hounds hunters keepers knights knives lords mages merchants nobles pirates priests
    raiders rangers rats ravens rebels riders saints sashes serpents sisters smugglers sons thieves
    wardens witches wizards wolves"""
NOUNS = frozenset([*PLURALS.split(), *BODIES.split(), *(f"{each}s" for each in BODIES.split())])
# In words.
LONGEST_NAME = 7
# “Vane’s Company”, “Corvane and Sons” and “Lady Church” are whole as they are.
WHOLE = re.compile(
    r"['’]s\b|\b(?:and|an?)\b|&|^(?:The|An?|Our|\w+(?:tely|ally)|Th[eo]se|That|This|Some|My|Your|House|Clan|Lady|Lord|Sir|Captain|Doctor|Dr|Mrs?|Ms)\b"
)


@lru_cache(maxsize=1024)
def in_prose(name: str) -> str:
    head, of, _ = name.partition(" of ")
    words = head.lower().split()
    # In “Order Sixty”, the noun is a kind of title.
    nouns = words if of or len(words) == 1 else words[1:]
    is_a_body = name[:1].isupper() and not WHOLE.search(head) and not NOUNS.isdisjoint(nouns)
    return f"the {name}" if is_a_body else mid(name)


def cut_short(name: str) -> str:
    """A very long name, cut down to a few of its words. Any other stays whole."""
    head = re.split(r" (?:of|for) |,| \(", name)[0]
    if len(name.split()) <= LONGEST_NAME or len(head.split()) <= 2:
        return name
    # In “The Ancient Company of Dredgers, Diggers and Others”, the dredgers are what matters.
    of = re.match(r" of [^,(]+?(?= and |,| \(|$)", name[len(head) :])
    is_telling = of and len(of[0].split()) <= 3 and head.split()[-1].lower() in NOUNS
    return f"The {head.split()[-1]}{of[0]}" if of and is_telling else head
