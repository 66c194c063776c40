"""What new factions and goals are rolled on."""
