"""The value function of `expert`: the score, plus the output of a small neural network over the features.

Each feature picks one row of weights from its table, and the rows add up to a hidden layer. The sum is kept in 16-bit
integers and updated only for the features that change, as in the NNUE networks of shogi and chess.

The output layer is fixed. One unit counts as it is, a few count only around one stage of the game each, and the rest
count by their absolute value, half of them for and half against. Unlike a rectifier, that cannot be driven flat by the
trend of a whole game. Most of that trend goes into a bias for each round and turn, which learns quickly. Otherwise
whatever grows with time, such as a player's coins, would be taken for a clock, and gaining it would look bad.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...dsl.ir.program import Program
from ...engine.jitable import (
    LANES,
    Engine,
    Ints,
    Reals,
    add_difference,
    aligned,
    inlined,
    jitable,
    part,
    real_table,
    slots,
    table,
)
from .encoding import Encoder, encode, encoder_of, time_of, update_indexes
from .features import Features
from .models import FIXED_POINT, NetworkModel
from .network_features import network_features_of

LINEAR = 9  # units that count with their sign
FULL_WEIGHT, _STAGE_WEIGHT, _HIDDEN_WEIGHT = 64, 52, 24


def output_weights(features: Features) -> NDArray[np.int32]:
    """By stage and unit, in parts of `FULL_WEIGHT`."""
    stages = features.signals[features.clocks[0]].size
    weights = np.tile(_HIDDEN_WEIGHT * (1 - 2 * (np.arange(LANES) % 2)), (stages, 1))
    distances = np.abs(np.linspace(0, LINEAR - 2, stages)[:, None] - np.arange(LINEAR - 1))
    weights[:, 0], weights[:, 1:LINEAR] = FULL_WEIGHT, np.rint(_STAGE_WEIGHT * np.maximum(0, 1 - distances / 2))
    return weights.astype(np.int32)


class Network(NamedTuple):
    """An accumulator holds the last position that one model saw for one player, with the rows that counted."""

    encoder: Encoder
    times: int
    outputs: Ints
    models: Ints  # by bot
    rows: Ints  # one model after another, as are the next two
    biases: Reals
    units: Reals
    seen: Ints  # by accumulator and signal
    indexes: Ints  # by accumulator and feature
    sums: Ints  # by accumulator and unit


def network_of(program: Program, engine: Engine, by_bot: Sequence[NetworkModel | None]) -> Network:
    features, models = network_features_of(program), list(dict.fromkeys(filter(None, by_bot)))
    encoder = encoder_of(program, engine, features)
    rows = aligned(models[0].rows if len(models) == 1 else np.concatenate([model.rows for model in models]))
    offsets = np.repeat(np.arange(len(models)) * len(models[0].rows), engine.players)
    indexes = (offsets[:, None] + np.asarray(encoder.starts)[: encoder.features]).astype(np.int32)
    return Network(
        encoder=encoder,
        times=models[0].biases.size,
        outputs=output_weights(features).ravel().data,
        models=table(models.index(model) if model else 0 for model in by_bot),
        rows=rows.ravel().data,
        biases=real_table(bias for model in models for bias in model.biases.flat),
        units=real_table(model.unit / (FIXED_POINT * FULL_WEIGHT) for model in models),
        seen=slots(len(offsets) * encoder.signals),
        indexes=indexes.ravel().data,
        sums=aligned(rows[indexes].sum(axis=1, dtype=np.int16)).ravel().data,
    )


@jitable
def network_value(engine: Engine, network: Network, model: int, state: Ints, player: int) -> float:
    """The final score that the model expects for the player."""
    accumulator, signals = model * engine.players + player - 1, network.encoder.fresh
    score = encode(engine, network.encoder, state, player, signals)
    sums, stage = part(network.sums, accumulator * LANES, LANES), signals[network.encoder.stage]
    seen = part(network.seen, accumulator * network.encoder.signals, network.encoder.signals)
    indexes = part(network.indexes, accumulator * network.encoder.features, network.encoder.features)
    update_indexes(network.encoder, signals, seen, indexes, _swap_rows, (sums, network.rows))
    outputs, total = part(network.outputs, stage * LANES, LANES), 0
    for unit in range(LANES):
        total += outputs[unit] * (sums[unit] if unit < LINEAR else abs(sums[unit]))
    bias = network.biases[model * network.times + time_of(engine, network.encoder, signals)]
    return score + bias + total * network.units[model]


@inlined
def _swap_rows(memory: tuple[Ints, Ints], before: int, after: int) -> int:
    sums, rows = memory
    add_difference(sums, part(rows, after * LANES, LANES), part(rows, before * LANES, LANES))
    return 0
