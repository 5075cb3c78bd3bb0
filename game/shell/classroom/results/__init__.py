"""A class's results: reading them in, keeping them and reporting them."""
