"""The greedy bot: a decision goes in, and out comes the option that leads to its best score at the end of the move.

It looks ahead only on a resampled state, and keeps to the line that it found for as long as play bears that line out.
With a model to value positions by, it is the learned bot.
"""

from ..dsl.model.state import DECIDER, FAULT, STEPS
from ..engine.knowledge import looks_alike, resample
from ..engine.luck import below
from ..engine.portable import Ints, apply, inlined, options, part, portable
from .lookahead import best_line_of, is_offered, look_ahead, predict
from .minds import LONGEST_LINE, Minds
from .valuing import in_style
from .wits import Wits


@portable
def greedy(minds: Minds, state: Ints, offered: Ints, count: int) -> int:
    seat, engine, lengths = state[DECIDER], minds.engine, minds.plans.lengths
    imagined = part(minds.plans.states, seat * engine.size, engine.size)
    plan, luck = part(minds.plans.lines, seat * LONGEST_LINE, LONGEST_LINE), part(minds.luck, seat, 1)
    if not _plan_holds(minds, state, imagined, plan):
        resample(minds.knowledge, state, seat, luck, imagined)
        minds.workspace.guessed[0] = lengths[seat] = 0
        length = look_ahead(engine, minds.workspace, 0, imagined, luck, minds.budgets[minds.seated[seat]], predict)
        best = _best_on_average(minds.workspace.wits, minds, state, imagined, count)
        if best >= 0:
            return offered[best]
        for index in range(length):
            plan[length - 1 - index] = best_line_of(minds.workspace, 0)[index]
        lengths[seat] = length
    # The imagined options are the real ones, unless the rules let them depend on a secret.
    if lengths[seat] and is_offered(plan[lengths[seat] - 1], offered, count):
        return plan[lengths[seat] - 1]
    lengths[seat] = 0
    return offered[below(luck, count)]


@inlined
def _best_on_average(wits: Wits | None, minds: Minds, state: Ints, imagined: Ints, count: int) -> int:
    """The index of the best option over several looks, or -1 if the one look will do. One would gamble on its luck."""
    if wits is None:
        return -1
    engine, space, seat = minds.engine, minds.workspace, state[DECIDER]
    if not space.guessed[0] or wits.looks == 0 or wits.gazes[minds.seated[seat]] < 0:
        return -1
    luck = part(minds.luck, seat, 1)
    for index in range(count):
        wits.sums[index] = 0.0
    for _ in range(wits.looks):
        resample(minds.knowledge, state, seat, luck, imagined)
        imagined_count = in_style(wits, space, imagined, space.offers, options(engine.machine, imagined, space.offers))
        if imagined_count == count and not imagined[FAULT]:
            look_ahead(engine, space, 0, imagined, luck, minds.budgets[minds.seated[seat]], predict)
            for index in range(count):
                wits.sums[index] += space.outlooks[index]
    best = below(luck, count)
    for index in range(count):
        if wits.sums[index] > wits.sums[best]:
            best = index
    return best


@inlined
def _plan_holds(minds: Minds, state: Ints, imagined: Ints, plan: Ints) -> bool:
    """Brings the imagined state up to date along the plan, and says whether it still looks like the real one."""
    seat, lengths = state[DECIDER], minds.plans.lengths
    behind = state[STEPS] - imagined[STEPS]
    if not 0 < behind < lengths[seat]:
        return False
    for _ in range(behind):
        lengths[seat] -= 1
        apply(minds.engine.machine, imagined, plan[lengths[seat]])
    return not imagined[FAULT] and looks_alike(minds.knowledge, state, imagined, seat)
