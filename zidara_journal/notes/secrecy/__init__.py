"""Finding what a note marks as the GM's, and cutting it out before any Markdown is parsed."""
