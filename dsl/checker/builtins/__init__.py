"""The functions of the language. One belongs here only if the designer of a different game would want it."""

from . import amounts, patterns, pieces, shapes  # each fills the table
from .table import BUILTINS

__all__ = ["BUILTINS", "amounts", "patterns", "pieces", "shapes"]
