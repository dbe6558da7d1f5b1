"""Write a board game's rules as data, then play, check and balance it."""

# No imports here: pytest also loads this file under the name of the clone's folder, whatever that is.
__version__ = "0.1.0"
