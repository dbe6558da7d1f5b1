"""An imagined state goes in, and out comes what it is worth to a player: the score, what was learnt, and the style.

Where `wits` is None, Numba leaves out all that follows the test for it, so plain bots pay nothing for the others.
"""

from ..dsl.model.program import SCORES
from ..dsl.model.state import DECIDER, DECISION, FAULT, OVER
from ..engine.portable import Engine, Ints, inlined, part, portable, read
from .minds import MAY_DECLINE, Workspace
from .wits import SIGNALS, Senses, Wits


@inlined
def score_of(engine: Engine, state: Ints, player: int, items: Ints, count: int) -> int:
    """A score that has no meaning until the game is over counts as 0."""
    score = read(engine.machine, state, SCORES, player, items)
    if state[FAULT]:
        state[FAULT] = score = 0
        for item in range(count):
            items[item] = 0
    return score


@inlined
def sense(engine: Engine, senses: Senses, state: Ints, player: int, signals: Ints) -> int:
    """Writes the player's signals, and returns their score."""
    score = score_of(engine, state, player, signals, senses.items)
    for item in range(senses.items):
        signals[item] = senses.levels[min(max(signals[item], -senses.widest), senses.widest) + senses.widest]
    read(senses.machine, state, SIGNALS, player, part(signals, senses.items, senses.signals - senses.items))
    return score


@inlined
def look_at(senses: Senses, gaze: int, signals: Ints) -> None:
    """Moves a gaze to these signals. One position is much like the last, so only a few weights have to be read."""
    seen = part(senses.seen, gaze * senses.signals, senses.signals)
    indexes = part(senses.indexes, gaze * senses.features, senses.features)
    uses, weights, total = senses.uses, senses.weights, senses.totals[gaze]
    for signal in range(senses.signals):
        change = signals[signal] - seen[signal]
        if change:
            seen[signal] = signals[signal]
            use, end = uses[signal], uses[signal + 1]
            while use < end:
                before = indexes[uses[use]]
                after = before + change * uses[use + 1]
                indexes[uses[use]] = after
                total += weights[after]
                total -= weights[before]
                use += 2
    senses.totals[gaze] = total


@portable
def _foreseen(engine: Engine, senses: Senses, state: Ints, player: int, gaze: int, unit: float) -> float:
    score = sense(engine, senses, state, player, senses.fresh)
    look_at(senses, gaze, senses.fresh)
    return score + senses.totals[gaze] * unit


@inlined
def prospect(engine: Engine, wits: Wits, items: Ints, state: Ints, player: int) -> float:
    """The final score that the thinking bot expects for a player. Its own includes what its style values."""
    bot = wits.thinker[0]
    if wits.gazes[bot] < 0 or state[DECIDER] == OVER:
        points = float(score_of(engine, state, player, items, 0))
    else:
        points = _foreseen(engine, wits.senses, state, player, wits.gazes[bot] + player - 1, wits.units[bot])
    if wits.readouts[bot] and player == wits.thinker[1]:
        valued = read(wits.senses.machine, state, wits.readouts[bot], player, items)
        points += 0 if state[FAULT] else valued
        state[FAULT] = 0
    return points


@inlined
def worth(engine: Engine, wits: Wits | None, items: Ints, state: Ints, player: int, level: int) -> float:
    """A bot that has learnt also minds its rivals' prospects, though it does not expect them to return the favour."""
    if wits is None:
        return float(score_of(engine, state, player, items, 0))
    minds_rivals = level == 0 and wits.gazes[wits.thinker[0]] >= 0 and wits.rivalry > 0
    points = 0.0
    for other in range(1, engine.players + 1):
        if other == player or minds_rivals:
            points += (1.0 if other == player else -wits.rivalry) * prospect(engine, wits, items, state, other)
    return points


@inlined
def _is_styled(wits: Wits, space: Workspace, state: Ints) -> bool:
    return state[DECIDER] == wits.thinker[1] and space.questions[state[DECISION]] == MAY_DECLINE


@inlined
def in_style(wits: Wits | None, space: Workspace, state: Ints, offered: Ints, count: int) -> int:
    """Moves the options that the thinking bot's style allows to the front, and returns their number."""
    if wits is None:
        return count
    if not _is_styled(wits, space, state):
        return count
    ranks, best, kept = part(wits.ranks, wits.thinker[0] * wits.actions, wits.actions), -1, 0
    for index in range(count):
        rank = ranks[offered[index]]
        if rank > best:
            best, kept = rank, 0
        if rank == best:
            offered[kept] = offered[index]
            kept += 1
    return kept


@inlined
def bonus(wits: Wits | None, space: Workspace, state: Ints, option: int) -> int:
    """What taking an option is worth in itself, by the thinking bot's style."""
    if wits is None:
        return 0
    return wits.bonuses[wits.thinker[0] * wits.actions + option] if _is_styled(wits, space, state) else 0
