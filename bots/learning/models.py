"""What training makes: the weights of one game's features. A model can be stored, and sent with each chunk of work."""

import io
import json
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Tables: TypeAlias = dict[str, tuple[int, tuple[int, ...]]]  # the start and the shape of each table, by name
FIXED_POINT = 2048  # what 1 is in the 16-bit rows that a network plays with


@dataclass(frozen=True)
class Model:
    """`key` stands for all that the weights depend on, and `spread` is how much final scores vary, in points.

    `tables` is that of the features, so that the weights can be handed on to other rules.
    """

    key: str
    spread: float = field(compare=False)
    tables: Tables = field(compare=False, repr=False)

    @cached_property
    def packed(self) -> bytes:
        values = {one.name: getattr(self, one.name) for one in fields(self)}
        arrays: dict[str, Any] = {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
        heading = json.dumps([type(self).__name__, {name: values[name] for name in values if name not in arrays}])
        np.savez_compressed(content := io.BytesIO(), heading=np.frombuffer(heading.encode(), np.uint8), **arrays)
        return content.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        return unpacked, (self.packed,)


@dataclass(frozen=True)
class NTupleModel(Model):
    """`unit` is what a weight of 1 is worth, in points."""

    unit: float = field(compare=False)
    weights: NDArray[np.int32] = field(compare=False, repr=False)


@dataclass(frozen=True)
class NetworkModel(Model):
    """`network.py` explains `rows` and `biases`, and `statistics.py` the `counts`. A sum of 1 is worth `unit` points.

    `labels`, `items` and `rates` are kept so that training can be carried on under other rules.
    """

    unit: float = field(compare=False)
    labels: dict[str, list[str]] = field(compare=False, repr=False)
    items: list[str] = field(compare=False, repr=False)
    rows: NDArray[np.int16] = field(compare=False, repr=False)
    biases: NDArray[np.float64] = field(compare=False, repr=False)
    rates: NDArray[np.float32] = field(compare=False, repr=False)
    counts: NDArray[np.float64] = field(compare=False, repr=False)


def unpacked(content: bytes) -> Model:
    arrays = dict(np.load(io.BytesIO(content)))
    kind, values = json.loads(arrays.pop("heading").tobytes())
    values["tables"] = {name: (start, tuple(shape)) for name, (start, shape) in values["tables"].items()}
    model: Model = {one.__name__: one for one in (NTupleModel, NetworkModel)}[kind](**values, **arrays)
    return model
