"""A game's trajectory and a learner go in, and the learner is taught each position, from the last to the first."""

from collections.abc import Callable
from typing import TypeVar

from ...engine.jitable import Ints, Reals, inlined, part
from .selfplay import ENTRIES, IS_OVER, Trajectory

_Learner = TypeVar("_Learner")


@inlined
def walk_back(
    learner: _Learner,
    learn: Callable[[_Learner, int, Ints, int, float, bool], float],
    trajectory: Trajectory,
    width: int,
    targets: Reals,
) -> None:
    """`targets` are by seat from 0, and start as what the game was worth. An entry has `width` signals.

    `learn` takes a seat, its signals, its score, its target and whether that is known. It returns the target for the
    entry before. What followed a move made at random says nothing about the position before it.
    """
    known = -1 if trajectory.facts[IS_OVER] else 0  # the set of seats that have a target
    for entry in range(trajectory.facts[ENTRIES] - 1, -1, -1):
        seat, signals = trajectory.players[entry] - 1, part(trajectory.signals, entry * width, width)
        if seat < 0:
            known = 0
            continue
        targets[seat] = learn(learner, seat, signals, trajectory.scores[entry], targets[seat], known >> seat & 1 == 1)
        known |= 1 << seat


@inlined
def decayed(rate: float, decay: float) -> float:
    """A weight's own rate falls as one over the root of its uses, so that rare ones catch up."""
    return rate - min(decay * rate * rate * rate, rate / 2)
