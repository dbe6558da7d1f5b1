"""`karesansui simulate`: bots play many games, and a health report says how they went."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from ..studies.documents import Simulation
from ..studies.options import Options
from .options import rules_argument
from .playing import conduct, show_option, study_options

if TYPE_CHECKING:
    from ..studies.lab import Lab


@click.command()
@rules_argument
@study_options()
@show_option("findings", "cards", "points", "actions", "game")
@click.option(
    "--games-out",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write a line of JSON for each game, with its scores and final position.",
)
def simulate(rules: str, show: set[str], games_out: Path | None, **shared: Any) -> None:
    """Let bots play many games, and report on the game's health.

    RULES is the name or the path of a game or a variant. Ctrl-C stops play and reports the games that were finished.
    """
    from ..studies.simulation import simulation
    from ..views.simulation import print_simulation

    if games_out and shared["out"]:
        raise click.UsageError("`--games-out` cannot go with `--out`: the file would lack the games that were stored.")

    def study(options: Options, lab: "Lab") -> Simulation:
        loaded = lab.read(rules)
        game = lab.load(loaded, options)  # first, so that a fault in the rules costs no file
        with _opened(games_out, loaded.files) if games_out else nullcontext() as lines:
            return simulation(rules, game, options, lab, lines)

    conduct(shared, study, partial(print_simulation, show=show))


def _opened(path: Path, rule_files: tuple[str, ...]) -> TextIO:
    if path.is_file() and any(Path(file).is_file() and path.samefile(file) for file in rule_files):
        raise click.BadParameter(f"`{path}` is one of the rule files, and would be lost.", param_hint="'--games-out'")
    return path.open("w", encoding="utf-8", newline="\n")
