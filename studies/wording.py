"""Numbers go in, and come out as every report writes them."""

from collections.abc import Sequence
from typing import Any

from .documents import Verdict

NOT_JUDGED = "not judged"


def shown(value: float | None, kind: str, signed: bool = False) -> str:
    if value is None:
        return "-"
    sign = "+" if signed else ""
    return f"{value:{sign}z.1%}" if kind == "share" else f"{value:{sign}z,.2f}"


def between(ci: Sequence[float] | None, kind: str, signed: bool = False) -> str:
    return f"{shown(ci[0], kind, signed)} to {shown(ci[1], kind, signed)}" if ci else "-"


def margin_of(verdict: Verdict, kind: str) -> str:
    return f"{verdict['margin'] * 100:g}%" if kind == "share" else f"{verdict['margin']:g}"


def verdict_of(verdict: Verdict, kind: str) -> str:
    if verdict.get("withheld"):
        return NOT_JUDGED
    if verdict["verdict"] == "differs":
        return f"differs, by under {margin_of(verdict, kind)}" if verdict["within_margin"] else "differs"
    if verdict["verdict"] == "same":
        return f"same within {margin_of(verdict, kind)}"
    return f"too few games, run {verdict['games_needed']:,}"


def unable(bot: str, sign: str) -> str:
    return f"The {bot} bots cannot play this game: {sign}."


def training_note(options: dict[str, Any]) -> str:
    """What a document's intervals make of the luck of training, if its bots learn."""
    if options.get("trainings") == 1:
        return "Trained once, so the intervals leave out the luck of training. Another training may play differently."
    count = options.get("trainings")
    return f"Trained {count} times. The intervals allow for the luck of training." if count else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def players_of(fewest: int, most: int) -> str:
    return f"{fewest} to {most} players" if fewest < most else counted(most, "player")


def listed(words: Sequence[str], most: int = 3) -> str:
    kept = [*words[:most], f"{len(words) - most} more"] if len(words) > most + 1 else list(words)
    return f"{', '.join(kept[:-1])} and {kept[-1]}" if len(kept) > 1 else "".join(kept)


def duration(seconds: float) -> str:
    for unit, length in ("day", 86_400), ("hour", 3_600), ("minute", 60):
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return f"{seconds:.1f} seconds" if seconds >= 0.1 else f"{seconds:.3f} seconds"
