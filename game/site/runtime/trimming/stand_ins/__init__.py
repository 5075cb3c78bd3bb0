"""Small modules that take the place of large ones in the browser. See `slimming.py`."""
