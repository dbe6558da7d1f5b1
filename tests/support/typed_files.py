"""Short ways for tests to read text as if it were a user's file."""

import pytest

from karesansui.dsl.diagnostics import InputError, Source
from karesansui.dsl.reading.yaml_reader import parse_yaml


def parse(text, notes=None):
    return parse_yaml(Source("game.yaml", text), [] if notes is None else notes)


def only_fault(function, *arguments):
    """The one diagnostic that the call raises."""
    with pytest.raises(InputError) as caught:
        function(*arguments)
    (fault,) = caught.value.diagnostics
    return fault


def where(diagnostic):
    return diagnostic.code, diagnostic.span.line, diagnostic.span.column
