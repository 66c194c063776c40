"""Bases, canvases, timelines and stat blocks. Each becomes Markdown, and its marks are found in that."""
