"""A bot's name as it is typed goes in, such as `greedy` or `greedy:500`, and its description comes out."""

import re
from dataclasses import dataclass

from ..dsl.diagnostics import suggest

RANDOM, GREEDY = range(2)

# Each kind, with the steps that it may take for one decision unless it is told otherwise. 0 means it needs none.
_KINDS = {"random": (RANDOM, 0), "greedy": (GREEDY, 20_000)}
_MOST_STEPS = 1_000_000_000


@dataclass(frozen=True)
class Bot:
    name: str
    kind: int
    budget: int


def bot_named(name: str) -> Bot:
    """Raises `ValueError`, with a message for the user."""
    word, colon, steps = name.partition(":")
    if word not in _KINDS:
        raise ValueError(f"There is no bot `{word}`. {suggest(word, _KINDS)}")
    kind, budget = _KINDS[word]
    if colon and not budget:
        raise ValueError(f"`{word}` does not look ahead, so it takes no number of steps.")
    if colon and not (re.fullmatch("[0-9]{1,10}", steps) and 1 <= int(steps) <= _MOST_STEPS):
        raise ValueError(f"After `{word}:` comes a number of steps from 1 to {_MOST_STEPS:,}, as in `{word}:500`.")
    return Bot(name, kind, int(steps) if colon else budget)
