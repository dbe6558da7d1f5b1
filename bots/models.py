"""What training makes: the weights of one game's features. It can be stored, and sent with each chunk of work."""

import json
import zlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Model:
    """`key` stands for all that the weights depend on.

    `spread` is how much final scores vary, and `unit` what a weight of 1 is worth, both in points. `tables` is that of
    the features, so that the weights can be handed on to other rules.
    """

    key: str
    spread: float = field(compare=False)
    unit: float = field(compare=False)
    tables: dict[str, tuple[int, tuple[int, ...]]] = field(compare=False, repr=False)
    weights: NDArray[np.int32] = field(compare=False, repr=False)

    @cached_property
    def packed(self) -> bytes:
        heading = json.dumps([self.key, self.spread, self.unit, self.tables]).encode()
        return zlib.compress(heading + b"\n" + self.weights.astype("<i4").tobytes())

    def __reduce__(self) -> tuple[Any, ...]:
        return unpacked, (self.packed,)


def unpacked(content: bytes) -> Model:
    heading, _, weights = zlib.decompress(content).partition(b"\n")
    key, spread, unit, tables = json.loads(heading)
    shapes = {name: (start, tuple(shape)) for name, (start, shape) in tables.items()}
    return Model(key, spread, unit, shapes, np.frombuffer(weights, "<i4").astype(np.int32))
