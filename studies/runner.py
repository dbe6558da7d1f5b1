"""A game and a plan go in, and their results come out chunk by chunk in game order, played on several threads.

Chunks are sized by the clock, and only a few are held at once. Neither changes any game.
"""

import os
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait

from ..engine.game import Game
from .chunks import Chunk, Plan, Results, Stop

_CHUNK_SECONDS = 0.1
_CHUNK_SLOTS = 1_000_000  # of results
_GROWTH = 8  # from one chunk to the next, at most, since one quick game says little about the rest
_POLL_SECONDS = 0.1  # On Windows, Ctrl-C does not end a wait that has no time limit.


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    game: Game, plan: Plan, numbers: range, jobs: int = 1, stop: Stop | None = None
) -> Generator[Results, None, None]:
    """Raises `RuleFailure` for the first game that fails, after yielding all the games before it.

    When `stop` is set it ends at the first unfinished game. Later games that did finish are left out, as they would
    tend to be the short ones.
    """
    stop = Stop() if stop is None else stop
    # The interpreter holds Python's lock, so further threads would only slow it down.
    jobs = jobs if hasattr(game.machine, "addresses") else 1
    most, size, waiting = _most_games(game, plan), 1, numbers
    pending: deque[Future[tuple[Results, float]]] = deque()
    with ThreadPoolExecutor(jobs) as threads:
        try:
            done = 0
            while done < len(numbers):
                while waiting and len(pending) < 2 * jobs:
                    share = min(size, -(-len(waiting) // jobs))
                    pending.append(threads.submit(_timed, Chunk(game, plan, waiting[:share]), stop))
                    waiting = waiting[share:]
                while not wait([pending[0]], _POLL_SECONDS).done:
                    pass
                results, seconds = pending.popleft().result()
                count = len(results.numbers)
                if count:
                    yield results
                done += count
                if results.failure:
                    raise results.failure
                if stop:
                    return
                size = max(1, min(most, _GROWTH * count, int(count * _CHUNK_SECONDS / max(seconds, 1e-6))))
        except BaseException:
            stop.set()
            raise


def _timed(chunk: Chunk, stop: Stop) -> tuple[Results, float]:
    start = time.perf_counter()
    return chunk.play(stop), time.perf_counter() - start


def _most_games(game: Game, plan: Plan) -> int:
    program = game.program
    by_seat = 2 + len(program.layout.tallies) + sum(len(readout.measures) for readout in program.readouts)
    return _CHUNK_SLOTS // (4 + program.players * by_seat + (program.layout.core if plan.keep_states else 0))
