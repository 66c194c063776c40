"""The notes as a wiki: their pages, the links between them, and their finished HTML."""
