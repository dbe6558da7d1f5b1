import pytest

pytest.register_assert_rewrite("twin_play", "garbled_rules")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A working folder with a name such as designers give."""
    (inside := tmp_path / "枯山水 案2").mkdir()
    monkeypatch.chdir(inside)
    return inside
