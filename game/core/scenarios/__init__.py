"""Lessons and scenarios: their format, and following one through a match."""
