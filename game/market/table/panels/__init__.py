"""The parts of Pollution Market's table. Each takes values and callbacks."""
