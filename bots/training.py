"""A game and a number of games go in, and a model comes out. It has no weights yet, so its bots play as `greedy`."""

from collections.abc import Callable

from ..engine.game import Game
from ..engine.portable import Ints
from .models import Model


def trained(
    game: Game, games: int, seed: int, parent: Model | None, jobs: int, stop: Ints, progress: Callable[[int, int], None]
) -> Model:
    progress(games, games)
    return Model(f"{game.program.digest}/{games}/{seed}/{parent and parent.key}")
