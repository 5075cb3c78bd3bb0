"""Pollution Market's rules: the state, what is legal, and what each action does."""
