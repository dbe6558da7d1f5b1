"""A baseline and its variants go in, bots play them on the same deals, and each difference comes out with a verdict.

Bots that learn are trained several times over on each side, and each training plays games of its own. So a training
that happened to go well is not taken for an effect of the rules.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..bots.kinds import Bot
from ..dsl.checker.check import player_range
from ..dsl.diagnostics import Diagnostic, InputError
from ..dsl.loading.rules import Rules
from ..dsl.reading.nodes import Mapping
from ..engine.game import Game
from .differences import changes_between
from .documents import Comparison, Variant
from .lab import Lab, as_given
from .options import MOST_GAMES, TRAININGS, OptionError, Options
from .pairing import Played, add_checks
from .quantities import check_names, quantities_of
from .simulation import record_of, report_of
from .summary import Summary
from .verdicts import MARGINS


def comparison(
    sides: Sequence[str | Path | Rules],
    options: Options,
    lab: Lab,
    margins: dict[str, float] | None = None,
    second_bot: Bot | None = None,
    trainings: int = TRAININGS,
) -> Comparison:
    """The first of `sides` is the baseline. A margin is for a metric's name, or for all of a kind, such as `share`."""
    margins, given = margins or {}, [as_given(side) for side in sides]
    if len(sides) < 2:
        raise OptionError("VARIANT", "There is no variant to compare with the baseline.")
    loaded = [lab.read(side) for side in sides]
    options = replace(options, players=options.players or _most_players(given, loaded))
    again = second_bot and replace(options, bots=(second_bot,))
    learns = options.learns or bool(again and again.learns)
    if learns and not 2 <= trainings <= options.games:
        raise OptionError("--trainings", "There must be two trainings or more, and no more trainings than games.")
    games = [lab.load(rules, replace(options, overrides=_overrides(rules, loaded, options))) for rules in loaded]
    _check_margins(margins, games, options)
    changes = [changes_between(games[0], game, options.overrides) for game in games[1:]]
    lab.listener.notes(_other_copies(given, loaded))

    asked = {"trainings": trainings if learns else None, "check_with": second_bot and second_bot.name}
    everyone = replace(options, bots=(*options.bots, second_bot)) if second_bot else options
    lab.begin("compare", [game.program.digest for game in games], everyone, **asked)
    first = _played("games", games, options, trainings, lab)
    metrics = first.metrics(changes, margins)
    if again and not lab.stop:
        add_checks(metrics, _played("check", games, again, trainings, lab).metrics(changes, margins), again.who)

    baseline, *results = (
        report_of(*side) for side in zip(given, games, [options] * len(games), first.whole, strict=True)
    )
    variants: list[Variant] = [
        {
            "rules": result["rules"],
            "title": result["title"],
            "digest": result["digest"],
            "changes": changed,
            "metrics": measured,
            "added": [name for name in result["estimates"] if name not in baseline["estimates"]],
            "removed": [name for name in baseline["estimates"] if name not in result["estimates"]],
            "result": result,
        }
        for result, changed, measured in zip(results, changes, metrics, strict=True)
    ]
    document: Comparison = {
        **record_of("compare", given[0], games[0], options, bool(lab.stop)),
        "games": baseline["games"],
        "players": baseline["players"],
        "bot": options.who,
        "check": None if second_bot else options.check_command("compare", *given),
        "baseline": baseline,
        "variants": variants,
    }
    document["options"] |= {**asked, "margins": margins}
    return lab.end(document)


def _played(name: str, games: list[Game], options: Options, trainings: int, lab: Lab) -> Played:
    count = trainings if options.learns else 1
    whole, parts = [Summary() for _ in games], []
    for index in range(count):
        numbers = range(options.games * index // count, options.games * (index + 1) // count)
        trained = replace(options, training_seed=options.training_seed + index)
        task = f"Playing, with training {index + 1} of {count}" if count > 1 else "Playing"
        part = lab.play(f"{name}-{index + 1}", games, trained, numbers, watched=MOST_GAMES, task=task)
        whole = [summary + more for summary, more in zip(whole, part, strict=True)]
        if part[0].games < len(numbers):
            break
        parts.append(part)
    quantities = [quantities_of(game, options.names, options.lang) for game in games]
    return Played(quantities, whole, parts if options.learns else None)


def _check_margins(margins: dict[str, float], games: list[Game], options: Options) -> None:
    check_names("--margin", [name for name in margins if name not in MARGINS], games, options.names)
    for name, margin in margins.items():
        if not (math.isfinite(margin) and margin >= 1e-9):
            raise OptionError("--margin", f"The margin for `{name}` must be a number above 0.")


def _most_players(given: list[str], loaded: list[Rules]) -> int:
    ranges = [player_range(rules.root) for rules in loaded]
    most = min(hi for _, hi in ranges)
    if most < max(lo for lo, _ in ranges):
        each = ", ".join(f"`{name}` takes {lo} to {hi}" for name, (lo, hi) in zip(given, ranges, strict=True))
        raise InputError(Diagnostic("player-count", f"No number of players suits all these rules: {each}.", None))
    return most


def _overrides(rules: Rules, loaded: list[Rules], options: Options) -> dict[str, int]:
    """A setting goes to the sides that have its parameter. If none has, each is left to complain of it."""

    def has(one: Rules, name: str) -> bool:
        parameters = one.root.entries.get("parameters")
        return isinstance(parameters, Mapping) and name in parameters.entries

    settings = options.overrides.items()
    return {name: value for name, value in settings if has(rules, name) or not any(has(one, name) for one in loaded)}


def _other_copies(given: list[str], loaded: list[Rules]) -> list[Diagnostic]:
    base = Path(loaded[0].base)
    hint = "Whatever differs between the two copies counts as part of the change."
    return [
        Diagnostic(
            "different-bases",
            f"`{given[0]}` and `{name}` rest on different copies of the base game: `{base}` and `{rules.base}`.",
            None,
            hint,
            severity="warning",
        )
        for name, rules in zip(given[1:], loaded[1:], strict=True)
        if Path(rules.base).stem == base.stem and Path(rules.base).resolve() != base.resolve()
    ]
