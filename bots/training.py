"""A game and a number of games go in, and out comes the model that the bot learns by playing them against itself.

Games are played in fixed batches, and learnt from in order while the next batch is played. So the number of threads
changes nothing but the time. A finished model is kept in the cache.
"""

import json
import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from .. import __version__
from ..dsl.cache import Cache, key_of
from ..engine import luck
from ..engine.game import Game, failure
from ..engine.portable import Ints, engine_of, numbers, reals, slots
from .kernels import kernel_for, machine_of
from .kinds import GREEDY, MOVE_STEPS, Bot
from .minds import Minds, minds_of
from .models import Model, unpacked
from .selfplay import MOST_ENTRIES, ONE_IN, Diary, Lesson, Practice, learn, practise
from .wits import Wits, features_for

_MODELS = Cache("models", 300_000_000)
_SOURCES = "aims conditions features greedy lookahead models selfplay signals training valuing"  # that shape a model
_BATCH, _SHARE = 32, 8  # games in a batch, and in one thread's task
_PRECISION = 1 << 24  # of weights, in parts of the spread of scores
_POLL_SECONDS = 0.1  # On Windows, Ctrl-C does not end a wait that has no time limit.

_RATE, _LAST_RATE = 0.1, 0.005  # the share of an error that is put right, at the start and the end of training
_DARES = 2  # decisions made at random in a game, which show what the bot would otherwise never try
_SPARRING = 4  # One game in so many has `greedy` in some seats, so that the bot is used to more than its own ways.
# Nobody meets a card's picture by chance. So at first, nearing one earns this many spreads of score, by distance.
_HOPES = 0.0, 1.5, 0.9, 0.54, 0.32, 0.2, 0.12, 0.07
_HOPE_FADES, _HOPE_ENDS = 0.3, 0.8  # as shares of the training. After that only the rules' own points count.
_INHERITED_EAGERNESS = 0.1


