"""The two halves of training, both portable: a game is played into a diary, and weights learn from the diary.

Learning is temporal-difference: each position's value is moved toward those that followed it, and so the final score.
"""

from typing import NamedTuple

from ..dsl.model.state import CHANCE, DECIDER, FAULT, MOVES, OVER
from ..engine.luck import below, joined, weighted
from ..engine.portable import Ints, Reals, apply, copy, inlined, options, part, portable
from .greedy import greedy
from .minds import Minds, take_seat
from .valuing import look_at, score_of, sense
from .wits import Senses, Wits

MOST_ENTRIES = 4096  # A longer game is cut short.
LEARNER, SPARRER = range(2)
ONE_IN = 1 << 16
_TRACE = 0.8  # how much of an error is handed back to the entry before
_TIRING = 0.0005
_ONLOOKERS = 4  # One in so many of those who had no say in a move note its result all the same.


class Diary(NamedTuple):
    """One game. An entry is how things stood for a player after a move."""

    facts: Ints  # entries, decisions, and whether the game was played to its end
    finals: Ints  # by player
    players: Ints  # by entry, as are the rest. It is 0 where someone went on to try a move at random.
    scores: Ints
    signals: Ints


class Practice(NamedTuple):
    minds: Minds
    wits: Wits
    diary: Diary
    blank: Ints
    state: Ints
    offered: Ints
    luck: Ints
    key: int
    daring: int  # of `ONE_IN` decisions are made at random
    sparrers: int  # the set of seats that `greedy` takes


class Lesson(NamedTuple):
    """`wits` has the weights to change. A weight's `eagerness` falls as it is used, so that rare ones catch up."""

    minds: Minds
    wits: Wits
    diary: Diary
    eagerness: Reals
    targets: Reals  # by player. They start as what the game was worth.
    rate: float
    base_rate: float  # for the first feature, which takes up whatever all positions have in common


@portable
def practise(practice: Practice) -> int:
    """Returns 0 if it was stopped, a rule failed or a decision had no option. `practice.state` then shows which."""
    minds, diary, state, offered, luck = practice.minds, practice.diary, practice.state, practice.offered, practice.luck
    engine, wits = minds.engine, practice.wits
    for seat in range(1, engine.players + 1):
        take_seat(minds, seat, SPARRER if practice.sparrers >> seat & 1 else LEARNER, practice.key)
    luck[0] = joined(practice.key, 0)
    copy(state, practice.blank, engine.size)
    apply(engine.machine, state, 0)
    entries, decisions, deciders = 0, 0, 0
    while state[DECIDER] != OVER and not state[FAULT] and entries + engine.players < MOST_ENTRIES:
        count, move, seat = options(engine.machine, state, offered), state[MOVES], state[DECIDER]
        if count == 0 or state[FAULT] or minds.workspace.stop[0]:
            return 0
        option = offered[0]
        if seat == CHANCE:
            option = offered[weighted(luck, part(offered, engine.most_options, count), count)]
        elif count > 1:
            decisions, deciders = decisions + 1, deciders | 1 << seat
            if below(luck, ONE_IN) < practice.daring:
                option = offered[below(luck, count)]
                diary.players[entries] = 0
                entries += 1
            else:
                wits.thinker[0], wits.thinker[1] = minds.seated[seat], seat
                option = greedy(minds, state, offered, count)
        apply(engine.machine, state, option)
        if state[MOVES] != move and state[DECIDER] != OVER and not state[FAULT]:
            for player in range(1, engine.players + 1):
                if minds.seated[player] == LEARNER and (deciders >> player & 1 or below(luck, _ONLOOKERS) == 0):
                    signals = part(diary.signals, entries * wits.senses.signals, wits.senses.signals)
                    diary.players[entries] = player
                    diary.scores[entries] = sense(engine, wits.senses, state, player, signals)
                    entries += 1
            deciders = 0
    if state[FAULT]:
        return 0
    diary.facts[0], diary.facts[1], diary.facts[2] = entries, decisions, int(state[DECIDER] == OVER)
    for player in range(1, engine.players + 1):
        diary.finals[player] = score_of(engine, state, player, minds.workspace.items, 0)
    return 1


@portable
def learn(lesson: Lesson) -> int:
    """Goes backward through the game. What followed a move made at random says nothing about the position before it."""
    diary, wits = lesson.diary, lesson.wits
    senses, unit, limit = wits.senses, wits.units[LEARNER], 4 * wits.spreads[LEARNER]
    known = -1 if diary.facts[2] else 0  # the set of players who have a target
    for entry in range(diary.facts[0] - 1, -1, -1):
        player = diary.players[entry]
        if player == 0:
            known = 0
            continue
        look_at(senses, player - 1, part(diary.signals, entry * senses.signals, senses.signals))
        indexes = part(senses.indexes, (player - 1) * senses.features, senses.features)
        total, eagerness = 0, 0.0
        for feature in range(senses.features):
            total += senses.weights[indexes[feature]]
            eagerness += lesson.eagerness[indexes[feature]]
        value = diary.scores[entry] + total * unit
        error = lesson.targets[player] - value if known >> player & 1 else 0.0
        if error:
            step = min(max(error, -limit), limit) / unit
            if lesson.rate:
                _nudge(senses, indexes, lesson.eagerness, lesson.rate * step / eagerness)
            senses.weights[indexes[0]] += int(lesson.base_rate * step)
        lesson.targets[player] = value + _TRACE * error
        known |= 1 << player
    return 1


@inlined
def _nudge(senses: Senses, indexes: Ints, eagerness: Reals, step: float) -> None:
    for feature in range(senses.features):
        index = indexes[feature]
        share = eagerness[index]
        senses.weights[index] += int(step * share)
        eagerness[index] = share - _TIRING * share * share * share  # This falls as one over the root of its uses.
