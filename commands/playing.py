"""What the commands that play many games share: their options, getting ready, progress and Ctrl-C."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import click

from ..bots.kinds import Bot, bot_named
from .failures import INTERRUPTED
from .options import engine_option, format_option, lang_option, players_option, set_option
from .output import print_notes, print_notice

if TYPE_CHECKING:
    from ..engine.game import Game
    from ..studies.chunks import Stop

_T = TypeVar("_T")
_Command = TypeVar("_Command", bound=Callable[..., None])
_MOST_GAMES, _MOST_JOBS = 10**12, 256


def _bots(_context: click.Context, _: click.Parameter, names: str) -> tuple[Bot, ...]:
    try:
        return tuple(bot_named(name.strip()) for name in names.replace("、", ",").split(","))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def study_options(command: _Command) -> _Command:
    """Passes `players`, `games`, `seed`, `bots`, `overrides`, `jobs`, `engine`, `output_format` and `lang`."""
    options: list[Callable[[_Command], _Command]] = [
        players_option,
        click.option(
            "--games",
            type=click.IntRange(1, _MOST_GAMES),
            default=1000,
            metavar="N",
            show_default=True,
            help="How many games to play.",
        ),
        click.option(
            "--seed", type=int, default=1, metavar="N", show_default=True, help="The same seed gives the same games."
        ),
        click.option(
            "--bots",
            default="greedy",
            metavar="NAME[,NAME...]",
            callback=_bots,
            show_default=True,
            help="`random`, `greedy`, `learned`, `search` or a play style: one for all seats, or one for each player, "
            "moving one seat along every game.",
        ),
        set_option,
        click.option(
            "--jobs",
            type=click.IntRange(1, _MOST_JOBS),
            metavar="N",
            help="How many cores to use, all by default. It never changes a result.",
        ),
        engine_option,
        format_option,
        lang_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def ready_game(
    rules: str, players: int | None, overrides: dict[str, int], engine: str, bots: tuple[Bot, ...]
) -> tuple["Game", str]:
    """The game with everything compiled, and why it will be slow if the compiler could not start."""

    def prepare() -> tuple["Game", str]:
        from ..engine.game import load_game
        from ..studies.chunks import warm_up

        game = load_game(rules, players, overrides, engine)
        print_notes([*game.rules.notes, *game.program.warnings])
        if len(bots) not in (1, game.program.players):
            count = game.program.players
            message = f"{len(bots)} bots are named for {count} players. Name one for all, or one for each player."
            raise click.BadParameter(message, param_hint="'--bots'")
        notice = "Compiling the bots. This takes some seconds, the first time only."
        return game, warm_up(game, lambda: print_notice(notice))

    return _abandoned_on_interrupt(prepare)


def _abandoned_on_interrupt(work: Callable[[], _T]) -> _T:
    """LLVM ignores Ctrl-C for seconds on end, so it works on another thread, and the process leaves without it."""
    future: Future[_T] = Future()

    def attempt() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    try:
        threading.Thread(target=attempt, daemon=True).start()
        while not wait([future], 0.1).done:
            pass
    except KeyboardInterrupt:
        click.echo("Interrupted before the first game.", err=True)
        os._exit(INTERRUPTED)
    return future.result()


@contextmanager
def stop_on_interrupt() -> Iterator["Stop"]:
    """Ctrl-C sets the flag instead of raising, so that no chunk of results is left half counted or half written."""
    from ..studies.chunks import Stop

    stop = Stop()
    if threading.current_thread() is not threading.main_thread():
        yield stop
        return
    before = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields with each number of games finished."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from ..views.terminal import console

    screen = console(stderr=True)
    columns = "Playing", BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("", total=games)
        yield lambda count: bar.advance(task, count)
