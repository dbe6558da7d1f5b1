"""Whole numbers go in, a row for each game, and means and intervals come out, in constant memory.

The sums are exact, so they do not depend on how the games were split into chunks.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations of its mean


@dataclass
class Moments:
    """Of one value a game, counted in parts of `1 / unit`."""

    unit: int = 1
    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, values: NDArray[Any]) -> None:
        if not len(values):
            return
        largest = max(-int(values.min()), int(values.max()))
        exact = values.astype(np.int64 if largest**2 * len(values) < 2**63 else object, copy=False)
        self.count += len(values)
        self.total += int(exact.sum())
        self.squares += int(exact @ exact)

    @property
    def mean(self) -> float | None:
        return self.total / (self.count * self.unit) if self.count else None

    @property
    def share_interval(self) -> tuple[float, float]:
        """The 95% interval for the mean of values from 0 to 1.

        This is Agresti and Coull's, which first adds about two wins and two losses. The variance is the sample's own,
        because shared wins make it smaller than a coin's.
        """
        added = _Z**2 / 2
        count = self.count + 2 * added
        mean = (self.total / self.unit + added) / count
        variance = (self.squares / self.unit**2 + added) / count - mean**2
        reach = _Z * math.sqrt(variance / count)
        return max(0.0, mean - reach), min(1.0, mean + reach)
