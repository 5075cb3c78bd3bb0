"""Drawdown's pictures."""
