"""A kiosk that runs alone. docs/curators-and-it/kiosk.md describes it."""
