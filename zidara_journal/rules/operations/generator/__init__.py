"""Factions and a nation to start from."""
