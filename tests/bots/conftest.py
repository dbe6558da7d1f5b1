import pytest

from karesansui.bots.learning import training


class Shelf(dict):
    """Stands in for the cache of models, so that no test depends on what an earlier run left."""

    read = dict.get
    write = dict.update


@pytest.fixture(autouse=True)
def models(monkeypatch):
    monkeypatch.setattr(training, "_MODELS", Shelf())
    return training._MODELS
