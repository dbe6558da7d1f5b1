"""Consoles that can print any text on any terminal, and users' text made harmless for them."""

import io
import sys
import unicodedata

from rich.console import Console

# These join and shape ordinary letters and emoji.
_JOINERS = "\u200c\u200d"
_HIDDEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


def console(stderr: bool = False) -> Console:
    """Brackets and colons print as typed, and a character that the terminal lacks prints as `?`."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def safe(text: str) -> str:
    """The text with control, escape and direction characters spelt out, as in `<U+001B>`. Line feeds are kept."""
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(character: str) -> str:
    if character != "\n" and character not in _JOINERS and unicodedata.category(character) in _HIDDEN:
        return spelt_out(character)
    return character


def spelt_out(character: str) -> str:
    return f"<U+{ord(character):04X}>"
