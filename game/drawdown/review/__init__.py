"""The history of a game of Drawdown, and all that is worked out from it."""
