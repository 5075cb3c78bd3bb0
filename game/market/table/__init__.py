"""Pollution Market's table screen. Start at `screen.py`."""
