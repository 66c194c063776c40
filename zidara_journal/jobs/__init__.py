"""Whole jobs, as both front ends ask for them. They return values, and print nothing."""
