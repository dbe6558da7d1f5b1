"""A game that has no way to end."""

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..subject import Subject, warning

CODE = "no-ending"


def find(subject: Subject) -> Iterator[Diagnostic]:
    if not subject.game.section("endings"):
        place = subject.root.key_spans.get("endings") or subject.root.key_spans["phases"]
        message = "This game has no ending, so it goes on until it reaches its decision limit."
        yield warning(CODE, message, place, "Add `endings:` with an entry such as `time_up: round is 10`.")
