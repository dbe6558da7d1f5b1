"""Scenarios: tests of the rules that a designer writes as a position, some moves and what must follow."""
