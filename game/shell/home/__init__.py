"""Home, and the set-up of a new game."""
