"""Pollution Market's pictures."""
