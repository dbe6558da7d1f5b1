"""A file from a stranger shows nothing of the files outside its folders, and runs no code."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from karesansui.cli import main
from rule_folders import SHOP, write

pytestmark = pytest.mark.usefixtures("folder")

SECRET = "hunter2"
SCENARIO = "rules: {}\nscenarios:\n  wages:\n    moves: '1: work'\n    expect: {{coins: {}}}\n"
NAMING = {
    "scenario": ("test", SCENARIO.format("PATH", 1)),
    "scenario in lint": ("lint", SCENARIO.format("PATH", 1)),
    "extends": ("lint", "extends: PATH\n"),
    "include": ("lint", f"{SHOP}include: [PATH]\n"),
    "table": ("lint", SHOP.replace("    items:", "    table: PATH\n    items:")),
}


def run(command, path):
    options = ["--engine", "interpreter"] if command == "test" else []
    return CliRunner().invoke(main, [command, path, *options])


@pytest.mark.parametrize("path", ["../private/keys.yaml", "{folder}/private/keys.yaml", "link.yaml", ".keys.yaml"])
@pytest.mark.parametrize("kind", NAMING)
def test_a_path_that_leads_outside_shows_nothing(kind, path, folder):
    for name in "private/keys.yaml", "sent/.keys.yaml":
        write(name, f"password: {SECRET}\n")
    Path("sent/link.yaml").symlink_to(folder / "private/keys.yaml")
    command, text = NAMING[kind]
    result = run(command, write("sent/file.yaml", text.replace("PATH", path.format(folder=folder))))
    assert result.exit_code == 1
    assert "outside-rules" in result.output
    assert SECRET not in result.output


@pytest.mark.parametrize("command", ["test", "lint"])
@pytest.mark.parametrize("link", ["sent/link.yaml", "sent/scenarios/link.yaml", "sent/variants/link.yaml"])
def test_a_link_in_a_folder_shows_nothing(command, link, folder):
    write("private/keys.yaml", f"password: {SECRET}: [\n")
    Path(link).parent.mkdir(parents=True)
    Path(link).symlink_to(folder / "private/keys.yaml")
    result = run(command, "sent")
    assert result.exit_code == 1
    assert SECRET not in result.output


def test_the_rules_of_a_scenario_see_its_project():
    write("project/rules/shop.yaml", SHOP)
    write("elsewhere/raise.yaml", "extends: shop\nparameters: {wage: 5}\n")
    write("project/rules/scenarios/wages.yaml", SCENARIO.format("../../../elsewhere/raise.yaml", 5))
    result = run("test", "project/rules/scenarios/wages.yaml")
    assert result.exit_code == 0, result.output


def test_a_fault_in_the_rules_beside_a_scenario_folder_is_shown():
    write("sent/shop.yaml", SHOP.replace("scoring", "scorng"))
    result = run("test", write("sent/scenarios/wages.yaml", SCENARIO.format("../shop.yaml", 1)))
    assert "Did you mean `scoring`?" in result.output


@pytest.mark.parametrize("code", ["!!python/object/apply:os.mkdir [made]", "__import__('os').mkdir('made')"])
def test_python_in_a_rule_is_an_ordinary_fault(code):
    result = run("lint", write("game.yaml", SHOP.replace("coins: coins", f"coins: {code}")))
    assert result.exit_code == 1
    assert "game.yaml:30" in result.output
    assert not Path("made").exists()


def test_a_file_of_aliases_is_not_expanded():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    assert "reserved-character" in run("lint", write("game.yaml", f"a0: &a0 [x]\n{levels}")).output
