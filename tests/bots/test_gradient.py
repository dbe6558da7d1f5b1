"""The lazy updates of `expert`'s network, against the plain rule that they stand for."""

from types import SimpleNamespace

import numpy as np
import pytest

from karesansui.bots.learning import gradient
from karesansui.bots.learning.encoding import Encoder
from karesansui.bots.learning.network import LINEAR
from karesansui.bots.learning.selfplay import Trajectory
from karesansui.engine.jitable import LANES, Engine, as_reals, ragged, slots, table

# Signal 0 is the clock, which stands still. Features 0 and 1 share a table, and so do 2 and 3, which are gradual.
STARTS, GRADUAL, STRIDES = [0, 0, 3, 3, 12], [0, 0, 9, 9, 0], [{1: 1}, {2: 1}, {3: 1}, {4: 1}, {1: 3, 2: 1}]
SIZES, ROWS, PLAYERS, RATE = [1, 3, 3, 9, 9], 21, 2, 0.1


def eagerly(rows, rates, outputs, game, targets):
    for seat, target in enumerate(targets, 1):
        for signals in game.signals[game.players == seat][::-1]:
            used = [
                start + sum(signals[one] * by for one, by in each.items())
                for start, each in zip(STARTS, STRIDES, strict=True)
            ]
            hidden = rows[used].sum(axis=0)
            slopes = np.where((np.arange(LANES) >= LINEAR) & (hidden < 0), -outputs, outputs)
            value, shares, total = slopes @ hidden, np.zeros(ROWS), 0
            for row, start, size in zip(used, STARTS, GRADUAL, strict=True):
                near = np.arange(start, start + size) if size else np.array([row])
                reach = gradient._REACH if size else 1
                shares[near] += rates[row] * np.maximum(0, reach - abs(near - row))
                total += rates[row] * reach
            rows += np.outer(shares, slopes) * RATE * (target - value) / (slopes @ slopes * total)
            target = value + gradient._TRACE * (target - value)


def lazily(rows, rates, outputs, games, targets):
    uses = [[part for at, each in enumerate(STRIDES) if one in each for part in (at, each[one])] for one in range(5)]
    encoder = Encoder(None, 0, 5, 5, 0, 0, 0, slots(1), table(STARTS), ragged(uses), slots(5))
    memory = *map(as_reals, (outputs, rows, rates, np.zeros(1))), table(GRADUAL), gradient.lazy_of(encoder, ROWS)
    for game in games:
        entries = len(game.players)
        played = Trajectory(
            table([entries, 0, 1, 0]), None, game.players.data, slots(entries), game.signals.ravel().data, None
        )
        gradient.descend(
            gradient.Descent(
                Engine(None, PLAYERS, 0, 0, 0), encoder, *memory, RATE, 0, 1e9, played, as_reals(np.array(targets))
            )
        )


def games_of(random):
    return [
        SimpleNamespace(players=random.integers(1, 3, 30), signals=random.integers(0, SIZES, (30, 5))) for _ in range(3)
    ]


@pytest.mark.parametrize("seed", range(3))
def test_lazy_updates_come_to_the_same_weights(monkeypatch, seed):
    monkeypatch.setattr(gradient, "_DECAY", 0)
    random = np.random.default_rng(seed)
    start, rates, outputs = random.normal(size=(ROWS, LANES)), random.uniform(0.2, 1, ROWS), random.normal(size=LANES)
    expected, rows, games = start.copy(), start.astype(np.float32), games_of(random)
    for game in games:
        eagerly(expected, rates, outputs, game, [40.0, -25.0])
    lazily(rows, rates, outputs, games, [40.0, -25.0])
    assert abs(expected - start).max() > 0.1
    assert rows == pytest.approx(expected, abs=1e-3)


def test_a_row_learns_more_slowly_by_each_use():
    random = np.random.default_rng(1)
    rates, games = np.ones(ROWS), games_of(random)
    lazily(random.normal(size=(ROWS, LANES)).astype(np.float32), rates, np.ones(LANES), games, [40.0, -25.0])
    uses = np.bincount(np.concatenate([game.signals[:, 1:3].ravel() for game in games]))
    assert 1 / rates[:3] ** 2 - 1 == pytest.approx(2 * gradient._DECAY * uses, rel=0.1)
