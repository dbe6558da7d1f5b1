"""Networks go in, and out comes the memory in which `expert` plays a large game, for one thread."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from ...dsl.ir.expressions import most_values
from ...dsl.ir.layout import Variable, Zone
from ...dsl.ir.program import Program
from ...dsl.ir.statements import PASS, Decision
from ...dsl.lowering.meanings import zones_at
from ...dsl.typed.types import Finite, Piece
from ...engine.jitable import Engine, Ints, Reals, as_reals, inlined, numbers, part, reals, slots, table
from ...engine.knowledge import Knowledge, is_seen_by_owner
from ..preferences import Preferences
from .models import NetworkModel
from .statistics import no_counts
from .utility import Utility, utility_of

MOST_FORKS = 32  # along one line. Further choices are made at random.
WHOLES, AMOUNTS = 10, 4  # in the record of a fork
# What a decision is to the one who makes it: a plain choice, an offer, their part of a simultaneous choice, where and
# how to lay a piece of their own, or a choice among players.
WEIGHS, MAY_DECLINE, SEALS, ARRANGES, PICKS_PLAYER = range(5)
_LOOKS, _TRAINING_LOOKS = 12, 2
_STEPS, _TRAINING_STEPS = 400, 200
_AUDIT = 32
BLIND_LOOKS, NO_PICK = 32, -1


class Expert(NamedTuple):
    engine: Engine
    knowledge: Knowledge
    preferences: Preferences
    utility: Utility
    questions: Ints  # by decision
    blind: Ints  # by decision: whether it picks a piece that the player may not see. The first is whether any does.
    dice: Ints  # by stream: whether its odds are known to all
    counts: Reals  # one model after another, as they were counted in training
    count_size: int
    counted: Reals  # by this thread
    most_looks: int
    steps: int  # for one look at one option
    audit: int  # One decision in so many has a second look at all its options, or none if this is 0.
    world: Ints
    root_options: Ints
    states: Ints  # by fork, as are the next four
    offers: Ints
    chances: Reals
    wholes: Ints
    amounts: Reals
    firsts: Ints  # by candidate, as are the next five: an option of the query
    seconds: Ints  # the blind pick that follows it, or `NO_PICK`
    means: Reals
    looks: Ints
    variances: Reals
    again: Ints
    streams: Ints  # two: for a line, and for resampling
    sampled: Ints  # one cell: whether the last look sampled anything, or met the end of the game
    work: Ints  # one cell
    stop: Ints


def expert_of(
    program: Program,
    engine: Engine,
    knowledge: Knowledge,
    preferences: Preferences,
    models: Sequence[NetworkModel | None],
    stop: Ints,
    in_training: bool = False,
) -> Expert:
    depths, most, counted = MOST_FORKS + 1, engine.most_options, no_counts(program)
    blind = [_is_blind(program, decision) for decision in program.decisions]
    picks = (most_values(one.offers[0].domain) for one in compress(program.decisions, blind))
    candidates = most * max([1, *picks])
    return Expert(
        engine=engine,
        knowledge=knowledge,
        preferences=preferences,
        utility=utility_of(program, engine, models, in_training),
        questions=table([WEIGHS, *(_question(program, decision) for decision in program.decisions)]),
        blind=table([any(blind), *blind]),
        dice=table(stream.component is None for stream in program.streams),
        counts=as_reals(np.concatenate([model.counts for model in dict.fromkeys(filter(None, models))])),
        count_size=len(counted),
        counted=as_reals(counted),
        most_looks=_TRAINING_LOOKS if in_training else _LOOKS,
        steps=_TRAINING_STEPS if in_training else _STEPS,
        audit=_AUDIT if in_training else 0,
        world=slots(engine.size),
        root_options=slots(2 * most),
        states=slots(depths * engine.size),
        offers=slots(depths * 2 * most),
        chances=reals(depths * most),
        wholes=numbers(depths * WHOLES),
        amounts=reals(depths * AMOUNTS),
        firsts=numbers(candidates),
        seconds=numbers(candidates),
        means=reals(candidates),
        looks=numbers(candidates),
        variances=reals(candidates),
        again=numbers(candidates),
        streams=numbers(2),
        sampled=numbers(1),
        work=numbers(1),
        stop=stop,
    )


def _is_blind(program: Program, decision: Decision) -> bool:
    if decision.kind != "pick" or not isinstance(decision.type, Piece) or not decision.value:
        return False
    return not all(map(is_seen_by_owner, zones_at(program.components[decision.type.kind.name], decision.value)))


def _question(program: Program, decision: Decision) -> int:
    if decision.secret:
        return SEALS
    if decision.kind == "action":
        return MAY_DECLINE if any(offer.var.lo == PASS for offer in decision.offers) else WEIGHS
    if decision.type is program.player:
        return PICKS_PLAYER
    holders: list[Variable | Zone] = [*program.zones.values(), *program.variables.values()]
    if board := decision.type and program.board_of(decision.type):
        return ARRANGES if all(one.per_player for one in holders if one.board is board) else WEIGHS
    return ARRANGES if isinstance(decision.type, Finite) and decision.type.upright else WEIGHS


@inlined
def counts_for(expert: Expert, bot: int) -> Reals:
    return part(expert.counts, expert.utility.network.models[bot] * expert.count_size, expert.count_size)
