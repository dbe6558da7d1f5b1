"""Knobs and a way to score a setting go in, and Optuna proposes settings, each once and the same ones for a seed."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import product
from types import ModuleType

from ...dsl.diagnostics import Diagnostic, InputError
from .knobs import Knob, Setting

_RANDOM_START = 10  # settings, at most, before Optuna begins to learn from them


def load_optuna() -> ModuleType:
    try:
        import optuna
    except ImportError:
        message = "Tuning needs Optuna, which is not installed."
        hint = (
            'In karesansui\'s folder, run `py -m pip install ".[tune]"` on Windows, or else '
            '`pipx install --force ".[tune]"`. Meanwhile, `karesansui sweep` needs nothing more.'
        )
        raise InputError(Diagnostic("missing-extra", message, None, hint)) from None
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna


def settings_in(knobs: Sequence[Knob]) -> int:
    return math.prod(len(knob.values) for knob in knobs)


def search(knobs: Sequence[Knob], tries: int, seed: int, score: Callable[[Setting], float]) -> None:
    """Lower scores are better. It starts nearest to the rules as they are, and tries all if there are few enough."""
    optuna, luck = load_optuna(), random.Random(f"tune {seed}")
    sizes = {str(number): len(knob.values) for number, knob in enumerate(knobs)}
    space = {name: optuna.distributions.IntDistribution(0, size - 1) for name, size in sizes.items()}
    start = min(_RANDOM_START, 1 + tries // 4)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(n_startup_trials=start, seed=luck.getrandbits(32)))
    scores: dict[tuple[int, ...], float] = {}  # by the places of the values

    def enqueue(places: Sequence[int]) -> None:
        study.enqueue_trial(dict(zip(sizes, places, strict=True)))

    enqueue(nearest := tuple(map(_place_now, knobs)))
    if settings_in(knobs) <= tries:
        for places in product(*map(range, sizes.values())):
            if places != nearest:
                enqueue(places)
    while len(scores) < min(tries, settings_in(knobs)):
        trial = study.ask(space)
        places = tuple(trial.params[name] for name in sizes)
        if places in scores:
            enqueue(_untried_nearby(scores, list(sizes.values()), luck))
        else:
            scores[places] = score(tuple(knob.values[place] for knob, place in zip(knobs, places, strict=True)))
        study.tell(trial, scores[places])


def _place_now(knob: Knob) -> int:
    now = knob.values[len(knob.values) // 2] if knob.now is None else knob.now
    return min(range(len(knob.values)), key=lambda place: abs(knob.values[place] - now))


def _untried_nearby(scores: dict[tuple[int, ...], float], sizes: list[int], luck: random.Random) -> list[int]:
    """Optuna repeats a setting that it likes, and the games would only repeat too. This walks away from the best."""
    places, steps = list(min(scores, key=scores.__getitem__)), 0
    while tuple(places) in scores:
        knob, stride, steps = luck.randrange(len(sizes)), 1 + steps // 10, steps + 1
        places[knob] = min(sizes[knob] - 1, max(0, places[knob] + luck.randint(-stride, stride)))
    return places
