"""A game, options and a game's number go in, and that game of the study is played again, to come out as a record."""

from functools import partial

from ..bots.preparing import prepare
from ..engine.game import Game
from ..engine.records import Record, record_of
from .chunks import Chunk, Plan
from .lab import Lab
from .options import Options


def recorded_game(game: Game, options: Options, number: int, lab: Lab) -> Record:
    """It stops short if a rule fails, or if the lab is stopped."""
    started = [trained for trained, numbers in lab.settled(options).runs() if numbers.start <= number]
    seed, progress = started[-1].training_seed, partial(lab.listener.progress, "Training")
    bots = prepare(game, options.bots, seed=seed, jobs=lab.jobs, stop=lab.stop.cell, progress=progress)
    plan = Plan(bots, options.seed, keep_moves=True)
    moves = Chunk(game, plan, range(number, number + 1)).first_moves(lab.stop)
    seats = [plan.bot_at(number, seat).name for seat in game.seats]
    return record_of(game, moves, seats, {"seed": str(options.seed), "game": str(number)})
