"""Slips that are easy to make when typing a command."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from karesansui.cli import main

SMALL = ["chores.yaml", "--bots", "random", "--jobs", "1", "--engine", "interpreter"]


@pytest.mark.parametrize("typed", ["1,000", "１，０００"])
def test_a_number_of_games_can_be_typed_as_reports_print_it(typed):
    result = CliRunner().invoke(main, ["simulate", *SMALL, "--games", typed, "--format", "json"])
    assert json.loads(result.stdout)["games"] == 1000


@pytest.mark.parametrize("command", ["simulate", "validate"])
def test_a_list_is_not_taken_for_a_number_of_games(command):
    result = CliRunner().invoke(main, [command, "chores.yaml", "--games", "10,20"])
    assert (result.exit_code, "not a valid whole number" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "words",
    [
        ["simulate", *SMALL, "--html"],
        ["simulate", *SMALL, "--csv"],
        ["simulate", *SMALL, "--games-out"],
        ["simulate", *SMALL, "--save-game", "0"],
        ["rulebook", "chores.yaml", "--html"],
    ],
)
def test_a_variant_typed_where_an_output_belongs_is_kept(words):
    variant = Path("mine.yaml")
    variant.write_text("extends: chores.yaml\n")
    result = CliRunner().invoke(main, [*words, "mine.yaml"])
    assert (result.exit_code, "would be lost" in result.stderr) == (2, True)
    assert variant.read_text() == "extends: chores.yaml\n"
