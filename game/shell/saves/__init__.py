"""Saved games, and games that arrive or leave as files and links."""
