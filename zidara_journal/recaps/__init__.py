"""Beats in words: a line of the record, and the drafted recap."""
