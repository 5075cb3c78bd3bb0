"""The parts of Drawdown's table. Each takes values and callbacks."""
