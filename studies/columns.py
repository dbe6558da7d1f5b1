"""A chunk's results go in, and come out as the columns that quantities are worked out from.

Games run along the last axis of each, since NumPy is slow along a short one.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .chunks import Plan, Results
from .sums import Column


def parts_of_a_win(players: int) -> int:
    """Wins are counted in parts this small, so that any share of one is a whole number."""
    return math.lcm(*range(1, players + 1))


class Columns:
    """`wins` and `scores` are by seat from 0. `items`, `metrics` and `tallies` are by their index, then by seat.

    `watched` is how many games, from the first here, have a halfway leader and a record of supplies.
    """

    def __init__(self, results: Results, plan: Plan) -> None:
        self.results = results
        self.watched = len(range(results.numbers.start, min(results.numbers.stop, plan.watched)))
        self.wins, self.scores = _turned(results.won), _turned(results.scores)
        self.winners: Column = self.wins.sum(axis=0)
        self.wins *= parts_of_a_win(len(self.wins)) / self.winners
        self.items, self.metrics, self.tallies = map(_turned, (results.items, results.metrics, results.tallies))
        self.rounds = _turned(results.rounds)
        self.top: Column = self.scores[0]
        self.second: Column = np.full_like(self.top, -np.inf if len(self.scores) > 1 else 0)
        for scores in self.scores[1:]:
            np.maximum(self.second, np.minimum(self.top, scores), out=self.second)
            self.top = np.maximum(self.top, scores)

    def held_by(self, plays: list[bool]) -> NDArray[np.bool_]:
        """By seat and game, whether a bot sits there. `plays` says which places in the plan are its own."""
        numbers, count = self.results.numbers, len(plays)
        cycle = np.tile(np.roll(plays, -(numbers.start % count)), len(numbers) // count + 2)
        return np.array([cycle[seat : seat + len(numbers)] for seat in range(count)])


def _turned(table: NDArray[Any]) -> Column:
    return np.array(table.T, np.float64, order="C")
