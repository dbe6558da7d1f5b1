import os

import pytest


@pytest.fixture
def optimise():
    """`make agreement` turns this on. Otherwise the tests compile quickly."""
    return bool(os.environ.get("KARESANSUI_TEST_OPTIMISED"))