def trained(
    game: Game, games: int, seed: int, parent: Model | None, jobs: int, stop: Ints, progress: Callable[[int, int], None]
) -> Model:
    sources = (Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8") for name in _SOURCES.split())
    settings = game.program.digest, features_for(game.program).tables, games, seed, parent and parent.key, __version__
    key = key_of(json.dumps(settings), *sources)
    if stored := _MODELS.read(key):
        return unpacked(stored)
    progress(0, games)
    # Plain Python holds its lock while it plays, so further threads would only slow it down.
    with ThreadPoolExecutor(jobs if isinstance(machine_of(game), tuple) else 1) as threads:
        try:
            model = _School(game, key, seed, threads, stop).teach(games, parent, progress)
        except BaseException:
            stop[0] = 1
            raise
    _MODELS.write([(key, model.packed)])
    progress(games, games)
    return model


class _School:
    def __init__(self, game: Game, key: str, seed: int, threads: ThreadPoolExecutor, stop: Ints) -> None:
        self.game, self.seed_key, self.threads, self.stop = game, luck.key_of(f"training:{seed}"), threads, stop
        self.features = features_for(game.program)
        self.model = Model(key, 1.0, 1.0, self.features.tables, np.zeros(self.features.weights, np.int32))
        self.eagerness = reals(self.features.weights)
        np.asarray(self.eagerness)[:] = 1.0
        self.spare: list[Diary] = []

    def teach(self, games: int, parent: Model | None, progress: Callable[[int, int], None]) -> Model:
        """The first batch is played with no weights, to find the scale of the game."""
        diaries = self._batch(range(min(_BATCH, games)), 0, lambda: None)
        finals = [score for diary in diaries for score in diary.finals[1:]]
        mean = sum(finals) / len(finals)
        spread = math.sqrt(math.fsum((score - mean) * (score - mean) for score in finals) / len(finals)) or 1.0
        decisions = max(1, sum(diary.facts[1] for diary in diaries) // len(diaries))
        daring = min(ONE_IN // 5, ONE_IN * _DARES // decisions)
        self.model = replace(self.model, spread=spread, unit=max(spread, abs(mean) / 16) / _PRECISION)
        self._learn(diaries, 0.0, 0.1, 0.0)
        if parent:
            self._inherit(parent)
        elif games > _BATCH:
            self._hope()
        lesson = partial(self._learn, [], 0.0, 0.0, 0.0)
        for first in range(_BATCH, games, _BATCH):
            progress(first, games)
            diaries = self._batch(range(first, min(first + _BATCH, games)), daring, lesson)
            rate = _LAST_RATE + _RATE * (1 - first / games)
            hope = 0.0 if parent else min(max((_HOPE_ENDS - first / games) / (_HOPE_ENDS - _HOPE_FADES), 0.0), 1.0)
            lesson = partial(self._learn, diaries, rate, rate / 10, hope)
        lesson()
        return self.model

    def _hope(self) -> None:
        model = self.model
        for name in self.features.distances.values():
            start, (size,) = model.tables[name]
            model.weights[start : start + size] = [int(hope * model.spread / model.unit) for hope in _HOPES[:size]]

    def _inherit(self, parent: Model) -> None:
        """Takes over each table that has the same name and shape."""
        model = self.model
        for name, (start, shape) in model.tables.items():
            if name in parent.tables and parent.tables[name][1] == shape:
                weights = parent.weights[parent.tables[name][0] :][: math.prod(shape)] * (parent.unit / model.unit)
                model.weights[start : start + len(weights)] = np.clip(weights, -(2**30), 2**30)
        np.asarray(self.eagerness)[model.weights != 0] = _INHERITED_EAGERNESS

    def _batch(self, games: range, daring: int, meanwhile: Callable[[], None]) -> list[Diary]:
        model = replace(self.model, weights=self.model.weights.copy())
        diaries = [self.spare.pop() if self.spare else self._diary() for _ in games]
        tasks = [self.threads.submit(meanwhile)]
        for start in range(0, len(games), _SHARE):
            share = slice(start, start + _SHARE)
            tasks.append(self.threads.submit(self._practise, model, games[share], diaries[share], daring))
        while wait(tasks, _POLL_SECONDS).not_done:
            pass
        if self.stop[0]:
            raise KeyboardInterrupt
        for task in tasks:
            task.result()
        return diaries

    def _diary(self) -> Diary:
        finals, signals = numbers(self.game.program.players + 1), slots(MOST_ENTRIES * len(self.features.signals))
        return Diary(numbers(3), finals, slots(MOST_ENTRIES), numbers(MOST_ENTRIES), signals)

    def _minds(self, model: Model) -> tuple[Minds, Wits]:
        game, sparrer = self.game, Bot("greedy", GREEDY, MOVE_STEPS)
        learner = replace(sparrer, name="learned", training=1, model=model, rules=game.program.digest)
        engine = engine_of(game.program, machine_of(game))
        minds = minds_of(game.program, engine, game.knowledge, (learner, sparrer), self.stop, in_training=True)
        assert minds.workspace.wits
        return minds, minds.workspace.wits

    def _practise(self, model: Model, games: range, diaries: Sequence[Diary], daring: int) -> None:
        program, minds, blank = self.game.program, self._minds(model), self.game.blank.copy().data
        state, offered = slots(program.layout.size), slots(2 * program.most_options)
        for number, diary in zip(games, diaries, strict=True):
            key = luck.joined(self.seed_key, number)
            sparrers = 0 if key % _SPARRING else (key >> 8) & ~(2 << number % program.players)
            practice = Practice(*minds, diary, blank, state, offered, numbers(1), key, daring, sparrers)
            if not kernel_for(practise, practice)(practice) and not self.stop[0]:
                hint = f"This happened while a bot was learning the rules, with {program.players} players."
                raise failure(program, np.asarray(state), hint)

    def _learn(self, diaries: list[Diary], rate: float, base_rate: float, hope: float) -> None:
        minds, targets = self._minds(self.model), reals(self.game.program.players + 1)
        for diary in diaries:
            for player in self.game.seats:
                targets[player] = diary.finals[player] + hope * self.model.spread * self._nearness(diary, player)
            lesson = Lesson(*minds, diary, self.eagerness, targets, rate, base_rate)
            kernel_for(learn, lesson)(lesson)
        self.spare += diaries

    def _nearness(self, diary: Diary, player: int) -> float:
        """To the nearest card's picture, at the player's last entry."""
        lasts = np.flatnonzero(np.asarray(diary.players)[: diary.facts[0]] == player)[-1:].tolist()
        width, distances = len(self.features.signals), self.features.distances
        return max((_HOPES[diary.signals[last * width + one]] for last in lasts for one in distances), default=0.0)
