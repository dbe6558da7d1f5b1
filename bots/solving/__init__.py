"""Games small enough to solve: their tree, an equilibrium of it, and the bot that plays that."""
