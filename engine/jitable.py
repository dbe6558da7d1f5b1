"""Code that is written once and runs two ways: as plain Python on any machine, or compiled by `jit.py`.

A `@jitable` function uses whole numbers, floats, named tuples, the primitives below and other jitable functions.
Its memory is made beforehand, as memoryviews. In Python they yield ordinary integers, which cannot overflow as NumPy's
do, and compiled they are bare pointers, which need no reference counts. So they have no `len` and no negative index.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..dsl.ir.program import Program

Ints: TypeAlias = memoryview
Reals: TypeAlias = "memoryview[float]"
_Memory = TypeVar("_Memory", Ints, Reals)
_Element = TypeVar("_Element", bound=np.generic)
_CACHE_LINE = 64
LANES = 64  # the length of the rows that are added as vectors
_Function = TypeVar("_Function", bound=Callable[..., Any])

JITABLE: dict[Callable[..., Any], bool] = {}  # each function, and whether it is always inlined


def jitable(function: _Function) -> _Function:
    JITABLE[function] = False
    return function


def inlined(function: _Function) -> _Function:
    """Jitable, and so hot that a call would cost more than the work."""
    JITABLE[function] = True
    return function


class Engine(NamedTuple):
    """A program's entry points and sizes. `machine` is a `Machine`, or in compiled code its three addresses."""

    machine: Any
    players: int
    core: int
    size: int
    most_options: int


def engine_of(program: Program, machine: Any) -> Engine:
    return Engine(machine, program.players, program.layout.core, program.layout.size, program.most_options)


def slots(length: int) -> Ints:
    """Zeroed memory of the kind that states and options are held in."""
    return np.zeros(max(1, length), np.int32).data


def numbers(length: int) -> Ints:
    """Zeroed memory for 64-bit numbers."""
    return np.zeros(max(1, length), np.int64).data


def reals(length: int) -> Reals:
    """Zeroed memory for 64-bit floats."""
    return as_reals(np.zeros(max(1, length)))


def as_reals(array: NDArray[np.floating]) -> Reals:
    return array.ravel().data  # type: ignore[return-value]


def aligned(rows: NDArray[_Element]) -> NDArray[_Element]:
    """The same, starting at a line of the processor's cache. Vectors that straddle two lines are much slower."""
    if rows.ctypes.data % _CACHE_LINE == 0:
        return rows
    room = np.empty(rows.nbytes + _CACHE_LINE, np.uint8)
    copied = room[-room.ctypes.data % _CACHE_LINE :][: rows.nbytes].view(rows.dtype).reshape(rows.shape)
    copied[...] = rows
    return copied


def table(values: Iterable[int]) -> Ints:
    return np.array([*values, 0], np.int64).data


def real_table(values: Iterable[float]) -> Reals:
    return as_reals(np.array([*values, 0], np.float64))


def ragged(rows: Sequence[Sequence[int]]) -> Ints:
    """Rows of any lengths in one table `t`. Row `r` lies at `range(t[r], t[r + 1])`."""
    return table(chain(accumulate(map(len, rows), initial=len(rows) + 1), *rows))


# The primitives. `jit.py` has a compiled twin of each.


def part(memory: _Memory, start: int, length: int) -> _Memory:
    return memory[start : start + length]


def copy(target: _Memory, source: _Memory, length: int) -> None:
    target[:length] = source[:length]


def lowest(members: int) -> int:
    """Of a set that is not empty."""
    return (members & -members).bit_length() - 1


def add_difference(target: Ints, plus: Ints, minus: Ints) -> None:
    """Of rows of 16-bit numbers, which wrap round."""
    np.asarray(target)[:] += np.asarray(plus) - np.asarray(minus)


def add_scaled(target: Reals, source: Reals, factor: float) -> None:
    """Of rows of 32-bit floats. The product is rounded before it is added, as every processor can do that."""
    np.asarray(target)[:] += np.asarray(source) * np.float32(factor)


def apply(machine: Any, state: Ints, option: int) -> None:
    machine.apply(np.asarray(state), option)


def options(machine: Any, state: Ints, out: Ints) -> int:
    return int(machine.options(np.asarray(state), np.asarray(out)))


def read(machine: Any, state: Ints, readout: int, player: int, out: Ints) -> int:
    return int(machine.read(np.asarray(state), readout, player, np.asarray(out)))
