"""Names for generated factions and people."""

from collections.abc import Iterable, Sequence
from random import Random

from zidara_journal.text.names import fold

WORDS = {
    "family": "Averil Brannock Corvane Dunmere Esterhay Fallowby Garrow Hesketh Ilbert Jessop "
    "Kestrin Lorimer Maddern Norrey Oakshott Pendry Quillon Rathbone Sarn Tolliver",
    "given": "Adela Bram Cosima Dov Edda Ferris Greer Hollis Ines Joss Katrin Lucan Mirren "
    "Nuala Osric Petra Rafe Sunniva Teodor Una",
    "goods": "Salt Amber Wool Pepper Tallow Indigo Copper Timber Saffron Glass",
    "colour": "Grey Red Pale Gilded Ashen Green Black Blue Russet Ivory",
    "beasts": "Herons Foxes Eels Magpies Hounds Wasps Otters Rooks Adders Moths",
    "thing": "Bell Key Wheel Candle Anchor Loom Mirror Gate Lock Clock",
    "place": "Northgate Saltmarket Highbridge Cinderside Millbank Westwall Fenside Tanyard",
}


def made_up(random: Random, patterns: Sequence[str], taken: Iterable[str] = ()) -> str:
    """A name that shares no word with one that is taken, if a few tries can find one."""
    taken = list(map(fold, taken))
    used = {word for name in taken for word in name.split()} - {"of", "the", "and"}
    for attempt in range(200):
        words = {kind: random.choice(choices.split()) for kind, choices in WORDS.items()}
        name = random.choice(patterns).format(**words)
        if fold(name) not in taken and (attempt > 20 or used.isdisjoint(fold(name).split())):
            return name
    return f"{name} {len(taken) + 1}"
