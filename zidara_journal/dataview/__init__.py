"""Dataview's query language. It knows no campaign: it is handed a `Catalogue` to read."""
