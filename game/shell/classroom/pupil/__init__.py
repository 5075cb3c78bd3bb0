"""A pupil's screens: joining a table, and its result code."""
