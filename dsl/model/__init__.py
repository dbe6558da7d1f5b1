"""The checked program: what the checker makes of the rule files, and all that the engines are given."""
