"""Games of a bot's own and games played at random go in, and out come first guesses at the worth of what it overlooks.

Habits can keep a bot from ever earning a scoring item, and then it cannot learn what the item is worth. If random
players earn it at times, the signal that best tells them from the rest shows the way. Each step along it, from where
the bot ends to where they do, is supposed to bring its share of the item. Training then corrects the guess.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from .features import Features
from .selfplay import ENTRIES, Trajectory

RANDOM_GAMES = 128
_AT_TIMES = 0.05  # the share of random players who must earn an item
_TELLING = 4  # standard errors by which they must differ from the rest in a signal


def gains_in(played: Sequence[Trajectory], items: int) -> NDArray[np.int32]:
    """By game, seat and scoring item: its points, if they are above 0."""
    players = len(played[0].outcome.scores)
    points: NDArray[np.int32] = np.array([one.items[: players * items] for one in played])
    return points.clip(0).reshape(len(played), players, items)


def hints(
    features: Features, missed: NDArray[np.bool_], own: Sequence[Trajectory], at_random: Sequence[Trajectory]
) -> Iterator[tuple[slice, NDArray[np.float64]]]:
    """For each item that is `missed` and has a hint: the rows of one signal's table, and the points to add to them."""
    tables = {group[0]: features.tables[name][0] for name, group in features.groups if len(group) == 1}
    usual, ends = _ends(own, len(features.signals)).mean(axis=0), _ends(at_random, len(features.signals))
    gains = gains_in(at_random, features.items).reshape(len(ends), -1)
    for item in np.flatnonzero(missed & ((gains > 0).mean(axis=0) >= _AT_TIMES)):
        has_earned = gains[:, item] > 0
        wanted = ends[has_earned].mean(axis=0)
        errors = np.maximum(ends.std(axis=0), 1e-9) / np.sqrt(has_earned.sum())
        telling = abs(wanted - ends.mean(axis=0)) / errors * (wanted != usual)
        signal = max((one for one in tables if one != item), key=lambda one: telling[one])
        if telling[signal] >= _TELLING:
            size = features.signals[signal].size
            way = np.clip((np.arange(size) - usual[signal]) / (wanted[signal] - usual[signal]), 0, 1)
            yield slice(tables[signal], tables[signal] + size), way * gains[has_earned, item].mean()


def _ends(played: Sequence[Trajectory], width: int) -> NDArray[np.int32]:
    """By game and seat together: the signals of that seat's last entry."""
    ends = np.zeros((len(played), len(played[0].outcome.scores), width), np.int32)
    for game, one in zip(ends, played, strict=True):
        lasts = {seat: entry for entry, seat in enumerate(one.players[: one.facts[ENTRIES]]) if seat}
        for seat, entry in lasts.items():
            game[seat - 1] = one.signals[entry * width : (entry + 1) * width]
    return ends.reshape(-1, width)
