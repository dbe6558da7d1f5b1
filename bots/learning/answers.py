"""A decision that `expert` meets as it looks ahead goes in, and out comes how to go on: the options to try, and why.

A rival's answer is predicted by thinking for them. Within that prediction, the others answer as they usually did in
training. No answer depends on a choice that the rival could not have seen.

Where a rival picks among several who asked for something, the player expects to be the one. Otherwise it would ask at
random for whatever it did not expect to get.
"""

from ...dsl.ir.layout import CHANCE, DECIDER, DECISION, STREAM
from ...dsl.ir.statements import PASS
from ...engine.jitable import Ints, Reals, inlined, part
from ...engine.random_streams import below, draw, weighted
from ..policy import index_of
from ..preferences import allowed
from .expert import MAY_DECLINE, PICKS_PLAYER, SEALS, WEIGHS, Expert, counts_for
from .statistics import cells_of, frequency

MAXIMUM, AVERAGE, PREDICTION, GUESS = range(4)  # The last is a single option, for a rival who was not thought for.
# Marks on a line: somebody has taken up an offer, the player has, or it has declined one. The rest are for `GUESS`.
TAKEN_UP, ASKED, DECLINED = 1, 1 << 29, 1 << 30
_RARE_ROLL = 1 / 40  # Dice whose outcomes have less chance than this are sampled.
_SELDOM = 0.2  # An offer that is taken up less often than this is taken to be declined.


@inlined
def branches(
    expert: Expert, bot: int, state: Ints, offered: Ints, chances: Reals, count: int, me: int, marks: int, reach: float
) -> tuple[int, int]:
    """The kind of fork and its number of options, which are moved to the front. `me` is whose utility counts."""
    decider, question, is_own = state[DECIDER], expert.questions[state[DECISION]], me == expert.world[DECIDER]
    is_crowd = expert.engine.players > 2  # There the answers to an offer multiply, so some are taken for granted.
    if decider == CHANCE:
        return AVERAGE, _outcomes(expert, state, offered, chances, count, reach)
    if decider == me:
        count = allowed(expert.preferences, bot, state, offered, count) if is_own else count
        if not (is_crowd and question == MAY_DECLINE and marks & DECLINED):
            return MAXIMUM, count
    if question == MAY_DECLINE:
        declines = frequency(counts_for(expert, bot), cells_of(state, PASS))
        is_settled = decider == me or (is_crowd and marks & TAKEN_UP != 0)
        if is_own and not is_settled:
            return PREDICTION, count
        offered[0], offered[1] = PASS, offered[0] or offered[1]
        chances[0], chances[1] = declines, 1 - declines
        return AVERAGE, 1 if is_settled or declines > 1 - _SELDOM else 2
    if question == PICKS_PLAYER and is_crowd and marks & (ASKED | DECLINED):
        offered[0] = me if index_of(me, offered, count) >= 0 else offered[below(expert.streams, count)]
        return AVERAGE, 1
    if is_own and question in (WEIGHS, PICKS_PLAYER) and not (is_crowd and marks & DECLINED):
        return PREDICTION, count
    offered[0] = _usual(expert, bot, state, offered, count, question == SEALS)
    return AVERAGE if question == SEALS else GUESS, 1


@inlined
def _outcomes(expert: Expert, state: Ints, offered: Ints, chances: Reals, count: int, reach: float) -> int:
    """Keeps all outcomes of a small roll, or else one at random."""
    weights, total = part(offered, expert.engine.most_options, count), 0
    if not expert.dice[state[STREAM]] or reach < _RARE_ROLL * count:
        offered[0], expert.sampled[0] = offered[weighted(expert.streams, weights, count)], 1
        return 1
    for index in range(count):
        total += weights[index]
    for index in range(count):
        chances[index] = weights[index] / total
    return count


@inlined
def _usual(expert: Expert, bot: int, state: Ints, offered: Ints, count: int, is_drawn: bool) -> int:
    """The option that was taken most often in training, or one drawn by how often each was."""
    counts, total, best, answer = counts_for(expert, bot), 0.0, 0.0, 0
    for index in range(count):
        weight = frequency(counts, cells_of(state, offered[index]))
        total += weight
        if total * (draw(expert.streams) >> 10) < weight * (1 << 52) if is_drawn else weight > best:
            best, answer = weight, offered[index]
    expert.sampled[0] |= is_drawn
    return answer
