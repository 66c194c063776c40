"""What can be printed, and how. The command line loads this at every start, so it imports nothing."""

# Each option's values, with their labels. The first is the default, but for the paper, which the
# campaign's settings choose.
CHOICES: dict[str, dict[str, str]] = {
    "what": {
        "cards": "Faction cards",
        "people": "Cards of faces and contacts",
        "party": "The party’s sheet",
        "recap": "A recap, as a broadsheet",
        "prep": "The GM’s prep for the next game",
        "note": "A note",
        "book": "The book of the campaign",
        "reference": "The rules on one page",
    },
    "paper": {"a4": "A4", "letter": "US Letter", "a5": "A5"},
    "size": {
        "poker": "Poker, 63 × 88 mm",
        "tarot": "Tarot, 70 × 120 mm",
        "index": "Index card, 3 × 5 inches",
    },
    "layout": {
        "fronts": "Fronts only",
        "duplex": "On the other side",
        "fold": "Beside the fronts, to fold",
    },
    "flip": {"long": "Long edge", "short": "Short edge"},
}
