"""The marks that hide a whole file."""
