"""Follows each tutorial as a reader would: saves its files and types its commands."""

import re
import shlex
from collections import defaultdict
from pathlib import Path

import pytest
from click.testing import CliRunner

from karesansui.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def run(*words):
    least_effort = ["--effort", "0.001", "--players", "2"] if words[0] == "playtest" else []
    return CliRunner().invoke(main, [*words, *least_effort])


@pytest.mark.parametrize("page", ["tutorial.md", "tutorial.ja.md"])
def test_a_tutorial_can_be_followed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = defaultdict(str)
    for kind, block in re.findall(r"```(yaml|console)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL):
        if kind == "yaml":
            Path(block.split()[1]).write_text(block, "utf-8")
            continue
        for program, *words in map(shlex.split, block.splitlines()):
            if program == "cd":
                monkeypatch.chdir(words[0])
                continue
            result = run(*words)
            assert result.exit_code == 0, result.output
            printed[words[0]] += result.output
    assert "2 passed" in printed["test"]
    assert "changes rob_cost from 2 to 3" in printed["playtest"]
    assert "changes virtue_cap from 6 to 8" in printed["playtest"]

    card = Path("rules/gardeners/novice.yaml")
    card.write_text(card.read_text("utf-8").replace("mossy(", "mosy("), "utf-8")
    slip = run("lint")
    assert slip.exit_code == 1
    assert "novice.yaml:9:12" in slip.output
    assert "Did you mean `mossy`?" in slip.output
