"""The parts of Drawdown's table. Each takes the `Model` and the `Presses`, or only a few values."""
