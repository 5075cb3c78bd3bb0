"""Bot partners. They see the table, never the decks, and take all their chance from the stream."""
