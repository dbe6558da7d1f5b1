"""Studies that the first release stored open with the same command. `earlier/commands.txt` has those commands."""

import json
import shutil
from pathlib import Path

import pytest

from study_games import document, invoke, untimed

HERE = Path(__file__).parent
COMMANDS = {name: args for name, *args in map(str.split, (HERE / "earlier" / "commands.txt").read_text().splitlines())}


@pytest.fixture(autouse=True)
def earlier(folder, monkeypatch):
    for name in "earlier", "faults":
        shutil.copytree(HERE / name, name)
    monkeypatch.chdir("earlier")


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.json")}


def opened(name):
    result = invoke(*COMMANDS[name], "--out", name, "--format", "json")
    assert result.exit_code == 0, result.stderr
    assert files_in(Path(name, "earlier")) == files_in(HERE / "earlier" / name)
    return json.loads(result.stdout), " ".join(result.stderr.split())


def figures_in(tree):
    """Every value with an interval, by its path."""
    if isinstance(tree, dict) and "ci" in tree:
        yield (), [tree.get(key) for key in ("value", "difference", "ci", "verdict")]
    elif isinstance(tree, dict | list):
        for key, inner in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from (((key, *path), figure) for path, figure in figures_in(inner))


@pytest.mark.parametrize("name", ["finished", "compared", "swept", "tuned", "trained"])
def test_a_finished_study_gives_its_figures_again_with_no_play(name):
    before = dict(figures_in(json.loads(Path(name, "result.json").read_text())))
    for _ in range(2):
        result, _ = opened(name)
        now = dict(figures_in(result))
        assert before and {path: now[path] for path in before} == before
        assert result["timing"]["play_seconds"] == 0


def test_a_study_with_one_training_says_so_and_is_not_mixed_with_more():
    assert "leave out the luck of training" in invoke(*COMMANDS["trained"], "--out", "trained").stdout
    refused = invoke(*COMMANDS["trained"], "--out", "trained", "--trainings", 4)
    assert "`--trainings`: 1 there, 4 here" in " ".join(refused.stderr.split())


def test_an_unfinished_study_goes_on_and_counts_picks_only_where_it_has_them():
    (result, notes), fresh = opened("halfway"), document(*COMMANDS["halfway"])
    stored = result["timing"]["resumed_games"]
    assert 0 < stored < 400 and "pick rates leave them out" in notes
    for name, estimate in result["estimates"].items():
        if name.endswith("pick_rate"):
            assert (estimate["sample"], estimate["value"]) == (4 * (400 - stored), pytest.approx(0.5, abs=0.04))
        else:
            assert estimate == fresh["estimates"][name]


@pytest.mark.parametrize(("name", "why"), [("climbed", "nobody's win"), ("seated", "every seating order")])
def test_games_that_a_correction_has_changed_are_played_again(name, why):
    result, notes = opened(name)
    assert why in notes
    assert untimed(result) == untimed(document(*COMMANDS[name]))
    assert opened(name)[0]["timing"]["play_seconds"] == 0
