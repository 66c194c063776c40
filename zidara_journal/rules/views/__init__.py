"""What every ruleset shows, and the viewer that it is shown to."""
