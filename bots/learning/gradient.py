"""A game's trajectory goes in, and the network's weights move toward what followed each position. It is jitable.

This is temporal-difference learning, TD(λ), with each step scaled to put right a fixed share of the error.

A step moves the rows of all features the same way, each by its own share, and few features change between one position
of a seat and the next. So the updates are lazy. The steps are added up in `moved`, and a row in use stands for
`rows[row] + shares[row] * moved`. It is written, and its own rate falls, only when a feature comes or goes.
"""

from typing import NamedTuple

import numpy as np

from ...engine.jitable import (
    LANES,
    Engine,
    Ints,
    Reals,
    add_scaled,
    aligned,
    as_reals,
    copy,
    inlined,
    jitable,
    part,
    reals,
    slots,
    table,
)
from .encoding import Encoder, time_of, update_indexes
from .network import LINEAR
from .selfplay import Trajectory
from .temporal_difference import decayed, walk_back

_TRACE = 0.75  # how much of an error is handed back to the entry before
_REACH = 4  # A gradual signal's row learns so many times as fast, and each further row once less.
_DECAY = 0.005  # of a row's own rate, for each step
_NO_ROW = -1
_SEAT, _STEPS = range(2)  # the seat that is being learnt from, and its steps so far
_SHARES, _RATES = range(2)  # sums over the features


class Lazy(NamedTuple):
    """Between two trajectories no row is in use, and all of this is free to be used again."""

    seen: Ints  # by signal
    indexes: Ints  # by feature, as are the next three
    held: Ints  # the row that it has in use
    rates: Reals  # that row's, when the feature came to it
    arrivals: Ints  # the step at which it did
    users: Ints  # by row, as is the next: how many features have it in use
    shares: Reals
    stored: Reals  # by unit, as are the next two: the sum of the features' rows as they are written
    moved: Reals
    hidden: Reals
    place: Ints
    totals: Reals


def lazy_of(encoder: Encoder, rows: int) -> Lazy:
    stored, moved, hidden = map(as_reals, aligned(np.zeros((3, LANES), np.float32)))
    return Lazy(
        seen=slots(encoder.signals),
        indexes=table(encoder.starts[: encoder.features]),
        held=table([_NO_ROW] * encoder.features),
        rates=reals(encoder.features),
        arrivals=slots(encoder.features),
        users=slots(rows),
        shares=reals(rows),
        stored=stored,
        moved=moved,
        hidden=hidden,
        place=slots(2),
        totals=reals(2),
    )


class Descent(NamedTuple):
    engine: Engine
    encoder: Encoder
    outputs: Reals  # by stage and unit, in points
    rows: Reals
    rates: Reals
    biases: Reals
    gradual: Ints  # by feature: the size of its table if its signal is gradual, or 0
    lazy: Lazy
    rate: float
    bias_rate: float
    limit: float  # on the size of an error
    trajectory: Trajectory
    targets: Reals


@jitable
def descend(descent: Descent) -> int:
    lazy = descent.lazy
    for seat in range(descent.engine.players):
        lazy.place[_SEAT], lazy.place[_STEPS], lazy.totals[_SHARES], lazy.totals[_RATES] = seat, 0, 0.0, 0.0
        for unit in range(LANES):
            lazy.stored[unit] = lazy.moved[unit] = 0.0
        walk_back(descent, _learn, descent.trajectory, descent.encoder.signals, descent.targets)
        for feature in range(descent.encoder.features):
            _leave(descent, feature)
    return 1


@inlined
def _learn(descent: Descent, seat: int, signals: Ints, score: int, target: float, is_known: bool) -> float:
    encoder, lazy = descent.encoder, descent.lazy
    hidden, totals = lazy.hidden, lazy.totals
    if seat != lazy.place[_SEAT]:
        return target
    update_indexes(encoder, signals, lazy.seen, lazy.indexes, _ignore, 0)
    for feature in range(encoder.features):
        if lazy.indexes[feature] != lazy.held[feature]:
            _leave(descent, feature)
            _arrive(descent, feature, lazy.indexes[feature])
    copy(hidden, lazy.stored, LANES)
    add_scaled(hidden, lazy.moved, totals[_SHARES])
    time = time_of(descent.engine, encoder, signals)
    outputs = part(descent.outputs, signals[encoder.stage] * LANES, LANES)
    value, steepness = score + descent.biases[time], 0.0
    for unit in range(LANES):  # `hidden` becomes the gradient.
        slope = outputs[unit] * (1 - 2 * ((unit >= LINEAR) & (hidden[unit] < 0)))
        value, steepness, hidden[unit] = value + slope * hidden[unit], steepness + slope * slope, slope
    error = target - value if is_known else 0.0
    step = min(max(error, -descent.limit), descent.limit)
    descent.biases[time] += descent.bias_rate * step
    if descent.rate and step:
        add_scaled(lazy.moved, hidden, descent.rate * step / (steepness * totals[_RATES]))
        lazy.place[_STEPS] += 1
    return value + _TRACE * error


@inlined
def _arrive(descent: Descent, feature: int, row: int) -> None:
    lazy = descent.lazy
    lazy.held[feature], lazy.rates[feature], lazy.arrivals[feature] = row, descent.rates[row], lazy.place[_STEPS]
    _follow(descent, feature, lazy.rates[feature])
    _use(descent, row, 1)


@inlined
def _leave(descent: Descent, feature: int) -> None:
    lazy, row = descent.lazy, descent.lazy.held[feature]
    if row != _NO_ROW:
        _use(descent, row, -1)
        _follow(descent, feature, -lazy.rates[feature])
        descent.rates[row] = decayed(descent.rates[row], _DECAY * (lazy.place[_STEPS] - lazy.arrivals[feature]))
        lazy.held[feature] = _NO_ROW


@inlined
def _use(descent: Descent, row: int, change: int) -> None:
    """The row counts once more in the sums, or once less."""
    lazy = descent.lazy
    lazy.users[row] += change
    lazy.totals[_SHARES] += change * lazy.shares[row]
    add_scaled(lazy.stored, part(descent.rows, row * LANES, LANES), float(change))


@inlined
def _follow(descent: Descent, feature: int, rate: float) -> None:
    """The feature's row, and those near it, follow further steps by so much more. What they stand for is unchanged."""
    lazy, own, size = descent.lazy, descent.lazy.held[feature], descent.gradual[feature]
    start, reach = descent.encoder.starts[feature] if size else own, _REACH if size else 1
    lazy.totals[_RATES] += rate * reach
    for row in range(max(own - reach + 1, start), min(own + reach, start + max(size, 1))):
        share, users = rate * (reach - abs(row - own)), lazy.users[row]
        lazy.shares[row] += share
        add_scaled(part(descent.rows, row * LANES, LANES), lazy.moved, -share)
        if users:
            lazy.totals[_SHARES] += users * share
            add_scaled(lazy.stored, lazy.moved, -users * share)


@inlined
def _ignore(total: int, before: int, after: int) -> int:
    """A feature may pass through several rows on its way, and only the last is put to use."""
    return 0
