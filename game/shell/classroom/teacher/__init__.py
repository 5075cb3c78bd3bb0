"""A teacher's screens: planning a class, its code, and the class view."""
