"""The language itself: its grammar, its values and its functions. It reads no page."""
