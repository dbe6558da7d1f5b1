"""Prepared bots go in, and out comes the memory for all that plain bots lack: weights, styles and a search tree."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..dsl.model.expressions import Function
from ..dsl.model.program import TIE_BREAKS, Measure, Program, Readout
from ..dsl.model.types import NUMBER
from ..engine.game import machine_for
from ..engine.portable import Engine, Ints, Reals, numbers, ragged, reals, slots, table
from .kinds import MOVE_STEPS, SEARCH, Bot

if TYPE_CHECKING:
    from .features import Features

SIGNALS = 0  # the first readout of the senses. Those of the styles follow.
_LOOKS = 12
_MOST_NODES = 1 << 18
# By the number of players. In a duel a rival's point is one's own loss. In a crowd, harming one rival helps the rest.
_RIVALRY, _CROWD_RIVALRY = {1: 0.0, 2: 1.0, 3: 0.1}, 0.05
_lock = threading.RLock()
_made: WeakKeyDictionary[Program, dict[object, Any]] = WeakKeyDictionary()


class Senses(NamedTuple):
    """Reads signals and adds up weights. A gaze remembers the last position that one model saw for one player."""

    machine: Any
    items: int
    signals: int
    features: int
    widest: int
    levels: Ints
    uses: Ints  # ragged, by signal: each feature that it is in, followed by its stride in that feature's table
    fresh: Ints  # the signals just read
    weights: Ints  # one model after another
    seen: Ints  # by gaze and signal
    indexes: Ints  # by gaze and feature: the weight that counts
    totals: Ints  # by gaze


class Tree(NamedTuple):
    """A node is a state at which a player has chosen. Its options are a run of edges."""

    capacity: int  # of the hash table, a power of 2
    most_edges: int
    tie_breaks: int
    move_steps: int
    used: Ints  # two cells: nodes and edges
    keys: Ints
    firsts: Ints
    counts: Ints
    options: Ints  # by edge, as are the next three
    visits: Ints
    totals: Reals
    doubts: Reals  # how much worse than the best it looked at first
    path: Ints  # each edge taken, followed by the player who took it
    shares: Reals  # by player
    state: Ints
    offered: Ints
    luck: Ints  # two streams: for chance, and for the players


class Wits(NamedTuple):
    """The tables are by bot, and `ranks` and `bonuses` then by action."""

    senses: Senses
    tree: Tree
    thinker: Ints  # two cells: the bot that is deciding, and its seat
    gazes: Ints  # the gaze for its first player, or -1 if it has no model
    units: Reals
    spreads: Reals
    readouts: Ints  # what its style values, or 0
    actions: int
    ranks: Ints
    bonuses: Ints
    rivalry: float  # what a point for a rival costs
    looks: int  # at a move that depends on luck, for a bot with a model
    sums: Reals  # by option, over those looks


def features_for(program: Program) -> "Features":
    from .features import features_of

    with _lock:
        made = _made.setdefault(program, {})
        if "features" not in made:
            made["features"] = features_of(program)
        features: Features = made["features"]
    return features


def wits_of(program: Program, engine: Engine, bots: Sequence[Bot], in_training: bool) -> Wits:
    """Training leaves rivals out of account and looks at each move once, which saves much of its time."""
    models = list(dict.fromkeys(bot.model for bot in bots if bot.model))
    valued = {bot.key: bot.taste.values for bot in bots if bot.taste and bot.taste.values}
    features, none = features_for(program) if models else None, (0,) * (len(program.actions) + 1)
    with _lock:
        made, key = _made.setdefault(program, {}), (bool(models), _engine_name(engine), *sorted(valued))
        if key not in made:
            reader = reader_of(program, features, [valued[name] for name in sorted(valued)])
            made[key] = machine_for(reader, _engine_name(engine))[0], *_uses_and_starts(features)
    machine, uses, starts = made[key]
    senses = _senses(machine.addresses if isinstance(engine.machine, tuple) else machine, features, uses)
    if models:
        weights = models[0].weights if len(models) == 1 else np.concatenate([model.weights for model in models])
        offsets = np.repeat(np.arange(len(models)) * len(models[0].weights), engine.players)
        indexes = (offsets[:, None] + starts).astype(np.int32)
        senses = senses._replace(
            weights=weights.data,
            seen=slots(len(offsets) * senses.signals),
            indexes=indexes.ravel().data,
            totals=weights[indexes].sum(axis=1, dtype=np.int64).data,
        )
    return Wits(
        senses=senses,
        tree=_tree(program, engine, max((bot.budget for bot in bots if bot.kind == SEARCH), default=0)),
        thinker=numbers(2),
        gazes=table(models.index(bot.model) * engine.players if bot.model else -1 for bot in bots),
        units=_real_table([bot.model.unit if bot.model else 0.0 for bot in bots]),
        spreads=_real_table([bot.model.spread if bot.model else 1.0 for bot in bots]),
        readouts=table(sorted(valued).index(bot.key) + 1 if bot.key in valued else 0 for bot in bots),
        actions=len(none),
        ranks=table(rank for bot in bots for rank in (bot.taste.ranks if bot.taste else none)),
        bonuses=table(bonus for bot in bots for bonus in (bot.taste.bonuses if bot.taste else none)),
        rivalry=0.0 if in_training else _RIVALRY.get(engine.players, _CROWD_RIVALRY),
        looks=0 if in_training else _LOOKS,
        sums=reals(engine.most_options),
    )


def _real_table(values: list[float]) -> Reals:
    memory = reals(len(values))
    np.asarray(memory)[:] = values
    return memory


def _engine_name(engine: Engine) -> str:
    return "native" if isinstance(engine.machine, tuple) or hasattr(engine.machine, "addresses") else "interpreter"


def reader_of(program: Program, features: "Features | None", valued: list[Measure]) -> Program:
    """A program with the same state, which only reads it: the signals, and then what each style values."""
    measures = (
        [
            Measure(program.about, NUMBER, Function(f"$signal.{number}", (features.me,), signal.expr))
            for number, signal in enumerate(features.signals[features.items :])
        ]
        if features
        else []
    )
    readouts = Readout("signals", tuple(measures)), *(Readout("style", (measure,)) for measure in valued)
    return replace(
        program, main=replace(program.main, body=(), resume=0), procedures=(), decisions=(), readouts=readouts
    )


def _uses_and_starts(features: "Features | None") -> tuple[Ints, NDArray[np.int64]]:
    if features is None:
        return numbers(0), np.zeros(0, np.int64)
    uses: list[list[int]] = [[] for _ in features.signals]
    for feature, (name, group) in enumerate(features.groups):
        for axis, number in enumerate(group):
            uses[number] += feature, prod(features.tables[name][1][axis + 1 :])
    return ragged(uses), np.array([features.tables[name][0] for name, _ in features.groups], np.int64)


def _senses(machine: Any, features: "Features | None", uses: Ints) -> Senses:
    from .signals import LEVELS, WIDEST

    items, signals, groups = (features.items, len(features.signals), len(features.groups)) if features else (0, 0, 0)
    levels, empty = np.array(LEVELS, np.int32).data, slots(0)
    return Senses(
        machine, items, signals, groups, WIDEST, levels, uses, slots(signals), empty, empty, empty, numbers(0)
    )


def _tree(program: Program, engine: Engine, budget: int) -> Tree:
    nodes = min(budget, _MOST_NODES)
    capacity, edges = 4 << nodes.bit_length(), nodes * min(engine.most_options, 16) + engine.most_options
    return Tree(
        capacity=capacity,
        most_edges=edges,
        move_steps=MOVE_STEPS,
        tie_breaks=len(program.readouts[TIE_BREAKS].measures),
        used=numbers(2),
        keys=numbers(capacity),
        firsts=slots(capacity),
        counts=slots(capacity),
        options=slots(edges),
        visits=slots(edges),
        totals=reals(edges),
        doubts=reals(edges),
        path=slots(capacity),
        shares=reals(2 * (engine.players + 1)),
        state=slots(engine.size),
        offered=slots(2 * engine.most_options),
        luck=numbers(2),
    )
