"""Markdown as GMs write it: wikilinks, embeds, callouts and GM-only marks."""
