"""The marks that open a line, a cell or a phrase, and how far each reaches."""
