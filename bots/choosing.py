"""A player's decision goes in, and the option that their bot takes comes out. A new kind of bot joins here."""

from typing import NamedTuple

import numpy as np

from ..dsl.model.state import CHANCE, DECIDER
from ..engine.game import Game, State, failure
from ..engine.luck import below, key_of
from ..engine.portable import Ints, engine_of, inlined, part, portable, slots
from .greedy import greedy
from .kernels import kernel_for, machine_of
from .kinds import RANDOM, SEARCH, Bot, bot_named
from .minds import Minds, minds_of, take_seat
from .preparing import prepare
from .search import search
from .valuing import in_style
from .wits import Wits


@inlined
def decide(minds: Minds, state: Ints, offered: Ints, count: int) -> int:
    if count == 1:
        return offered[0]
    return _decide_with(minds.workspace.wits, minds, state, offered, count)


@inlined
def _decide_with(wits: Wits | None, minds: Minds, state: Ints, offered: Ints, count: int) -> int:
    seat = state[DECIDER]
    kind = minds.kinds[minds.seated[seat]]
    if wits is not None:
        wits.thinker[0], wits.thinker[1] = minds.seated[seat], seat
        count = in_style(wits, minds.workspace, state, offered, count)
        if count == 1:
            return offered[0]
        if kind == SEARCH:
            return search(minds, wits, state, offered, count)
    if kind == RANDOM:
        return offered[below(part(minds.luck, seat, 1), count)]
    return greedy(minds, state, offered, count)


class _Question(NamedTuple):
    minds: Minds
    state: Ints
    offered: Ints
    options: int


@portable
def _answer(question: _Question) -> int:
    return decide(question.minds, question.state, question.offered, question.options)


def choose(game: Game, state: State, bot: Bot | str, seed: int) -> int:
    """One decision, from Python. The answer depends only on the seed and on what the player to move knows.

    A bot that is not ready is prepared first, which can take minutes. Do that beforehand, with `preparing.prepare`.
    """
    if state[DECIDER] <= CHANCE:
        raise ValueError("No player has a decision to make.")
    offered = game.options(state)
    if not offered:
        raise failure(game.program, state)
    if len(offered) == 1:
        return offered[0]
    bots = prepare(game, [bot_named(bot) if isinstance(bot, str) else bot])
    machine = game.machine if bots[0].kind == RANDOM else machine_of(game)  # One draw is not worth compiling.
    minds = minds_of(game.program, engine_of(game.program, machine), game.knowledge, bots, slots(1))
    take_seat(minds, int(state[DECIDER]), 0, key_of(seed))
    question = _Question(minds, state.copy().data, np.array(offered, np.int32).data, len(offered))
    return kernel_for(_answer, question)(question)
