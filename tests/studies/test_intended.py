"""Findings that the designer marks as intended."""

import pytest

from card_games import MARKET
from karesansui.engine.game import load_game
from study_games import DICE, document, invoke, write

# Greedy players buy up the rugs, and then the statues if they can.
SCARCE = MARKET.replace("copies: 4}\n      statue: {price: 5,", "copies: 1}\n      statue: {points: 1,")
SCARCE = SCARCE.replace("points: 1, copies: 4", "points: 1, copies: 2")


def findings(rules, *more):
    report = document("simulate", rules, "--games", 200, *more)
    return {(one["code"], one["subject"]): (one["level"], one["intended"]) for one in report["findings"]}


def test_a_marked_supply_leaves_the_warnings_and_its_neighbour_stays():
    write(game=SCARCE + "intended:\n  supply.stall.rug: There is only one.\n")
    found = findings("game.yaml")
    assert found["runs-out", "supply.stall.rug"] == ("fine", "There is only one.")
    assert found["runs-out", "supply.stall.statue"] == ("warning", None)
    short, full = (invoke("simulate", "game.yaml", *more).stdout for more in ([], ["--show", "findings"]))
    assert ("rug (stall)" in short, "This is intended: There is only one." in full) == (False, True)


@pytest.mark.parametrize("name", ["supply.stall", "runs-out"])
def test_a_mark_covers_all_that_is_under_it(name):
    write(game=SCARCE + f"intended: {{{name}: Scarce.}}\n")
    assert {state for (code, _), state in findings("game.yaml").items() if code == "runs-out"} == {("fine", "Scarce.")}


@pytest.mark.parametrize(
    "adding", ["intended: {seat-advantage: A handicap.}", "add: {intended: {seat_1_win_share: A handicap.}}"]
)
def test_variants_add_and_remove_marks_without_changing_the_game(adding):
    write(marked=f"extends: dice.yaml\n{adding}\n")
    name = "seat-advantage" if "seat-" in adding else "seat_1_win_share"
    write(bare=f"extends: marked.yaml\nremove: intended.{name}\n")
    states = [
        findings(rules, "--set", "head_start=3")["seat-advantage", "seat_1_win_share"]
        for rules in ("marked.yaml", "bare.yaml")
    ]
    assert states == [("fine", "A handicap."), ("warning", None)]
    assert (
        len({load_game(f"{rules}.yaml", engine="interpreter").program.digest for rules in ("dice", "marked", "bare")})
        == 1
    )
    (variant,) = document("compare", "dice.yaml", "marked.yaml", "--games", 20)["variants"]
    assert {metric["verdict"] for metric in variant["metrics"]} == {"same"}
    assert "intended" in invoke("sweep", "marked.yaml", "--vary", "head_start=3").stdout


def test_a_mark_with_dots_can_be_removed_and_so_can_what_it_marks():
    write(game=SCARCE + "intended:\n  supply.stall.rug: There is only one.\n")
    write(bare="extends: game.yaml\nremove: intended.supply.stall.rug\n", rugless="extends: game.yaml\nremove: rug\n")
    assert findings("bare.yaml")["runs-out", "supply.stall.rug"] == ("warning", None)
    assert ("runs-out", "supply.stall.rug") not in findings("rugless.yaml")


@pytest.mark.parametrize("command", ["simulate", "lint"])
@pytest.mark.parametrize(
    ("mark", "words"),
    [
        ("supply.dekc: Short.", "Did you mean `supply.deck`?"),
        ("deck: Short.", "Did you mean `supply.deck`?"),
        ("seat_advantage: Meant.", "Did you mean `seat-advantage`?"),
        ("seat_5_win_share: Meant.", "No finding can be about"),
        ("ties:", "needs a reason"),
    ],
)
def test_a_mark_that_fits_nothing_is_an_error_at_its_line(command, mark, words):
    write(game=f"{DICE}intended:\n  {mark}\n")
    result = invoke(command, "game.yaml")
    assert result.exit_code == 1
    assert words in result.output and f"game.yaml:{len(DICE.splitlines()) + 2}:3" in result.output
