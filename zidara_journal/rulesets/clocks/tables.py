"""What a new faction may be rolled from. They suit most games, and a GM can replace each."""

TABLES = {
    "names": (
        *("The {colour} Lodge", "House {family}", "The {place} Company", "The {colour} Table"),
        *("The {family} Brothers", "The Wardens of {place}", "The Order of the {thing}"),
    ),
    "wants": (
        *("To be owed by everyone", "To be left alone", "A seat at the high table"),
        *(
            "To have back what was theirs",
            "To be the only law here",
            "To finish their founder's work",
        ),
        *("To be feared again", "A way out, before it all falls down"),
    ),
    "clocks": (
        *("Buy up the debts", "Take the old road", "Win over the watch", "Find the lost heir"),
        *("Corner the grain", "Silence the witness", "Open the sealed vault", "Raise a militia"),
        *("Put a friend in office", "Drive out the newcomers", "Build a stronghold"),
    ),
}
