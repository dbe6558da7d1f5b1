"""An imagined state and an option go in, and out comes the utility that the player can expect by the end of the move.

The player's own choices are maximised, dice are averaged, and a rival's answer is averaged or predicted. Numba cannot
cache recursion, hence a stack of forks.
"""

from ...dsl.ir.layout import DECIDER, DECISION, FAULT, MOVES, OVER, TURN_PLAYER
from ...dsl.ir.statements import PASS
from ...engine.jitable import Ints, Reals, apply, copy, inlined, jitable, options, part
from ...engine.knowledge import resample
from ...engine.random_streams import below
from ..policy import BROKEN, UNSEEN, index_of
from ..preferences import bonus, valued
from .answers import ASKED, AVERAGE, DECLINED, GUESS, MAXIMUM, PREDICTION, TAKEN_UP, branches
from .expert import AMOUNTS, MAY_DECLINE, MOST_FORKS, NO_PICK, WHOLES, Expert
from .utility import utility_at

_LONGEST_LINE = 256  # in steps. There the position is valued as it stands.
_LEAF_WORK = 4  # Valuing a position costs about as much as so many steps.
_SURPRISE = 0.1  # the chance that a rival who is predicted to decline an offer takes it up
# A fork's whole numbers: its kind, its number of options, how many are untried, the one tried last, the best so far,
# the steps spent before it and those at which to give it up, the length and marks of its line, and a random key.
_KIND, _COUNT, _UNTRIED, _TRIED, _BEST, _SPENT, _UNTIL, _LENGTH, _MARKS, _KEY = range(WHOLES)
# Its amounts: the value so far, the chance that this stands for, and the chance and the bonus of its line.
_VALUE, _MASS, _REACH, _GAINED = range(AMOUNTS)


