"""`karesansui sweep`, as a user runs it."""

import pytest

from study_games import document, invoke, untimed


def test_each_point_is_the_simulation_of_its_settings():
    args = "--games", 30, "--seed", 3, "--set", "head_start=1"
    points = document("sweep", "dice.yaml", "--vary", "bonus=0..1", "--vary", "players=2,4", *args)["points"]
    assert [tuple(point["parameters"].values()) for point in points] == [(0, 2), (0, 4), (1, 2), (1, 4)]
    assert points[2]["result"] == untimed(document("simulate", "dice.yaml", "--players", 2, "--set", "bonus=1", *args))


def test_values_in_steps_and_in_full_width():
    points = document("sweep", "chores.yaml", "--vary", "wage＝０〜４:２、５", "--games", 2)["points"]
    assert [(one["parameters"]["wage"], one["result"]["mean_score"]) for one in points] == [
        (0, 0),
        (2, 4),
        (4, 8),
        (5, 10),
    ]


def test_the_text_has_a_row_for_each_point():
    text = invoke("sweep", "chores.yaml", "--vary", "wage=2,5", "--games", 400, "--show", "item.purse").stdout
    rows = [line.split() for line in text.splitlines()]
    assert all(row in rows for row in (["wage", "purse", "Seats"], ["2", "4.00", "even"], ["5", "10.00", "even"]))


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        ([], 2, "--vary"),
        (["--vary", "bonus"], 2, "NAME=1..4"),
        (["--vary", "bonus=4..1"], 2, "low to high"),
        (["--vary", "bonus=1.5"], 2, "NAME=1..4"),
        (["--vary", "bonus=1,1"], 2, "same value twice"),
        (["--vary", "bonus=1", "--vary", "bonus=2"], 2, "varied twice"),
        (["--vary", "bonus=1..999999999999"], 2, "more than 2,000 values"),
        (["--vary", "bonus=1..99", "--vary", "head_start=1..99"], 2, "9,801 combinations"),
        (["--vary", "bonus=1,2", "--set", "bonus=3"], 2, "both varied and set"),
        (["--vary", "players=2..3", "--bots", "random,greedy"], 2, "2 bots are named for 3 players"),
        (["--vary", "bonus=1", "--show", "round"], 2, "Did you mean `rounds`?"),
        (["--vary", "bonsu=1"], 1, "Did you mean `bonus`?"),
        (["--vary", "bonus=5..7"], 1, "from 0 to 6"),
        (["--vary", "players=2..5"], 1, "not 5"),
    ],
)
def test_a_bad_option_is_refused_before_any_game(args, status, words):
    result = invoke("sweep", "dice.yaml", "--games", 10**12, *args)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr
