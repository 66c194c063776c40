"""The questions of guided play."""
