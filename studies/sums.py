"""Whole numbers go in, a pair for each game, and out come the few sums from which a mean and its error follow.

A game adds `y` to a total and `x` to a count, such as wins and times dealt. The sums are exact, so they do not depend
on how the games were split into chunks, and they take the same room for any number of games.
"""

from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Column: TypeAlias = NDArray[np.float64]  # Whole numbers, in the type that NumPy sums fastest.
Observed: TypeAlias = tuple[Column, Column | None]  # `y` and `x`. With no `x`, each game counts 1.

_EXACT = 2.0**53


class Sums(NamedTuple):
    y: int = 0
    x: int = 0
    yy: int = 0
    xy: int = 0
    xx: int = 0


class Products(NamedTuple):
    """Of the same games under two sets of rules. The first letter is the baseline's."""

    yy: int = 0
    yx: int = 0
    xy: int = 0
    xx: int = 0


_Row = TypeVar("_Row", Sums, Products)


def added(one: _Row, other: _Row) -> _Row:
    return type(one)(*(a + b for a, b in zip(one, other, strict=True)))


def sums_of(observed: Observed) -> Sums:
    y, x = observed
    yy, xx = _dot(y, y), len(y) if x is None else _dot(x, x)
    is_exact = max(yy, xx) < _EXACT  # No other sum can be larger than these.
    if not is_exact:
        yy, xx = _dot(y, y, False), len(y) if x is None else _dot(x, x, False)
    total = _dot(y, None, is_exact)
    if x is None:
        return Sums(total, xx, yy, total, xx)
    return Sums(total, _dot(x, None, is_exact), yy, _dot(y, x, is_exact), xx)


def products_of(one: Observed, other: Observed, sums: tuple[Sums, Sums]) -> Products:
    is_exact = all(max(each.yy, each.xx) < _EXACT for each in sums)

    def product(a: Column | None, b: Column | None) -> int:
        if a is not None:
            return _dot(a, b, is_exact)
        return len(one[0]) if b is None else _dot(b, None, is_exact)

    return Products(*(product(a, b) for a in one for b in other))


def _dot(a: Column, b: Column | None, in_floats: bool = True) -> int:
    if in_floats:
        # `einsum` keeps to this thread, where `dot` would wake those of BLAS.
        return int(np.einsum("i->", a) if b is None else np.einsum("i,i->", a, b))
    return sum(map(int, a)) if b is None else sum(int(p) * int(q) for p, q in zip(a, b, strict=True))
