"""A game and an effort go in, and out comes the network that `expert` gets by playing itself.

A batch of games is learnt from while the next one is played, together with some earlier games drawn at random.
"""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...dsl.ir.program import SCORES
from ...engine.jitable import LANES, aligned, table
from ..kernels import run_all
from ..preferences import preferences_of
from .batches import SHAPING, Batches, exploration_for, mean_and_spread
from .expert import expert_of
from .gradient import Descent, descend, lazy_of
from .hints import RANDOM_GAMES, gains_in, hints
from .models import FIXED_POINT, NetworkModel
from .network import FULL_WEIGHT, LINEAR, output_weights
from .selfplay import ENTRIES, IS_UNFINISHED, ONE_IN, Trajectory, trimmed
from .statistics import no_counts
from .transfer import transferred

# An effort of 1 ends after so much work, in steps of look-ahead, or so many games, which is fewer for a simple game.
_WORK, _FEWEST_GAMES, _GAMES_A_ROW, _MOST_GAMES = 1_000_000_000, 20_000, 4, 150_000
_CONTINUED = 0.2  # the share of that for a training that starts from other weights
_BATCH = 32
_RATE, _CONTINUED_RATE, _LAST_RATE = 0.1, 0.05, 0.005  # the share of an error that is put right
_EXPLORATION, _LEAST_EXPLORED = 3, 0.03  # decisions of a game, and their share in a long one
_REPLAYS, _MOST_KEPT, _MOST_KEPT_SIGNALS = 3, 1000, 30_000_000  # Each game is learnt from so many more times.
# Weights shrink after each batch, by this much of the rate, or they would learn the luck of single games. That is less
# of a danger in a training of more games than these. The first unit holds what is supposed at the start, and is spared.
_WEIGHT_DECAY, _FEW_GAMES = 0.5, 4500
_NOISE = 0.02  # in the first weights, without which the hidden units would all learn the same
# At first, scoring items that are seldom earned count extra, or a plan that takes many turns would never be found.
_OPTIMISM, _OPTIMISM_FADES, _OPTIMISM_ENDS = 0.7, 0.3, 0.8
_MEMORY = 0.95  # of running averages, from one batch to the next


