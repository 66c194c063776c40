"""Keyed questions, and those that every ruleset asks."""
