"""New factions and crews."""
