"""A state and a player go in, and out come the signals that the player's features are made of."""

from collections.abc import Callable
from math import prod
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ...dsl.ir.expressions import Function
from ...dsl.ir.layout import FAULT
from ...dsl.ir.program import SCORES, Program, Readable, Readout
from ...dsl.typed.types import NUMBER
from ...engine.jitable import Engine, Ints, inlined, lowest, part, ragged, read, slots, table
from ..readers import once, reader_for
from .features import Features
from .signals import LEVELS, WIDEST

_Sum = TypeVar("_Sum")
_AT_ONCE = 48  # signals whose changes are found in one go. They fit in one set, and fill whole vectors.
_LEVELS = np.array(LEVELS, np.int32)


class Encoder(NamedTuple):
    """The first signals are the levels of the score's `items`, and `machine` reads the rest."""

    machine: Any
    items: int
    signals: int
    features: int
    stage: int  # which signal that is, as are the next two
    round: int
    place: int
    levels: Ints
    starts: Ints  # by feature: where its table is
    uses: Ints  # ragged, by signal: each feature that it is in, followed by its stride in that feature's table
    fresh: Ints  # room for one position's signals


def encoder_of(program: Program, engine: Engine, features: Features) -> Encoder:
    machine = reader_for(program, engine, features, lambda: (readout_of(program, features),))
    starts, uses = once(program, features, lambda: _starts_and_uses(features))
    sizes = features.items, len(features.signals), len(features.groups)
    return Encoder(machine, *sizes, *features.clocks, _LEVELS.data, starts, uses, slots(len(features.signals)))


def readout_of(program: Program, features: Features) -> Readout:
    functions = (
        Function(f"$signal.{number}", (features.me,), signal.expr)
        for number, signal in enumerate(features.signals[features.items :])
    )
    return Readout("signals", tuple(Readable(program.about, NUMBER, function) for function in functions))


def _starts_and_uses(features: Features) -> tuple[Ints, Ints]:
    uses: list[list[int]] = [[] for _ in features.signals]
    for feature, (name, group) in enumerate(features.groups):
        for axis, number in enumerate(group):
            uses[number] += feature, prod(features.tables[name][1][axis + 1 :])
    return table(features.tables[name][0] for name, _ in features.groups), ragged(uses)


@inlined
def time_of(engine: Engine, encoder: Encoder, signals: Ints) -> int:
    """The round and the place in it, as one number."""
    return signals[encoder.round] * 2 * (engine.players + 1) + signals[encoder.place]


@inlined
def score_of(engine: Engine, state: Ints, player: int, items: Ints, count: int) -> int:
    """A score that has no meaning until the game is over counts as 0, as do its first `count` items."""
    score = read(engine.machine, state, SCORES, player, items)
    if state[FAULT]:
        state[FAULT] = score = 0
        for item in range(count):
            items[item] = 0
    return score


@inlined
def encode(engine: Engine, encoder: Encoder, state: Ints, player: int, signals: Ints) -> int:
    """Writes the player's signals, and returns their score."""
    score = score_of(engine, state, player, signals, encoder.items)
    for item in range(encoder.items):
        signals[item] = encoder.levels[min(max(signals[item], -WIDEST), WIDEST) + WIDEST]
    read(encoder.machine, state, 0, player, part(signals, encoder.items, encoder.signals - encoder.items))
    return score


@inlined
def update_indexes(
    encoder: Encoder, signals: Ints, seen: Ints, indexes: Ints, moved: Callable[[_Sum, int, int], int], total: _Sum
) -> int:
    """Brings each feature's index from the signals last `seen` to these. Few change from one position to the next.

    `moved` is told of each index before and after, to keep up a `total`. The sum of what it returns comes out.
    """
    uses, result = encoder.uses, 0
    for first in range(0, encoder.signals, _AT_ONCE):
        changed, new, old = 0, part(signals, first, _AT_ONCE), part(seen, first, _AT_ONCE)
        for place in range(min(_AT_ONCE, encoder.signals - first)):  # with no branch, so that it is done in vectors
            changed |= (new[place] != old[place]) << place
        while changed:
            signal, changed = first + lowest(changed), changed & (changed - 1)
            change, seen[signal] = signals[signal] - seen[signal], signals[signal]
            use, end = uses[signal], uses[signal + 1]
            while use < end:
                before = indexes[uses[use]]
                indexes[uses[use]] = after = before + change * uses[use + 1]
                result += moved(total, before, after)
                use += 2
    return result
