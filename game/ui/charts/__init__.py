"""Draws any `Chart`."""
