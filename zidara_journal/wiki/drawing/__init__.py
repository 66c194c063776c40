"""Drawing a page: its text, and each kind of slot in it."""
