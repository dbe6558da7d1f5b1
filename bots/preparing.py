"""Bots as they were named go in, and come out ready for one game: trained, and with their styles checked.

A prepared bot holds all that it needs, so it can be pickled and played where there is no disk.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from ..engine.game import Game, load_game
from ..engine.portable import Ints, slots
from .kinds import RANDOM, TRAINING_GAMES, Bot
from .models import Model


def prepare(
    game: Game,
    bots: Sequence[Bot],
    *,
    seed: int = 1,
    jobs: int = 1,
    stop: Ints | None = None,
    progress: Callable[[int, int], None] = lambda done, games: None,
) -> tuple[Bot, ...]:
    """`seed` is that of the training, and has nothing to do with the seed of the games that are played afterwards.

    `progress` is told how many games of each training are done, from 0, and nothing of one that was in the cache.
    Setting `stop[0]` ends training with `KeyboardInterrupt`. Bots that are ready for this game come back as they are.
    """
    cell = slots(1) if stop is None else stop

    @cache
    def model_of(games: int, parent: str) -> Model:
        from .training import trained

        inherited = (
            trained(_parent_of(game, parent), TRAINING_GAMES, seed, None, jobs, cell, progress) if parent else None
        )
        return trained(game, games, seed, inherited, jobs, cell, progress)

    def ready(bot: Bot) -> Bot:
        model = model_of(bot.training, bot.parent) if bot.training else None
        return replace(bot, model=model, rules=game.program.digest)

    # Styles come first, so that a slip in one does not show only after minutes of training.
    styled = [bot if bot.suits(game.program) else _styled(game, bot) for bot in bots]
    return tuple(bot if bot.suits(game.program) else ready(bot) for bot in styled)


def _styled(game: Game, bot: Bot) -> Bot:
    if bot.style is None:
        return bot
    from .styles import taste_of

    return replace(bot, taste=taste_of(bot.style, game, looks_ahead=bot.kind != RANDOM))


def _parent_of(game: Game, name: str) -> Game:
    """With as many players as the game, or as near to that as its rules allow."""
    from ..dsl.checker.check import player_range
    from ..dsl.loading.rules import load_rules

    rules = load_rules(name)
    fewest, most = player_range(rules.root)
    engine = "native" if hasattr(game.machine, "addresses") else "interpreter"
    return load_game(rules, min(max(game.program.players, fewest), most), engine=engine)
