"""A bot's name as it is typed goes in, such as `greedy`, `search:200` or a style, and its description comes out."""

import re
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ..dsl.diagnostics import Diagnostic, InputError, suggest

if TYPE_CHECKING:
    from ..dsl.model.program import Program
    from .models import Model
    from .styles import Style, Taste

RANDOM, GREEDY, SEARCH = range(3)
MOVE_STEPS = 20_000
TRAINING_GAMES = 16_000
_MOST = {"steps": 1_000_000_000, "games": 10_000_000}

# Each kind, with the numbers that may follow its name and their defaults.
_KINDS = {
    "random": (RANDOM, {}),
    "greedy": (GREEDY, {"steps": MOVE_STEPS}),
    "learned": (GREEDY, {"games": TRAINING_GAMES}),
    "search": (SEARCH, {"steps": 100, "games": TRAINING_GAMES}),
}
_EXAMPLES = {"greedy": "greedy:500", "learned": "learned:5000", "search": "search:200"}


@dataclass(frozen=True)
class Bot:
    """`budget` is in steps for a decision, and `training` in games, 0 for a bot that does not learn.

    `parent` names the rules whose weights training starts from. `preparing.prepare` adds what belongs to one game: the
    `model` that was learnt, the style as a `taste`, and the digest of those `rules`.
    """

    name: str
    kind: int
    budget: int
    training: int = 0
    parent: str = ""
    style: "Style | None" = field(default=None, repr=False)
    model: "Model | None" = field(default=None, repr=False)
    taste: "Taste | None" = field(default=None, repr=False)
    rules: str = field(default="", repr=False)

    @property
    def is_plain(self) -> bool:
        """Whether it can play any game as it is, with no preparing."""
        return not self.training and not self.style

    def suits(self, program: "Program") -> bool:
        return self.is_plain or self.rules == program.digest

    @property
    def key(self) -> str:
        """Equal for two prepared bots that play alike, on any machine. Store it with results that may be resumed."""
        parts = [self.name, self.kind, self.budget, self.model and self.model.key, self.style and self.style.digest]
        return "/".join(str(part) for part in parts if part is not None)


def bot_named(name: str) -> Bot:
    """Raises `ValueError` with a message for the user, or `InputError` for a fault in a style's file."""
    if re.split("[:@]", name)[0] in _KINDS:
        return _built_in(name)
    from .styles import named_styles, read_style, style_file

    file = style_file(name)
    if file is None:
        raise ValueError(f"There is no bot `{name}`. {suggest(name.partition(':')[0], [*_KINDS, *named_styles()])}")
    style = read_style(file)
    try:
        bot = _built_in(style.bot.text.strip()) if style.bot else _built_in("greedy")
    except ValueError as error:
        raise InputError(Diagnostic("unknown-bot", str(error), style.bot.span if style.bot else None)) from None
    return replace(bot, name=name, style=style)


def _built_in(name: str) -> Bot:
    own, inherits, parent = name.partition("@")
    word, *typed = own.split(":")
    if word not in _KINDS:
        raise ValueError(f"There is no bot `{word}`. {suggest(word, _KINDS)}")
    kind, numbers = _KINDS[word]
    if inherits and not (parent and "games" in numbers):
        raise ValueError("`@` goes between a bot that learns and the rules that it starts from, as in `learned@duel`.")
    if typed and not numbers:
        raise ValueError(f"`{word}` does not look ahead, so it takes no number of steps.")
    if len(typed) > len(numbers):
        raise ValueError(f"`{name}` has too many numbers. Write it like `{_EXAMPLES[word]}`.")
    for unit, text in zip(numbers, typed, strict=False):
        if not (re.fullmatch("[0-9]{1,10}", text) and 1 <= int(text) <= _MOST[unit]):
            message = f"After `{word}:` comes a number of {unit} from 1 to {_MOST[unit]:,}, as in `{_EXAMPLES[word]}`."
            raise ValueError(message)
        numbers = {**numbers, unit: int(text)}
    return Bot(name, kind, numbers.get("steps", 0 if kind == RANDOM else MOVE_STEPS), numbers.get("games", 0), parent)
