"""Gets bots ready for a command: training, with a bar on standard error, that Ctrl-C can stop."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..bots.kinds import Bot
from .output import print_notice

if TYPE_CHECKING:
    from ..engine.game import Game


def ready_bots(
    game: "Game", bots: Sequence[Bot], jobs: int | None = None, seed: int = 1, parents: Sequence[Bot] = ()
) -> tuple[Bot, ...]:
    """`seed` and `parents` are those of `bots.preparing.prepare`."""
    if all(bot.is_ready for bot in bots):
        return tuple(bots)
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from ..bots.preparing import prepare
    from ..studies.runner import usable_cores
    from ..views.terminal import console

    screen = console(stderr=True)
    columns = "Training", BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("", visible=False)

        def show(done: int, games: int) -> None:
            if done == 0:
                print_notice(f"The bot is learning these rules from {games:,} games. It will remember them next time.")
                bar.reset(task, total=games, visible=True)
            bar.update(task, completed=done)

        return prepare(game, bots, seed=seed, parents=parents, jobs=jobs or usable_cores(), progress=show)
