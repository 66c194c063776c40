"""The story: sessions and downtimes in one order, who is in them, and what is still open."""
