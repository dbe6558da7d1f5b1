"""Results go in chunk by chunk, and a summary of all the games comes out. The game is the unit of analysis."""

import math
from typing import Any

import numpy as np

from ..dsl.model.program import METRICS, SCORES, Program
from .chunks import Plan, Results
from .moments import Moments


class Summary:
    """`wins` and `scores` are by seat from 0. Those of a bot, an item or a metric are means over a game's seats."""

    def __init__(self, program: Program, plan: Plan) -> None:
        players = program.players
        self.program, self.plan = program, plan
        self._win = math.lcm(*range(1, players + 1))  # so that any share of a win is a whole number
        names = [plan.bot_at(0, seat).name for seat in range(1, players + 1)]
        self.games = 0
        self.wins = [Moments(self._win) for _ in range(players)]
        self.scores = [Moments() for _ in range(players)]
        self.bot_wins = {name: Moments(self._win * names.count(name)) for name in names}
        self.bot_scores = {name: Moments(names.count(name)) for name in names}
        self.score = Moments(players)
        self.items = {measure.about.id: Moments(players) for measure in program.readouts[SCORES].measures}
        self.metrics = {measure.about.id: Moments(players) for measure in program.readouts[METRICS].measures}
        self.rounds, self.steps = Moments(), Moments()
        self.endings = [0] * len(program.endings)

    def add(self, results: Results) -> None:
        # Seats come first here, since NumPy is slow along a short last axis.
        won, scores = results.won.T, results.scores.T
        wins = won * (self._win // won.sum(axis=0))
        self.games += len(results.numbers)
        for moments, values in zip([*self.wins, *self.scores], [*wins, *scores], strict=True):
            moments.add(values)
        turns = np.arange(results.numbers.start, results.numbers.stop) + np.arange(len(won))[:, None]
        for name in self.bot_wins:
            plays = np.array([bot.name == name for bot in self.plan.bots])
            held = plays[turns % len(plays)] if not plays.all() else True
            self.bot_wins[name].add((wins * held).sum(axis=0))
            self.bot_scores[name].add((scores * held).sum(axis=0))
        self.score.add(scores.sum(axis=0))
        for measures, table in (self.items, results.items), (self.metrics, results.metrics):
            totals = np.zeros(table[:, 0].shape, np.int64)
            for seat in range(len(won)):
                totals += table[:, seat]
            for moments, values in zip(measures.values(), totals.T, strict=True):
                moments.add(values)
        self.rounds.add(results.rounds)
        self.steps.add(results.steps)
        for ending, count in enumerate(np.bincount(results.endings).tolist()):
            self.endings[ending] += count

    def as_json(self) -> dict[str, Any]:
        """A mean over no games is null."""
        program = self.program
        return {
            "games": self.games,
            "seed": self.plan.seed,
            "players": program.players,
            "parameters": {name: parameter.value for name, parameter in program.parameters.items()},
            "seats": [
                {"seat": index + 1, **_standing(wins, self.scores[index])} for index, wins in enumerate(self.wins)
            ],
            "bots": [{"bot": name, **_standing(wins, self.bot_scores[name])} for name, wins in self.bot_wins.items()],
            "mean_score": self.score.mean,
            "items": {name: moments.mean for name, moments in self.items.items()},
            "metrics": {name: moments.mean for name, moments in self.metrics.items()},
            "mean_rounds": self.rounds.mean,
            "mean_steps": self.steps.mean,
            "endings": {about.id: count for about, count in zip(program.endings, self.endings, strict=True) if count},
        }


def _standing(wins: Moments, scores: Moments) -> dict[str, Any]:
    return {"win_share": wins.mean, "win_share_ci": list(wins.share_interval), "mean_score": scores.mean}
