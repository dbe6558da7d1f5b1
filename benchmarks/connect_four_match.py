"""Our bots against OpenSpiel's C++ MCTS at Connect Four, with equal CPU time. It needs `pip install open_spiel`.

OpenSpiel plays UCT with random rollouts and its solver on. Its number of simulations is set from some trial games so
that it takes as long as ours, and the time that each side really took is printed. Training is not counted.
"""

import argparse
import statistics
import time

import pyspiel

from karesansui.bots.choosing import choose
from karesansui.bots.kinds import bot_named
from karesansui.bots.preparing import prepare
from karesansui.engine.game import load_game

TRIAL_GAMES, TRIAL_SIMULATIONS = 4, 200


def play(game, bot, simulations, numbers):
    """Our result in each game, 1 for a win and a half for a draw, and the CPU seconds of each side, theirs first."""
    peer, results, seconds = pyspiel.load_game("connect_four"), [], [0.0, 0.0]
    for number in numbers:
        rival = pyspiel.MCTSBot(
            peer, pyspiel.RandomRolloutEvaluator(1, number), 2.0, simulations, 1000, True, number, False
        )
        ours, theirs, seat = game.start(), peer.new_initial_state(), number % 2
        while not theirs.is_terminal():
            columns = dict(zip(game.options(ours), theirs.legal_actions(), strict=True))
            is_ours, began = theirs.current_player() == seat, time.process_time()
            column = (
                columns[choose(game, ours, bot, 100 * number + theirs.move_number())] if is_ours else rival.step(theirs)
            )
            seconds[is_ours] += time.process_time() - began
            game.apply(ours, next(option for option in columns if columns[option] == column))
            theirs.apply_action(column)
        assert game.scores(ours) == theirs.returns()
        results.append((theirs.returns()[seat] + 1) / 2)
    return results, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["expert", "search", "search:1000"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--simulations", type=int, help="for OpenSpiel, in place of equal time")
    options, game = parser.parse_args(), load_game("connect_four")
    game.machine.optimised()
    for bot in prepare(game, [bot_named(name) for name in options.bots]):
        choose(game, game.start(), bot, 0)  # Compiling is no part of the match.
        _, (theirs, ours) = play(game, bot, TRIAL_SIMULATIONS, range(options.games, options.games + TRIAL_GAMES))
        simulations = options.simulations or max(2, round(TRIAL_SIMULATIONS * ours / theirs))
        results, (theirs, ours) = play(game, bot, simulations, range(options.games))
        reach = 1.96 * statistics.stdev(results) / len(results) ** 0.5
        print(
            f"{bot.name} against {simulations} simulations: {statistics.fmean(results):.2f} ± {reach:.2f} of the points"
            f" in {len(results)} games, in {ours / theirs:.2f} times OpenSpiel's CPU time",
            flush=True,
        )


if __name__ == "__main__":
    main()
