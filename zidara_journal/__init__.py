"""Run a campaign's faction game from plain files, and publish it."""
