"""Small games with one flaw planted in each, and what a playtest must say of them. Unset, each game is its own twin."""

from pathlib import Path
from typing import NamedTuple

PLANTED = Path(__file__).parents[1] / "studies" / "planted"
HARVEST, MARKET, MIRRORED, IDLE = (PLANTED / f"{name}.yaml" for name in ("harvest", "market", "mirrored", "idle"))


class Flaw(NamedTuple):
    code: str
    subject: str
    rules: Path
    parameters: dict[str, int]


FLAWS = [
    Flaw("dominant", "action.fish", HARVEST, {"catch": 9}),
    Flaw("dead", "action.fish", HARVEST, {"catch": 0}),
    Flaw("seat-advantage", "seat_1_win_share", HARVEST, {"head_start": 1}),
    Flaw("mostly-luck", "bot.random", HARVEST, {"lottery": 1}),
    Flaw("runaway-leader", "leader_win_share", HARVEST, {"snowball": 4}),
    Flaw("strong-card", "card.Animal.ox", HARVEST, {"ox_bonus": 2}),
    Flaw("weak-card", "card.Animal.goat", HARVEST, {"goat_fine": 2}),
    Flaw("stalls", "ending.closing", MARKET, {"tax": 9, "rent": 0}),
]
TWINS = [HARVEST, MARKET]


def warnings_of(playtest):
    return {(one["code"], one["subject"]) for one in playtest["findings"] if one["level"] == "warning"}
