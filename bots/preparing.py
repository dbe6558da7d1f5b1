"""Bots as they were named go in, and come out ready for one game: trained, and with their styles checked.

A prepared bot holds all that it needs, so it can be pickled and played where there is no disk.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..engine.game import Game
from ..engine.portable import Ints, slots
from .kinds import RANDOM, Bot
from .models import Model


def prepare(
    game: Game,
    bots: Sequence[Bot],
    *,
    seed: int = 1,
    parents: Sequence[Bot] = (),
    jobs: int = 1,
    stop: Ints | None = None,
    progress: Callable[[int, int], None] = lambda done, games: None,
) -> tuple[Bot, ...]:
    """`seed` is that of the training, and has nothing to do with the seed of the games that are played afterwards.

    `parents` are the same bots, prepared for other rules: training then starts from their weights. `progress` is told
    how many games of a training are done, and is never called for one that was in the cache. Setting `stop[0]`, as
    `Stop.cell` does, ends training with `KeyboardInterrupt`. Bots that are ready come back as they are.
    """
    styled = [bot if bot.is_ready else _styled(game, bot) for bot in bots]  # first, as a fault should not have to wait
    inherited = {parent.training: parent.model for parent in parents}
    models: dict[int, Model] = {}
    for games in sorted({bot.training for bot in styled if not bot.is_ready}):
        from .training import trained

        models[games] = trained(game, games, seed, inherited.get(games), jobs, stop or slots(1), progress)
    return tuple(bot if bot.is_ready else replace(bot, model=models[bot.training]) for bot in styled)


def _styled(game: Game, bot: Bot) -> Bot:
    if bot.style is None:
        return bot
    from .styles import taste_of

    return replace(bot, taste=taste_of(bot.style, game, looks_ahead=bot.kind != RANDOM))
