"""Taking changes back, and renaming and removing notes and factions."""
