"""Players that know only the rules and their own view."""
