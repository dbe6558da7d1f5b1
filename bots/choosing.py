"""A player's decision goes in, and the option that their bot takes comes out. A new kind of bot joins here."""

import numpy as np

from ..dsl.model.state import CHANCE, DECIDER
from ..engine.game import Game, State, failure
from ..engine.luck import below, key_of
from ..engine.portable import Ints, engine_of, inlined, part, slots
from .greedy import greedy
from .kinds import RANDOM, Bot, bot_named
from .minds import Minds, minds_of, take_seat


@inlined
def decide(minds: Minds, state: Ints, offered: Ints, count: int) -> int:
    if count == 1:
        return offered[0]
    seat = state[DECIDER]
    if minds.kinds[minds.seated[seat]] == RANDOM:
        return offered[below(part(minds.luck, seat, 1), count)]
    return greedy(minds, state, offered, count)


def choose(game: Game, state: State, bot: Bot | str, seed: int) -> int:
    """One decision, from Python. The answer depends only on the seed and on what the player to move knows."""
    if state[DECIDER] <= CHANCE:
        raise ValueError("No player has a decision to make.")
    offered = game.options(state)
    if not offered:
        raise failure(game.program, state)
    bots = [bot_named(bot) if isinstance(bot, str) else bot]
    minds = minds_of(game.program, engine_of(game.program, game.machine), game.knowledge, bots, slots(1))
    take_seat(minds, int(state[DECIDER]), 0, key_of(seed))
    return decide(minds, state.data, np.array(offered, np.int32).data, len(offered))
