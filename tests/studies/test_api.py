"""The Python API gives what the commands give."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest

import karesansui
from study_games import document, invoke, untimed, write

DOCS = Path(__file__).parents[2] / "docs"


def test_each_function_returns_its_commands_document_and_prints_nothing(capsys):
    settings = {
        "games": np.int64(20),
        "seed": 5,
        "bots": ["random", "greedy"],
        "players": 2,
        "parameters": {"head_start": 1},
    }
    results = [
        karesansui.simulate("dice.yaml", **settings),
        karesansui.compare("dice.yaml", Path("richer.yaml"), **settings),
        karesansui.sweep("dice.yaml", vary={"bonus": np.arange(2)}, **settings),
    ]
    assert capsys.readouterr() == ("", "")
    options = "--games", 20, "--seed", 5, "--bots", "random,greedy", "--players", 2, "--set", "head_start=1"
    commands = ["simulate"], ["compare", "richer.yaml"], ["sweep", "--vary", "bonus=0..1"]
    for result, (name, *more) in zip(results, commands, strict=True):
        assert untimed(result) == untimed(document(name, "dice.yaml", *more, *options))


def test_loaded_rules_do_not_change_with_their_files():
    before = karesansui.load("chores.yaml")
    write(chores=Path("chores.yaml").read_text().replace("value: 2", "value: 3"))
    assert [karesansui.simulate(rules, games=2)["mean_score"] for rules in (before, "chores.yaml")] == [4, 6]


@pytest.mark.parametrize(
    ("settings", "error", "words"),
    [
        ({"games": 0}, ValueError, "number of games"),
        ({"games": 2.5}, TypeError, "integer"),
        ({"jobs": -1}, ValueError, "jobs"),
        ({"engine": "steam"}, ValueError, "steam"),
        ({"bots": "gredy"}, ValueError, "Did you mean `greedy`"),
        ({"sead": 1}, TypeError, "Did you mean `seed`"),
        ({"parameters": {"wage": 10}}, karesansui.InputError, "chores.yaml:3"),
    ],
)
def test_a_bad_setting_raises(settings, error, words):
    with pytest.raises(error, match=words):
        karesansui.simulate("chores.yaml", **settings)


def test_loading_faulty_rules_raises_with_their_line():
    write(chores=Path("chores.yaml").read_text().replace("gain wage", "gain wages"))
    with pytest.raises(karesansui.InputError, match=r"chores\.yaml:9"):
        karesansui.load("chores.yaml")


def test_without_dask_a_cluster_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = invoke("simulate", "chores.yaml", "--cluster", "unused")
    assert (result.exit_code, ".[cluster]" in result.stderr) == (1, True)


@pytest.mark.slow
def test_the_manuals_example_runs(capsys):
    for block in re.findall(r"```python\n(.*?)```", (DOCS / "python.md").read_text(encoding="utf-8"), re.DOTALL):
        exec(block, {})
    assert "mean_score" in capsys.readouterr().out
