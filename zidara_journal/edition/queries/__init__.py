"""Dataview's query language, run over the pages and the properties that one viewer may see."""
