"""Positions: a state in the rules' own names, as people type it and as files hold it."""

from .writing import position_of, shared_of

__all__ = ["position_of", "shared_of"]
