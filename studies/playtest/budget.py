"""An effort and the length of a game go in, and how much to train and play comes out. Nothing here reads a clock."""

import math
from dataclasses import dataclass

from ...bots.kinds import LEAST_EFFORT
from ...messages import Message
from ..options import OptionError

MOST_PLAYTEST_EFFORT = 100

# All at an effort of 1. Play is counted in steps, so that a game of many moves is played fewer times.
TRAININGS, EACH_TRAINING = 4, 0.25  # and the effort of the expert in each
SELF_PLAY_STEPS = 2_200_000  # for each set of rules
MOST_SELF_PLAY = 48_000  # games, which settle a small game to well inside the margins
REVIEW_STEPS = 4_500_000  # for all the trials of a review, in which one player is restricted or weaker
NOVELTY_STEPS = 400_000  # for those of a variant, which try only what is new in it
MOST_TRIAL_GAMES = 500_000
REPLAYED_GAMES = 240  # followed move by move, to see whether they go nowhere
PILOT_GAMES = 32  # which show how long a game is


@dataclass(frozen=True)
class Effort:
    """More than 1 is shared between longer trainings and more of them, since only more of them average out luck."""

    times: float

    def __post_init__(self) -> None:
        if not LEAST_EFFORT <= self.times <= MOST_PLAYTEST_EFFORT:
            text = Message("study-option.effort", least=LEAST_EFFORT, most=MOST_PLAYTEST_EFFORT)
            raise OptionError("--effort", text)

    @property
    def trainings(self) -> int:
        return round(TRAININGS * math.sqrt(max(1, self.times)))

    @property
    def each_training(self) -> float:
        return max(LEAST_EFFORT, round(EACH_TRAINING * self.times * TRAININGS / self.trainings, 3))

    def self_play(self, steps: float) -> int:
        """`steps` is the mean for a game."""
        return round(self.times * min(SELF_PLAY_STEPS / steps, MOST_SELF_PLAY))

    def trials(self, steps: float, is_review: bool) -> int:
        return round(self.times * min((REVIEW_STEPS if is_review else NOVELTY_STEPS) / steps, MOST_TRIAL_GAMES))

    @property
    def replayed(self) -> int:
        return round(REPLAYED_GAMES * math.sqrt(self.times))