@jitable
def expectimax(expert: Expert, bot: int, option: int, second: int) -> float:
    """Of taking the option in `expert.world`, and then the `second` if that is on offer.

    Each fork shares its steps out evenly, so a vast move is sampled.
    """
    engine, world, rng, most = expert.engine, expert.world, expert.streams, expert.engine.most_options
    seat = me = world[DECIDER]  # `me` is a rival while their answer is being predicted
    state = part(expert.states, 0, engine.size)
    copy(state, world, engine.core)
    depth, length, spent, until, marks, reach, gained = 0, 0, 0, expert.steps, 0, 1.0, 0.0
    enough = BROKEN  # Once a rival's second answer is worth more than the first, the prediction is settled.
    while not expert.stop[0]:
        if state[DECIDER] == me == seat:
            gained += bonus(expert.preferences, bot, state, option)
        if expert.questions[state[DECISION]] == MAY_DECLINE and state[DECIDER] != state[TURN_PLAYER]:
            is_mine = state[DECIDER] == me
            marks |= TAKEN_UP | ASKED * is_mine if option != PASS else DECLINED * is_mine
        apply(engine.machine, state, option)
        length, spent, expert.work[0] = length + 1, spent + 1, expert.work[0] + 1
        offered, chances = part(expert.offers, depth * 2 * most, 2 * most), part(expert.chances, depth * most, most)
        done = state[DECIDER] == OVER or state[MOVES] != world[MOVES] or length >= _LONGEST_LINE
        kind, count = MAXIMUM, 0 if done or state[FAULT] else options(engine.machine, state, offered)
        if state[FAULT]:
            count, done = 0, False
        if length == 1 and second != NO_PICK and index_of(second, offered, count) >= 0:
            offered[0], count = second, 1
        if count > 1:
            kind, count = branches(expert, bot, state, offered, chances, count, me, marks, reach)
        if count == 1 or (count and depth == MOST_FORKS):
            option = offered[below(rng, count) if count > 1 else 0]
            marks |= (kind == GUESS) << state[DECIDER]
            continue

        if count:
            fork, amounts = _fork(expert, depth)
            fork[_KIND], fork[_COUNT], fork[_UNTRIED], fork[_TRIED] = kind, count, count, below(rng, count)
            if kind == PREDICTION and expert.questions[state[DECISION]] == MAY_DECLINE:  # Declining is tried first.
                fork[_TRIED] = (index_of(PASS, offered, count) or count) - 1
            fork[_SPENT], fork[_UNTIL], fork[_LENGTH], fork[_MARKS], fork[_KEY] = spent, until, length, marks, rng[0]
            amounts[_VALUE], amounts[_MASS] = 0.0 if kind == AVERAGE else UNSEEN, 0.0
            amounts[_REACH], amounts[_GAINED] = reach, gained
            depth += 1
        else:
            value = BROKEN
            if done:
                extra = gained + valued(expert.preferences, bot, state, me, offered) if me == seat else 0.0
                value = utility_at(engine, expert.utility, bot, world, state, me, extra, marks if me == seat else -1)
                expert.sampled[0] |= state[DECIDER] == OVER
                expert.work[0] += _LEAF_WORK
            depth, value = _back_up(expert, depth, value, spent, me != seat and value > enough)
            if depth == 0:
                return value

        # Go down the next branch of the innermost fork.
        at = depth - 1
        fork, amounts = _fork(expert, at)
        offered, chances = part(expert.offers, at * 2 * most, most), part(expert.chances, at * most, most)
        above = part(expert.states, at * engine.size, engine.size)
        length, marks, reach, gained = fork[_LENGTH], fork[_MARKS], amounts[_REACH], amounts[_GAINED]
        if not fork[_UNTRIED]:  # The rival's answer is known, and the line goes on with it.
            option, me, spent = offered[fork[_BEST]], seat, fork[_SPENT]
            if option != PASS or expert.questions[above[DECISION]] != MAY_DECLINE:
                depth, state, until = at, above, fork[_UNTIL]
                continue
            # They may take it up after all, so an offer that costs nothing is still worth making.
            offered[0], offered[1], chances[0], chances[1] = offered[0] or offered[1], PASS, _SURPRISE, 1 - _SURPRISE
            fork[_KIND], fork[_COUNT], fork[_UNTRIED], fork[_TRIED], amounts[_VALUE] = AVERAGE, 2, 2, 1, 0.0
        until = spent + (expert.steps // 2 if fork[_KIND] == PREDICTION else (fork[_UNTIL] - spent) // fork[_UNTRIED])
        fork[_UNTRIED] -= 1
        fork[_TRIED] = fork[_TRIED] + 1 if fork[_TRIED] + 1 < fork[_COUNT] else 0
        option, state = offered[fork[_TRIED]], part(expert.states, depth * engine.size, engine.size)
        if fork[_KIND] == PREDICTION:  # The rival weighs each answer by what they alone can see.
            me, rng[1], marks = above[DECIDER], fork[_KEY], 0
            enough = amounts[_VALUE] if fork[_COUNT] == 2 and not fork[_UNTRIED] else BROKEN
            resample(expert.knowledge, above, me, part(rng, 1, 1), state)
        else:
            copy(state, above, engine.core)
            reach *= chances[fork[_TRIED]] if fork[_KIND] == AVERAGE else 1.0
    return 0.0


@inlined
def _fork(expert: Expert, depth: int) -> tuple[Ints, Reals]:
    return part(expert.wholes, depth * WHOLES, WHOLES), part(expert.amounts, depth * AMOUNTS, AMOUNTS)


@inlined
def _back_up(expert: Expert, depth: int, value: float, spent: int, is_settled: bool) -> tuple[int, float]:
    """Hands a value to the innermost fork, and leaves those that are finished. Returns how many remain."""
    while depth:
        fork, amounts = _fork(expert, depth - 1)
        if fork[_KIND] == AVERAGE:
            chance = expert.chances[(depth - 1) * expert.engine.most_options + fork[_TRIED]]
            amounts[_VALUE] += chance * value
            amounts[_MASS] += chance
        elif value > amounts[_VALUE]:
            amounts[_VALUE], fork[_BEST] = value, fork[_TRIED]
        is_settled = is_settled and fork[_KIND] == MAXIMUM
        if fork[_KIND] == MAXIMUM and (is_settled or spent >= fork[_UNTIL]):
            fork[_UNTRIED] = 0
        if fork[_UNTRIED] or fork[_KIND] == PREDICTION:
            break
        depth, value = depth - 1, amounts[_VALUE] / amounts[_MASS] if fork[_KIND] == AVERAGE else amounts[_VALUE]
    return depth, value
