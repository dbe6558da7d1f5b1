"""`expert` in a solved game: a query goes in, and out comes an option drawn from its equilibrium strategy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...dsl.ir.layout import DECIDER, STEPS
from ...engine.jitable import Ints, jitable, part, slots, table
from ...engine.random_streams import weighted
from ..kinds import Bot
from ..policy import Query, index_of, random_option

CERTAIN = 1 << 30


@dataclass(frozen=True)
class Solution:
    """The branches of a node are `range(first[node], first[node + 1])`, and the game starts at node 0.

    `chances` are by branch, in parts of `CERTAIN`, and are the same at all the nodes of an information set. If one
    player has a preference, there is a row of them for each seat that the player may take.
    """

    key: str
    first: NDArray[np.int32] = field(compare=False, repr=False)
    options: NDArray[np.int32] = field(compare=False, repr=False)
    children: NDArray[np.int32] = field(compare=False, repr=False)
    chances: NDArray[np.int32] = field(compare=False, repr=False)


class Strategies(NamedTuple):
    """All solutions of one game have the same tree."""

    branches: int
    first: Ints
    options: Ints
    children: Ints
    chances: Ints
    rows: Ints  # by bot, as are the next two: its first row of chances
    has_preference: Ints
    knows_of_one: Ints  # It plays the row for the seat of whoever has it.


def strategies_of(bots: Sequence[Bot]) -> Strategies:
    solutions = tuple(dict.fromkeys(bot.solution for bot in bots if bot.solution))
    if not solutions:
        return Strategies(0, slots(0), slots(0), slots(0), slots(0), table(()), table(()), table(()))
    starts = accumulate((len(one.chances) for one in solutions[:-1]), initial=0)
    one, rows = solutions[0], dict(zip(solutions, starts, strict=True))
    return Strategies(
        branches=len(one.options),
        first=one.first.data,
        options=one.options.data,
        children=one.children.data,
        chances=_chances(solutions),
        rows=table(rows[bot.solution] if bot.solution else 0 for bot in bots),
        has_preference=table(bool(bot.preference) for bot in bots),
        knows_of_one=table(bool(bot.restriction) for bot in bots),
    )


@lru_cache(maxsize=2)
def _chances(solutions: tuple[Solution, ...]) -> Ints:
    """They may be large, and are wanted again for every chunk of games. They are only read, so threads share them."""
    return np.concatenate([one.chances for one in solutions]).ravel().data


@jitable
def equilibrium_option(strategies: Strategies, seated: Ints, players: int, query: Query) -> int:
    node, row = 0, strategies.rows[query.bot]
    for step in range(query.state[STEPS] - 1):
        first, count = strategies.first[node], strategies.first[node + 1] - strategies.first[node]
        node = strategies.children[first + index_of(query.history[step], part(strategies.options, first, count), count)]
    if strategies.has_preference[query.bot]:
        row += query.state[DECIDER] - 1
    elif strategies.knows_of_one[query.bot]:
        for seat in range(1, players):
            row += seat * strategies.has_preference[seated[seat + 1]]
    first, count = strategies.first[node], strategies.first[node + 1] - strategies.first[node]
    chances = part(strategies.chances, row * strategies.branches + first, count)
    option = strategies.options[first + weighted(query.stream, chances, count)]
    # A study may have narrowed the options, to see what a card is worth.
    return option if index_of(option, query.options, query.option_count) >= 0 else random_option(query)
