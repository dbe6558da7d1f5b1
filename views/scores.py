"""Scored positions go in, and come out as a table for each file, or as JSON."""

from itertools import groupby
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from ..dsl.loading.rules import Rules
from ..engine.positions.scoring import Score
from .terminal import safe


def scores_as_json(scores: list[Score]) -> dict[str, Any]:
    return {
        "positions": [
            {
                "file": score.file,
                "seat": score.seat,
                "items": {about.id: points for about, points in score.items.items()},
                "total": score.total,
            }
            for score in scores
        ]
    }


def print_scores(scores: list[Score], rules: Rules, lang: str, console: Console) -> None:
    for file, group in groupby(scores, key=lambda score: score.file):
        console.print(safe(file), style="bold", soft_wrap=True)
        console.print(_table(list(group), lang))
        console.print()
    if any(about.basis == "assumed" for score in scores for about in score.items):
        console.print("* This item is a stand-in, not the printed game's rule.", style="dim")
    console.print(safe(f"Rules: {rules.files[0]}"), style="dim", soft_wrap=True)


def _table(scores: list[Score], lang: str) -> Table:
    table = Table(box=box.SIMPLE, show_footer=True, show_edge=False)
    table.add_column("Item", "Total")
    for score in scores:
        table.add_column(f"Player {score.seat}" if len(scores) > 1 else "Points", str(score.total), justify="right")
    for about in scores[0].items:
        name = safe(about.name(lang)) + " *" * (about.basis == "assumed")
        table.add_row(name, *(str(score.items[about]) for score in scores))
    return table
