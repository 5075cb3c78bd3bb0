"""Cuts from Pyodide, the standard library and pygame what the game never uses."""
