"""`karesansui simulate`: bots play many games, and a report says how they went."""

import json
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TextIO

import click

from .. import __version__
from ..bots.kinds import Bot
from .failures import INTERRUPTED
from .options import rules_argument
from .output import print_json, print_notice
from .playing import progress, ready_game, stop_on_interrupt, study_options
from .training import ready_bots


@click.command()
@rules_argument
@study_options
@click.option(
    "--games-out",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write a line of JSON for each game, with its scores and final position.",
)
def simulate(
    rules: str,
    players: int | None,
    games: int,
    seed: int,
    bots: tuple[Bot, ...],
    overrides: dict[str, int],
    jobs: int | None,
    engine: str,
    output_format: str,
    lang: str,
    games_out: Path | None,
) -> None:
    """Let bots play many games, and report how they went.

    RULES is the name or the path of a game or a variant. Ctrl-C stops play and reports the games that were finished.
    """
    began = time.perf_counter()
    game, why_slow = ready_game(rules, players, overrides, engine, bots)
    bots = ready_bots(game, bots, jobs)

    from ..studies.chunks import Plan
    from ..studies.game_lines import game_lines
    from ..studies.runner import run, usable_cores
    from ..studies.summary import Summary
    from ..views.simulation import duration, print_simulation
    from ..views.terminal import console

    if why_slow:
        print_notice(f"The compiler cannot start, so the same games will be played slowly. The cause: {why_slow}")
    plan = Plan(bots, seed, keep_states=games_out is not None)
    summary, jobs = Summary(game.program, plan), jobs or usable_cores()
    with ExitStack() as stack:
        stop = stack.enter_context(stop_on_interrupt())
        lines = stack.enter_context(_opened(games_out, game.rules.files)) if games_out else None
        advance = stack.enter_context(progress(games))
        started = time.perf_counter()
        for results in stack.enter_context(closing(run(game, plan, range(games), jobs, stop))):
            if why_slow and not summary.games:
                wait = duration((time.perf_counter() - started) * games / len(results.numbers))
                print_notice(f"Judging by the first game, all {games:,} will take about {wait}.")
            summary.add(results)
            if lines:
                lines.writelines(json.dumps(line) + "\n" for line in game_lines(game.program, plan, results))
            advance(len(results.numbers))
        seconds = time.perf_counter() - started

    interrupted = summary.games < games
    if interrupted:
        print_notice(f"Interrupted after {summary.games:,} of {games:,} games.")
    if output_format == "json":
        used = "native" if hasattr(game.machine, "addresses") else "interpreter"
        timing = {"play_seconds": seconds, "start_seconds": started - began, "engine": used, "jobs": jobs}
        about = {"format": 1, "version": __version__, "rules": game.rules.name, "digest": game.program.digest}
        print_json({**about, **summary.as_json(), "interrupted": interrupted, "timing": timing})
    elif summary.games:
        print_simulation(summary, game.rules, overrides, seconds, lang, console())
    if interrupted:
        click.get_current_context().exit(INTERRUPTED)


def _opened(path: Path, rule_files: tuple[str, ...]) -> TextIO:
    if path.is_file() and any(Path(file).is_file() and path.samefile(file) for file in rule_files):
        raise click.BadParameter(f"`{path}` is one of the rule files, and would be lost.", param_hint="'--games-out'")
    return path.open("w", encoding="utf-8", newline="\n")
