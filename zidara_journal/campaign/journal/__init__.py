"""The journal: its entries, their files, and the history that they replay to."""
