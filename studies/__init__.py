"""Many games, and the statistics drawn from them."""
