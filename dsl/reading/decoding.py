"""A path goes in and a `Source` comes out, however an editor or a spreadsheet saved the file.

The platform's default encoding is never used, so a file reads the same on every machine.
"""

import codecs
import re
import stat
from contextlib import suppress
from pathlib import Path

from ..diagnostics import Diagnostic, InputError, Source, Span, nearest
from ..limits import MAX_FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAVE_AS_UTF8 = "Save it as UTF-8: in Notepad that is under Save As, and in Excel it is the file type CSV UTF-8."
_JAPANESE = "[\u2010-\u9fff\uff01-\uff5e]"
# Accented Latin letters can pass for Shift_JIS, but then give lone kanji in the middle of Latin words.
_JAPANESE_WORD = re.compile(f"{_JAPANESE}{{2}}|(?<![A-Za-z]){_JAPANESE}(?![A-Za-z])")


def read_source(path: Path, notes: list[Diagnostic], most_bytes: int = MAX_FILE_BYTES) -> Source:
    return decode(_read_bytes(path, most_bytes), str(path), notes)


def decode(data: bytes, path: str, notes: list[Diagnostic]) -> Source:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and (b"\0" in data or data.startswith((b"PK\3\4", b"%PDF"))):
        hint = "Save it as plain text in UTF-8. A spreadsheet must be saved as CSV."
        raise _refusal("not-text", path, f"`{path}` is not a text file.", hint)
    try:
        return _source(path, data.decode(encoding or "utf-8"))
    except UnicodeDecodeError:
        damaged = _source(path, data.decode(encoding or "utf-8", "replace"))
    if encoding is None and not _is_mostly_intact(damaged.text) and (legacy := _decode_legacy(data)):
        name, text = legacy
        source = _source(path, text)
        first = next(index for index, character in enumerate(source.text) if not character.isascii())
        message = f"This file is not in UTF-8, so I read it as {name}."
        notes.append(Diagnostic("old-encoding", message, Span(source, first, first + 1), _SAVE_AS_UTF8, (), "notice"))
        return source
    first = damaged.text.index("\ufffd")
    message = "I cannot read this character. The file is damaged, or in an encoding that I do not know."
    raise InputError(Diagnostic("bad-encoding", message, Span(damaged, first, first + 1), _SAVE_AS_UTF8))


def _read_bytes(path: Path, most_bytes: int) -> bytes:
    name = str(path)
    try:
        # Checked before opening, since opening a pipe or a device can wait for ever.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
            raise _refusal("not-a-file", name, f"`{name}` is {kind}, but I need a file here.")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise _refusal("missing-file", name, f"I cannot find the file `{name}`.", _similar_file(path)) from None
    except OSError as error:
        hint = "Check that you may open it, and that no other program has locked it."
        raise _refusal("unreadable-file", name, f"I cannot read `{name}`: {error.strerror}.", hint) from None
    if len(data) > most_bytes:
        message = f"`{name}` is larger than {most_bytes:,} bytes, the most that I read."
        raise _refusal("file-too-large", name, message, "Split it into several files.")
    return data


def _similar_file(path: Path) -> str:
    with suppress(OSError, ValueError):
        # The same kind of file only, or one to which Notepad added `.txt`.
        names = [other.name for other in path.parent.iterdir() if path.suffix in other.suffixes]
        if match := nearest(path.name, names):
            return f"Did you mean `{match}`?"
    return ""


def _is_mostly_intact(text: str) -> bool:
    lost = text.count("\ufffd")
    return sum(not character.isascii() for character in text) - lost > 2 * lost


def _decode_legacy(data: bytes) -> tuple[str, str] | None:
    """The encoding's name and the text, for the two that Japanese and Western Windows save in."""
    with suppress(UnicodeDecodeError):
        if _JAPANESE_WORD.search(text := data.decode("cp932")):
            return "Shift_JIS", text
    with suppress(UnicodeDecodeError):
        if not re.search(rb"[\x80-\xff]{3}", data):
            return "Windows-1252", data.decode("cp1252")
    return None


def _source(path: str, text: str) -> Source:
    return Source(path, re.sub("\r{0,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a")))


def _refusal(code: str, path: str, message: str, hint: str = "") -> InputError:
    """A fault of the whole file. Its span has no text, and is there to carry the path."""
    return InputError(Diagnostic(code, message, Span(Source(path, ""), 0, 0), hint))
