"""Finds the messages, keeps each `.po` file in step with them, and compiles it for the browser."""
