"""Every code has a manual entry, and every lint's examples do what the entry says."""

import ast
import re
from pathlib import Path

import pytest

from karesansui.lints.checks import LINTS
from karesansui.lints.manual import manual

ROOT = Path(__file__).parents[2]
SOURCES = [
    *(file for folder in ("dsl", "lints") for file in (ROOT / folder).rglob("*.py")),
    *(ROOT / file for file in ("engine/game.py", "views/validation.py", "commands/failures.py")),
]


def codes_in_the_source():
    """Each literal that is passed as a parameter called `code`, or assigned to such a name, and whether it warns."""
    trees = [ast.parse(file.read_text(encoding="utf-8")) for file in SOURCES]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    positions = {"Diagnostic": {0}}
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        names = [arg.arg for arg in function.args.args if arg.arg != "self"]
        positions.setdefault(function.name, set()).update([names.index("code")] if "code" in names else [])
    for node in nodes:
        values, warns = [], False
        if isinstance(node, ast.Call):
            called = ast.unparse(node.func).rpartition(".")[2]
            values = [node.args[at] for at in positions.get(called, ()) if at < len(node.args)]
            warns = called in ("warning", "_warn") or "'warning')" in ast.unparse(node)[-11:]
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).lower() == "code":
            values = [node.value]
        for value in values:
            for each in (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,):
                if isinstance(each, ast.Constant):
                    yield each.value, warns


def test_every_code_that_can_be_emitted_is_explained():
    codes = set(codes_in_the_source())
    names = {code for code, _ in codes}
    assert {"syntax", "unclosed-bracket", "no-room", "similar-name", "unused", "missing-file"} <= names
    assert sorted(names - manual().keys()) == []
    assert [code for code, warns in codes if warns and not manual()[code].is_warning] == []


def test_every_lint_file_is_in_use_and_in_the_docs():
    files = {file.stem.replace("_", "-") for file in (ROOT / "lints" / "checks").glob("[a-z]*.py")}
    assert files == LINTS.keys()
    assert files <= set(re.findall(r"^\| `([a-z-]+)`", (ROOT / "docs" / "lint.md").read_text("utf-8"), re.MULTILINE))


@pytest.mark.parametrize("code", LINTS)
def test_the_examples(code, game, found):
    (bad,), (good,) = manual()[code].examples("Bad"), manual()[code].examples("Good")
    assert [each for each, *_ in found(game(bad))] == [code]
    assert found(game(good)) == []
