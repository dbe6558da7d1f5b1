"""Mistakes in rules, found by reading them (`lint`) and by playing them (`validate`)."""
