"""From a campaign to its players and back: whole jobs, as both front ends ask for them."""
