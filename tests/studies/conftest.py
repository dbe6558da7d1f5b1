import pytest

from study_games import CHORES, DICE, write


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A working folder with two small games, and a variant of each."""
    monkeypatch.chdir(tmp_path)
    write(dice=DICE, richer="extends: dice.yaml\nparameters: {bonus: 2}\n")
    write(chores=CHORES, raised="extends: chores.yaml\nparameters: {wage: 5}\n")
