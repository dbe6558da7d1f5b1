"""The playtest: what a change did to a game, or how healthy the game is, as expert bots find it."""
