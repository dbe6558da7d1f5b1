"""Results and diagnostics, laid out for people and for scripts."""
