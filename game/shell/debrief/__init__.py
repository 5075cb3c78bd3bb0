"""The debrief's screen and its printout."""
