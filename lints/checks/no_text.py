"""A card that has rules, and no words for its players."""

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..subject import Subject, warning

CODE = "no-text"


def find(subject: Subject) -> Iterator[Diagnostic]:
    for component, item in subject.items():
        if (item.get("do") or item.section("effects")) and not item.get("text") and not item.get("text_ja"):
            message = f"The {component.id} `{item.id}` has no text, so players cannot read what it does."
            yield warning(CODE, message, item.span, "Add `text` or `text_ja`.")
