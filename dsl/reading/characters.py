"""Characters that look like others, or like nothing: how to tidy them in names, and how to name them in messages."""

import unicodedata

from ..diagnostics import Diagnostic, Span

WIDE_SPACES = "\u3000\u00a0"
_FAMILIAR_NAMES = {"\t": "tab", "\n": "line break", "\u3000": "full-width space"}
# Unicode files these fillers and variation selectors under letters and marks, though they show nothing.
_BLANK_MARKS = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0") | {chr(code) for code in range(0xFE00, 0xFE10)}


def normalised(text: str) -> str:
    """The one spelling of a name, whichever width or composition it was typed in."""
    return unicodedata.normalize("NFKC", text).strip()


def is_invisible(character: str) -> bool:
    if character in "\t\n":
        return False
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") or character in _BLANK_MARKS


def first_invisible(text: str) -> int | None:
    if text.isascii() and text.isprintable():
        return None
    return next((index for index, character in enumerate(text) if is_invisible(character)), None)


def describe(character: str) -> str:
    """Such as `U+200B (zero width space)`."""
    name = _FAMILIAR_NAMES.get(character) or unicodedata.name(character, "control character").lower()
    return f"U+{ord(character):04X} ({name})"


def invisible_character(character: str, span: Span) -> Diagnostic:
    return Diagnostic(
        "invisible-character",
        f"There is an invisible character here, {describe(character)}.",
        span,
        "It may have come with pasted text. Delete it, or type this part again.",
    )
