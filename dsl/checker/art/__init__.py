"""The `art` and `colours` sections go in, and checked `Art` comes out."""

from .drawings import check_art

__all__ = ["check_art"]
