"""The rules of each game. Pure: no files, no clock and no global randomness."""