class NetworkTrainer:
    def __init__(self, batches: Batches, key: str) -> None:
        self.batches, self.program, self.key, features = batches, batches.game.program, key, batches.features
        self.rows, self.rates = aligned(np.zeros((features.weights, LANES), np.float32)), np.ones(features.weights)
        self.rounded = aligned(np.zeros(self.rows.shape, np.int16))
        self.biases = np.zeros([features.signals[clock].size for clock in features.clocks[1:]])
        signals = ((name, features.signals[group[0]]) for name, group in features.groups)
        self.gradual = [(name, one if one.is_gradual else None) for name, one in signals]
        self.counts = no_counts(self.program)
        self.spread = self.unit = 1.0
        self.games = self.work = 0
        self.random = np.random.default_rng(batches.key)
        self.kept: deque[tuple[Trajectory, NDArray[np.float64]]] = deque()
        bodies = ((item.about.id, item.function.body) for item in self.program.readouts[SCORES].measures)
        self.items = [f"{name} {body.lo} {body.hi}" for name, body in bodies]
        self.earned = np.zeros(len(self.items))  # how often each item is above 0
        self.new_items, self.has_new_goals = np.ones(len(self.items)), True

    def train(self, effort: float, parent: NetworkModel | None, progress: Callable[[int, int], None]) -> NetworkModel:
        share = _CONTINUED if parent else 1
        most_games = math.ceil(effort * share * min(_MOST_GAMES, _FEWEST_GAMES + _GAMES_A_ROW * len(self.rows)))
        progress(0, most_games)
        if parent:
            self._inherit(parent)
        played = self._play(0, lambda: None)
        exploration = max(exploration_for(played, _EXPLORATION), int(_LEAST_EXPLORED * ONE_IN))
        if not parent:
            self._initialise(played)
        if self._take_hints(played) and parent:  # Carrying on is too short for a new way to play.
            return NetworkTrainer(self.batches, self.key).train(effort * (1 + share), None, progress)
        learn = partial(self._learn, played, 0.0, 0.0, 0.0)
        while (done := max(self.work / (effort * share * _WORK), self.games / most_games)) < 1:
            expected_games = round(self.games / done)
            progress(self.games, expected_games)
            played = self._play(exploration, learn)
            rate = _LAST_RATE + (_CONTINUED_RATE if parent else _RATE) * (1 - done)
            optimism = min(max((_OPTIMISM_ENDS - done) / (_OPTIMISM_ENDS - _OPTIMISM_FADES), 0.0), 1.0)
            decay = rate * _WEIGHT_DECAY * min(1, _FEW_GAMES * share / expected_games)
            learn = partial(self._learn, played, rate, optimism, decay)
        learn()
        progress(self.games, self.games)
        return self._model()

    def _initialise(self, played: list[Trajectory]) -> None:
        """From a batch that was played with no weights, to find the scale of the game."""
        features, (mean, spread) = self.batches.features, mean_and_spread(played)
        self.spread = spread or 1.0
        self.unit = max(self.spread, abs(mean) / 8)
        gradual = dict(self.gradual)
        for name, (start, shape) in features.tables.items():
            if signal := gradual.get(name):
                steps = np.arange(signal.size) - signal.size // 2
                self.rows[start : start + signal.size, 0] = steps * (signal.slope * self.spread / self.unit)
            elif len(shape) == 1:
                noise = self.random.random((shape[0], LANES - LINEAR)) * 2 - 1
                self.rows[start : start + shape[0], LINEAR:] = _NOISE * noise
        for name in features.distances.values():
            start, (size,) = features.tables[name]
            self.rows[start : start + size, 0] = np.array(SHAPING[:size]) * (self.spread / self.unit)
        self.rows *= FIXED_POINT

    def _inherit(self, parent: NetworkModel) -> None:
        """Only what is new or changed is explored afresh, so that the rest is not unsettled."""
        features = self.batches.features
        self.spread, self.unit = parent.spread, parent.unit
        self.biases[:] = parent.biases[:, np.minimum(np.arange(self.biases.shape[1]), parent.biases.shape[1] - 1)]
        rows, sources = transferred(parent, features)
        self.rows[rows], self.rates[rows] = parent.rows[sources], parent.rates[sources]
        self.new_items = np.array([item not in parent.items for item in self.items], np.float64)
        self.has_new_goals = any(features.labels[card] != parent.labels.get(card) for card in features.goal_cards)

    def _take_hints(self, played: list[Trajectory]) -> bool:
        """Says whether there were any."""
        missed = (self.new_items > 0) & ~gains_in(played, len(self.items)).any(axis=(0, 1))
        if not missed.any():
            return False
        task = partial(self._episodes, self._model(), ONE_IN)
        at_random, _ = self.batches.play(range(RANDOM_GAMES), task, lambda: None)
        found = list(hints(self.batches.features, missed, played, at_random))
        for rows, points in found:
            self._make_room(points.max() / 2)
            self.rows[rows, 0] += points * (FIXED_POINT / self.unit)
        return bool(found)

    def _model(self) -> NetworkModel:
        """Its rows are good until the next call."""
        features, rows = self.batches.features, np.rint(self.rows, out=self.rounded, casting="unsafe")
        weights = rows, self.biases.copy(), self.rates.astype(np.float32), self.counts
        return NetworkModel(self.key, self.spread, features.tables, self.unit, features.labels, self.items, *weights)

    def _play(self, exploration: int, meanwhile: Callable[[], None]) -> list[Trajectory]:
        task = partial(self._episodes, self._model(), exploration)
        played, results = self.batches.play(range(self.games, self.games + _BATCH), task, meanwhile)
        self.counts = sum((counted for counted, _ in results), _MEMORY * self.counts)
        self.games, self.work = self.games + _BATCH, self.work + sum(work for _, work in results)
        return played

    def _episodes(
        self, model: NetworkModel, exploration: int, numbers: range, trajectories: Sequence[Trajectory]
    ) -> tuple[NDArray[np.float64], int]:
        """One thread's games. What the expert counted in them comes out, and its work."""
        batches, none = self.batches, preferences_of(self.program, self.batches.engine, [None])
        expert = expert_of(self.program, batches.engine, batches.game.knowledge, none, [model], batches.stop, True)
        batches.episodes(expert, numbers, trajectories, exploration)
        return np.asarray(expert.counted), expert.work[0]

    def _learn(self, played: list[Trajectory], rate: float, optimism: float, decay: float) -> None:
        batches, features = self.batches, self.batches.features
        self._rescale(played)
        fresh = list(zip(map(trimmed, played), self._targets(played, optimism), strict=True))
        batches.spare += played
        self.kept += fresh
        again = [self.kept[index] for index in self.random.integers(0, len(self.kept), _REPLAYS * len(played))]
        encoder, outputs = batches.encoder(), output_weights(features) * (self.unit / (FIXED_POINT * FULL_WEIGHT))
        weights: Any = (array.ravel().data for array in (outputs, self.rows, self.rates, self.biases))
        gradual = table(signal.size if signal else 0 for _, signal in self.gradual)
        steps = rate, rate / 5 or 0.1, 4 * self.unit  # With no rate, the biases alone find the level of the scores.
        fixed = batches.engine, encoder, *weights, gradual, lazy_of(encoder, len(self.rows)), *steps
        run_all(descend, [Descent._make((*fixed, one, targets.copy().data)) for one, targets in (*again, *fresh)])
        self.rows *= np.array([1] + [1 - decay] * (LANES - 1), np.float32)
        size = encoder.signals * max(1, *(trajectory.facts[ENTRIES] for trajectory, _ in fresh))
        while len(self.kept) > min(_MOST_KEPT, _MOST_KEPT_SIGNALS // size):
            self.kept.popleft()

    def _rescale(self, played: list[Trajectory]) -> None:
        """Scores can grow many times over as play improves."""
        mean, spread = mean_and_spread(played)
        self.spread += (1 - _MEMORY) * ((spread or self.spread) - self.spread)
        self._make_room(max(self.spread, abs(mean) / 8))

    def _make_room(self, spread: float) -> None:
        """So that the sums go on fitting in 16 bits, where values vary by this much."""
        while spread > 2 * self.unit:
            self.unit *= 2
            self.rows /= 2

    def _targets(self, played: list[Trajectory], optimism: float) -> NDArray[np.float64]:
        """What each game was worth to each seat."""
        scores, shares = (np.array([getattr(one.outcome, name) for one in played]) for name in ("scores", "shares"))
        gains = gains_in(played, len(self.items))
        self.earned += max(1 - _MEMORY, _BATCH / self.games) * ((gains > 0).mean(axis=(0, 1)) - self.earned)
        targets: NDArray[np.float64] = scores.astype(np.float64)
        if self.program.plays_to_win:
            targets += shares / 2  # Half a point is enough to settle a tie.
            is_unfinished = np.array([bool(one.facts[IS_UNFINISHED]) for one in played])
            targets[is_unfinished] = scores[is_unfinished].min(axis=1, keepdims=True)
        for item, rarity in enumerate(self.new_items * (1 - self.earned)):
            targets += optimism * _OPTIMISM * rarity * rarity * gains[:, :, item]
        if optimism and self.has_new_goals:
            seats = self.batches.game.seats
            nearness = np.array([[self.batches.nearness(one, seat) for seat in seats] for one in played])
            targets += optimism * self.spread * nearness
        return targets
