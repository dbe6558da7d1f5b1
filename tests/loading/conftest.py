import pytest


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    folder = tmp_path / "枯山水 案2"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder
