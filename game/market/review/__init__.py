"""The history of a game of Pollution Market, and all that is worked out from it."""
