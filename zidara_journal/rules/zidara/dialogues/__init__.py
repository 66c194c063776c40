"""The questions of `play`."""
