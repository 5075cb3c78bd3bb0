"""What Pollution Market's things are called, and its events as sentences."""
