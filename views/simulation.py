"""A summary of many games goes in, and comes out as a short report for the terminal."""

from collections.abc import Iterable

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..dsl.loading.rules import Rules
from ..dsl.model.about import About
from ..dsl.model.program import METRICS, SCORES
from ..dsl.model.state import UNFINISHED
from ..dsl.reading.nodes import Scalar
from ..studies.moments import Moments
from ..studies.summary import Summary
from .terminal import safe

_BAR_WIDTH = 24


def print_simulation(
    summary: Summary, rules: Rules, overrides: dict[str, int], seconds: float, lang: str, console: Console
) -> None:
    program = summary.program
    title = " + ".join([program.about.name(lang), *(variant.id for variant in rules.variants)])
    settings = [
        _counted(summary.games, "game"),
        _counted(program.players, "player"),
        f"{' and '.join(summary.bot_wins)} bots",
        f"seed {summary.plan.seed}",
        *(f"{name} = {value}" for name, value in overrides.items()),
    ]
    console.print(Text.assemble((safe(title), "bold"), ": ", safe(", ".join(settings))), end="\n\n")

    seats = zip(map(str, range(1, program.players + 1)), summary.wins, summary.scores, strict=True)
    standings = [_standings("Seat", seats)]
    if len(summary.bot_wins) > 1:
        bots = ((name, wins, summary.bot_scores[name]) for name, wins in summary.bot_wins.items())
        standings.append(_standings("Bot", bots))
    console.print(Columns(standings, padding=(1, 4)), "")
    if summary.items:
        console.print(_items(summary, lang, console.options.ascii_only), "")
    if summary.metrics:
        table = _table("Metric", "Mean")
        for measure in program.readouts[METRICS].measures:
            table.add_row(_name(measure.about, lang), f"{_mean(summary.metrics[measure.about.id]):,.2f}")
        console.print(table, "")

    console.print(_facts(summary, rules, seconds, lang))
    if summary.endings[UNFINISHED]:
        limit = f"{program.decision_limit:,}"
        warning = f"An unfinished game reached the limit of {limit} decisions, and was scored as it stood."
        console.print(warning, style="yellow")
    translated = rules.root.entries.get(f"assumed_{lang}")
    if assumed := translated.text if isinstance(translated, Scalar) else program.about.assumed:
        console.print(safe(assumed), style="yellow")


def duration(seconds: float) -> str:
    for unit, length in ("day", 86_400), ("hour", 3_600), ("minute", 60):
        if seconds >= 2 * length:
            return _counted(round(seconds / length), unit)
    return f"{seconds:.1f} seconds" if seconds >= 0.1 else f"{seconds:.3f} seconds"


def _standings(heading: str, rows: Iterable[tuple[str, Moments, Moments]]) -> Table:
    table = _table(heading, "Wins", "95% interval", "Mean score")
    for name, wins, scores in rows:
        low, high = wins.share_interval
        interval = Text(f"{low:.1%} to {high:.1%}", "dim")
        table.add_row(safe(name), f"{_mean(wins):.1%}", interval, _points(_mean(scores)))
    return table


def _items(summary: Summary, lang: str, plain: bool) -> Table:
    table = _table("Points from", "Mean", "")
    table.columns[2].justify = "left"
    longest = max(abs(_mean(moments)) for moments in summary.items.values()) or 1
    for measure in summary.program.readouts[SCORES].measures:
        mean = _mean(summary.items[measure.about.id])
        sign, colour = ("-" if plain else "─", "red") if mean < 0 else ("#" if plain else "━", "green")
        bar = Text(sign * round(_BAR_WIDTH * abs(mean) / longest), colour)
        table.add_row(_name(measure.about, lang), _points(mean), bar)
    table.add_row("Total", _points(_mean(summary.score)), style="bold")
    return table


def _facts(summary: Summary, rules: Rules, seconds: float, lang: str) -> Table:
    endings = sorted(zip(summary.endings, summary.program.endings, strict=True), key=lambda pair: -pair[0])
    shares = [f"{_name(about, lang)}: {count:,} ({count / summary.games:.1%})" for count, about in endings if count]
    named = list(dict.fromkeys([rules.files[0], *(variant.file for variant in rules.variants), rules.base]))
    if others := len(rules.files) - len(named):
        named[-1] += f" and {_counted(others, 'more file')}"
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="bold", no_wrap=True)
    facts.add_column(overflow="fold")
    facts.add_row("Length", f"{_mean(summary.rounds):,.1f} rounds on average")
    facts.add_row("Endings", "\n".join(shares))
    facts.add_row("Rules", safe("\n".join(named)))
    facts.add_row("Time", duration(seconds))
    return facts


def _table(first: str, *others: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def _name(about: About, lang: str) -> str:
    return safe(about.name(lang))


def _mean(moments: Moments) -> float:
    return moments.mean or 0.0


def _points(mean: float) -> str:
    return f"{mean:z,.2f}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
