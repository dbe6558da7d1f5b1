"""Bots that learn by playing themselves: what they see of a position, how they value it, and their training."""
