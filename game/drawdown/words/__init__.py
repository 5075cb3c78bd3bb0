"""What Drawdown's things are called, and its events as sentences."""
