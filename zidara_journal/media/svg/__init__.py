"""Turning an SVG into pixels, so that nothing under its fog or off its edge goes with it."""
