"""Widgets that several of the shell's screens use."""
