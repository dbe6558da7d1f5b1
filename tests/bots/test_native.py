"""Compiled bots train and play exactly as plain Python does, on any number of threads and any processor."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot_games import PEGS, first_bots, game_of, match, ready, style_of
from karesansui.engine.game import load_game

pytestmark = pytest.mark.slow  # The bots that learn take a while to compile.
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("rules", ["pegs", "kuhn_poker", "tic_tac_toe"])
def test_engines_and_threads_change_nothing(tmp_path, models, rules):
    outcomes = []
    for engine, jobs in ("interpreter", 1), ("native", 1), ("native", 3):
        models.clear()
        game = game_of(tmp_path, PEGS, engine) if rules == "pegs" else load_game(rules, engine=engine, optimise=False)
        bots = ready(game, f"learned:70,search:20:70,{style_of(tmp_path, 'values: round')}", jobs=jobs)
        outcomes.append((bots[0].model.packed, [match(game, [bot], 3).moves for bot in bots]))
    assert outcomes[0] == outcomes[1] == outcomes[2]


def test_the_cache_and_the_processor_change_nothing(tmp_path):
    def simulate(cache, **environment):
        command = [
            "simulate",
            "--players",
            "2",
            "--games",
            "6",
            "--bots",
            "learned:100,search:10:100",
            "--format",
            "json",
        ]
        environment = {**os.environ, "KARESANSUI_CACHE": str(tmp_path / cache), **environment}
        program = [sys.executable, "-c", "from karesansui.cli import main; main()"]
        output = subprocess.run([*program, *command], env=environment, capture_output=True, check=True).stdout
        return {**json.loads(output), "timing": None}

    assert simulate("one") == simulate("one") == simulate("other", NUMBA_CPU_NAME="generic")


def test_a_short_training_beats_greedy_at_karesansui():
    shares = first_bots(match(load_game(), "learned:1000,greedy,greedy,greedy", 200).win_shares)
    assert sum(shares) / 200 > 0.35
