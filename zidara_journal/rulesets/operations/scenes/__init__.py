"""The changes that the GM makes between turns."""
