"""All that surrounds a game: Home, saves, lessons, the classroom and the kiosk. Start at app.py."""
