"""The engine that every game shares. Pure: no files, no clock and no global randomness."""
