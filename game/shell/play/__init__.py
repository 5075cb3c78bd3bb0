"""What surrounds a game's table: its save, menu, log and banners, and the replay viewer."""
