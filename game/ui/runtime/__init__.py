"""Runs screens: input, focus, sound and frames, over a host."""
