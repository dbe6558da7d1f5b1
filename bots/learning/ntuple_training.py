"""A game and a number of games go in, and out comes the n-tuple network that `learned` gets by playing itself.

Learning is temporal-difference: each position's value is moved toward those that followed it, and so the final score.
A batch is learnt from, in order, while the next one is played.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ...engine.jitable import Engine, Ints, Reals, as_reals, inlined, jitable, real_table
from ..kernels import run_all
from ..kinds import GREEDY, MOVE_STEPS, Bot
from ..preferences import preferences_of
from ..workspace import workspace_of
from .batches import SHAPING, Batches, exploration_for, mean_and_spread
from .models import NTupleModel
from .ntuples import NTuples, move_to, ntuples_of
from .selfplay import Trajectory
from .temporal_difference import decayed, walk_back

_BATCH = 32
_PRECISION = 1 << 24  # of weights, in parts of the spread of scores
_RATE, _LAST_RATE = 0.1, 0.005  # the share of an error that is put right, at the start and the end of training
_TRACE = 0.8  # how much of an error is handed back to the entry before
_DECAY, _INHERITED_RATE = 0.0005, 0.1  # of a weight's own rate
_EXPLORATION = 2
_FIXED_OPPONENTS = 4  # One game in so many has `greedy` in some seats, so that the bot meets other ways than its own.
_SHAPING_FADES, _SHAPING_ENDS = 0.3, 0.8  # as shares of the training. After that only the rules' own points count.


class NTupleTrainer:
    def __init__(self, batches: Batches, key: str) -> None:
        self.batches, self.program, features = batches, batches.game.program, batches.features
        self.model = NTupleModel(key, 1.0, features.tables, 1.0, np.zeros(features.weights, np.int32))
        self.rates = np.ones(features.weights)

    def train(self, games: int, parent: NTupleModel | None, progress: Callable[[int, int], None]) -> NTupleModel:
        """The first batch is played with no weights, to find the scale of the game."""
        progress(0, games)
        played = self._play(range(min(_BATCH, games)), 0, lambda: None)
        (mean, spread), exploration = mean_and_spread(played), exploration_for(played, _EXPLORATION)
        spread = spread or 1.0
        self.model = replace(self.model, spread=spread, unit=max(spread, abs(mean) / 16) / _PRECISION)
        self._learn(played, 0.0, 0.1, 0.0)
        if parent:
            self._inherit(parent)
        elif games > _BATCH:
            self._shape()
        learn = partial(self._learn, [], 0.0, 0.0, 0.0)
        for first in range(_BATCH, games, _BATCH):
            progress(first, games)
            played = self._play(range(first, min(first + _BATCH, games)), exploration, learn)
            rate, fading = _LAST_RATE + _RATE * (1 - first / games), _SHAPING_ENDS - _SHAPING_FADES
            shaping = 0.0 if parent else min(max((_SHAPING_ENDS - first / games) / fading, 0.0), 1.0)
            learn = partial(self._learn, played, rate, rate / 10, shaping)
        learn()
        progress(games, games)
        return self.model

    def _shape(self) -> None:
        model = self.model
        for name in self.batches.features.distances.values():
            start, (size,) = model.tables[name]
            model.weights[start : start + size] = [int(one * model.spread / model.unit) for one in SHAPING[:size]]

    def _inherit(self, parent: NTupleModel) -> None:
        """Takes over each table that has the same name and shape."""
        model = self.model
        for name, (start, shape) in model.tables.items():
            if name in parent.tables and parent.tables[name][1] == shape:
                weights = parent.weights[parent.tables[name][0] :][: math.prod(shape)] * (parent.unit / model.unit)
                model.weights[start : start + len(weights)] = np.clip(weights, -(2**30), 2**30)
        self.rates[model.weights != 0] = _INHERITED_RATE

    def _play(self, games: range, exploration: int, meanwhile: Callable[[], None]) -> list[Trajectory]:
        batches, program, opponent = self.batches, self.program, Bot("greedy", GREEDY, MOVE_STEPS)
        bots = replace(opponent, model=replace(self.model, weights=self.model.weights.copy())), opponent

        def fixed_seats(number: int, key: int) -> int:
            return 0 if key % _FIXED_OPPONENTS else (key >> 8) & ~(2 << number % program.players)

        def task(numbers: range, trajectories: Sequence[Trajectory]) -> None:
            none = preferences_of(program, batches.engine, [None, None])
            space = workspace_of(program, batches.engine, batches.game.knowledge, none, bots, batches.stop, True)
            batches.episodes(space, numbers, trajectories, exploration, fixed_seats)

        return batches.play(games, task, meanwhile)[0]

    def _learn(self, played: list[Trajectory], rate: float, base_rate: float, shaping: float) -> None:
        batches, ntuples = self.batches, ntuples_of(self.program, self.batches.engine, [self.model])

        def update(trajectory: Trajectory) -> _Update:
            extras = (shaping * self.model.spread * batches.nearness(trajectory, seat) for seat in batches.game.seats)
            targets = real_table(score + extra for score, extra in zip(trajectory.outcome.scores, extras, strict=True))
            return _Update(batches.engine, ntuples, trajectory, as_reals(self.rates), targets, rate, base_rate)

        run_all(_update, list(map(update, played)))
        batches.spare += played


class _Update(NamedTuple):
    engine: Engine
    ntuples: NTuples
    trajectory: Trajectory
    rates: Reals
    targets: Reals
    rate: float
    base_rate: float  # for the first feature, which takes up whatever all positions have in common


@jitable
def _update(update: _Update) -> int:
    walk_back(update, _learn, update.trajectory, update.ntuples.encoder.signals, update.targets)
    return 1


@inlined
def _learn(update: _Update, seat: int, signals: Ints, score: int, target: float, is_known: bool) -> float:
    ntuples, unit, limit = update.ntuples, update.ntuples.units[0], 4 * update.ntuples.spreads[0]
    indexes, total, rates = move_to(ntuples, seat, signals), 0, 0.0
    for feature in range(ntuples.encoder.features):
        total += ntuples.weights[indexes[feature]]
        rates += update.rates[indexes[feature]]
    value = score + total * unit
    error = target - value if is_known else 0.0
    if error:
        step = min(max(error, -limit), limit) / unit
        factor = update.rate * step / rates
        for feature in range(ntuples.encoder.features if update.rate else 0):
            index = indexes[feature]
            share = update.rates[index]
            ntuples.weights[index] += int(factor * share)
            update.rates[index] = decayed(share, _DECAY)
        ntuples.weights[indexes[0]] += int(update.base_rate * step)
    return value + _TRACE * error
