"""Tables for a new faction and its goals. They are ours."""

# What it is, its names, and the attribute that it is known for.
KINDS = (
    ("A guild of traders", ("The {goods} Exchange", "The {goods} Factors"), "resources"),
    ("A temple", ("The Chapel of the {colour} {thing}", "The {thing} Vigil"), "reputation"),
    ("A noble house", ("House {family}",), "reputation"),
    ("A company of veterans", ("The {colour} Lances",), "power"),
    ("A ring of thieves", ("The {colour} {beasts}",), "power"),
    ("A college", ("The {family} Institute",), "resources"),
    ("A league of farmers", ("The {place} Grange",), "reputation"),
    ("A fellowship of artisans", ("The {thing}wrights",), "resources"),
)
SIZES = ((70, 130), (150, 320), (20, 60))
ALIGNMENT_ADDS = {
    "Lawful": {"resources": 2},
    "Good": {"reputation": 2},
    "Chaotic": {"power": 2},
    "Evil": {"power": 2},
    "Neutral": {"resources": 1, "reputation": 1},
}
ALIGNMENTS = [
    f"{law} {good}".replace("Neutral Neutral", "Neutral")
    for law in ("Lawful", "Neutral", "Chaotic")
    for good in ("Good", "Neutral", "Evil")
]

GOAL_NAMES = {"control": "Gain a hold over {}", "boost": "Build up {}", "reduce": "Rein in {}"}
SUBJECTS = (
    *("the river tolls", "the grain market", "the town watch", "the mint", "the pilgrim road"),
    *("the salt trade", "the law courts", "the border forts", "the harvest fair", "the old quarry"),
)
