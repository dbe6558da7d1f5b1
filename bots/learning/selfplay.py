"""Bots in training go in, they play one game against each other, and its trajectory comes out. It is jitable."""

from typing import NamedTuple

import numpy as np

from ...dsl.ir.layout import CHANCE, DECIDER, FAULT, MOVES, OVER
from ...engine.jitable import Engine, Ints, apply, copy, inlined, jitable, numbers, options, part, slots
from ...engine.random_streams import below, joined, weighted
from ...engine.winners import Outcome, is_unfinished, settle
from ..greedy import greedy
from ..outcomes import Aim, win_points
from ..policy import Query, stream_key
from ..workspace import Workspace
from .encoding import Encoder, encode, score_of
from .expert import Expert
from .planning import expert_option

MOST_ENTRIES = 4096  # A longer game is cut short.
ENTRIES, DECISIONS, IS_OVER, IS_UNFINISHED = range(4)
ONE_IN = 1 << 16
_ONLOOKERS = 4  # One in so many of those who had no say in a move note its result all the same.


class Trajectory(NamedTuple):
    """One game. An entry is how things stood for a player after a move."""

    facts: Ints  # its `ENTRIES`, its `DECISIONS`, and how it ended
    outcome: Outcome
    players: Ints  # by entry, as are the rest. It is 0 where someone went on to try a move at random.
    scores: Ints
    signals: Ints
    items: Ints  # by seat: those of the final score


def trajectory_of(outcome: Outcome, signals: int) -> Trajectory:
    entries = slots(MOST_ENTRIES), numbers(MOST_ENTRIES), slots(MOST_ENTRIES * signals)
    return Trajectory(numbers(4), outcome, *entries, slots(len(outcome.scores) * len(outcome.items)))


def trimmed(trajectory: Trajectory) -> Trajectory:
    """A copy of its facts and entries, with no room for more. Its outcome and items are not copied."""
    entries, width = max(1, trajectory.facts[ENTRIES]), len(trajectory.signals) // MOST_ENTRIES
    used = (
        trajectory.facts,
        trajectory.players[:entries],
        trajectory.scores[:entries],
        trajectory.signals[: entries * width],
    )
    facts, players, scores, signals = (np.array(memory).data for memory in used)
    return trajectory._replace(facts=facts, players=players, scores=scores, signals=signals)


class Episode(NamedTuple):
    """The learner is bot 0 of the `workspace` or else of the `expert`. A sparring partner is bot 1."""

    engine: Engine
    encoder: Encoder
    aim: Aim
    workspace: Workspace | None
    expert: Expert | None
    blank: Ints
    state: Ints
    offered: Ints
    streams: Ints  # for the game, and then for each seat
    stop: Ints
    trajectory: Trajectory
    key: int
    exploration: int  # of `ONE_IN` decisions are made at random
    fixed_seats: int  # the set of seats that do not learn


@jitable
def self_play(episode: Episode) -> int:
    """Returns 0 if it was stopped, a rule failed or a decision had no option. `episode.state` then shows which."""
    engine, trajectory, state, offered = episode.engine, episode.trajectory, episode.state, episode.offered
    rng = episode.streams
    rng[0] = joined(episode.key, 0)
    _take_seats(episode, episode.workspace)
    copy(state, episode.blank, engine.size)
    apply(engine.machine, state, 0)
    entries, decisions, deciders = 0, 0, 0
    while state[DECIDER] != OVER and not state[FAULT] and entries + engine.players < MOST_ENTRIES:
        count, move, seat = options(engine.machine, state, offered), state[MOVES], state[DECIDER]
        if count == 0 or state[FAULT] or episode.stop[0]:
            return 0
        option = offered[0]
        if seat == CHANCE:
            option = offered[weighted(rng, part(offered, engine.most_options, count), count)]
        elif count > 1:
            decisions, deciders = decisions + 1, deciders | 1 << seat
            if below(rng, ONE_IN) < episode.exploration:
                option = offered[below(rng, count)]
                trajectory.players[entries] = 0
                entries += 1
            else:
                query = Query(state, offered, offered, count, episode.fixed_seats >> seat & 1, part(rng, seat, 1))
                option = _option(episode.workspace, episode.expert, query)
        apply(engine.machine, state, option)
        if state[MOVES] != move and state[DECIDER] != OVER and not state[FAULT]:
            for player in range(1, engine.players + 1):
                if not episode.fixed_seats >> player & 1 and (deciders >> player & 1 or below(rng, _ONLOOKERS) == 0):
                    entries = _note(episode, entries, player)
            deciders = 0
    if state[DECIDER] == OVER and not state[FAULT]:
        settle(engine, trajectory.outcome, state)
    for seat in range(0 if state[FAULT] else engine.players):
        items = part(trajectory.items, seat * episode.encoder.items, episode.encoder.items)
        trajectory.outcome.scores[seat] = score_of(engine, state, seat + 1, items, episode.encoder.items)
        trajectory.outcome.scores[seat] += win_points(engine, episode.aim, state, seat + 1)
    facts = trajectory.facts
    facts[ENTRIES], facts[DECISIONS] = entries, decisions
    facts[IS_OVER], facts[IS_UNFINISHED] = state[DECIDER] == OVER, is_unfinished(state)
    return int(not state[FAULT])


@jitable
def _note(episode: Episode, entry: int, player: int) -> int:
    trajectory, width = episode.trajectory, episode.encoder.signals
    signals = part(trajectory.signals, entry * width, width)
    trajectory.players[entry] = player
    trajectory.scores[entry] = encode(episode.engine, episode.encoder, episode.state, player, signals)
    return entry + 1


@inlined
def _take_seats(episode: Episode, workspace: Workspace | None) -> None:
    for seat in range(1, episode.engine.players + 1):
        episode.streams[seat] = stream_key(episode.key, seat)
        if workspace is not None:
            workspace.plans.lengths[seat] = 0


@inlined
def _option(workspace: Workspace | None, expert: Expert | None, query: Query) -> int:
    if expert is not None:
        return expert_option(expert, query)
    return greedy(workspace, query) if workspace is not None else 0
