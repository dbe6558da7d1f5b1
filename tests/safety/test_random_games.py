"""Whatever passes the checker runs alike on both engines, within its bounds, and without making or losing a piece."""

import pytest

from inline_rules import program_of
from karesansui.dsl.diagnostics import InputError
from random_games import random_game
from twin_play import play_on_both

TOO_MUCH = {"too-much-work", "rules-too-large", "too-many-options"}


@pytest.mark.parametrize(
    "seed", [*range(1, 5), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 200))]
)
def test_a_random_game(seed):
    try:
        program = program_of(random_game(seed))
    except InputError as error:
        assert {fault.code for fault in error.diagnostics if fault.severity == "error"} <= TOO_MUCH, str(error)
        pytest.skip("past a limit")
    play_on_both(program, seed, optimise=seed % 20 == 0)
